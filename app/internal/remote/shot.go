package remote

import (
	"image"
	"math"
	"slices"

	"dinotable/widgets"
)

// shot is a frame in a device's pixels, with nothing in it that can be pressed or changed.
type shot struct {
	size   image.Point
	layers []layer
	spots  []spot

	moment, heard uint32
	say           string
	buzz          bool
}

// layer is a sprite whose picture has no number yet.
type layer struct {
	subject subject
	at      [4]int
	opacity int // in percent
}

// subject is all that a picture is painted from.
type subject struct {
	look  widgets.Look
	size  image.Point
	scale float32
}

func round(x float32) int { return int(math.Round(float64(x))) }

func newShot(f *widgets.Frame, size image.Point) *shot {
	scale := float32(size.X) / f.Bounds.W
	// A size does not depend on its place, so a sprite that moves is neither blurred nor painted again.
	pixels := func(r widgets.Rect) [4]int {
		return [4]int{round(r.X * scale), round(r.Y * scale), max(1, round(r.W*scale)), max(1, round(r.H*scale))}
	}
	s := &shot{size: size, layers: make([]layer, len(f.Sprites))}
	for i, drawn := range f.Sprites {
		fine := min(scale, longestSide/max(drawn.Size.X, drawn.Size.Y))
		painted := image.Pt(max(1, round(drawn.Size.X*fine)), max(1, round(drawn.Size.Y*fine)))
		s.layers[i] = layer{subject{drawn.Look, painted, fine}, pixels(drawn.At), round(drawn.Opacity * 100)}
	}
	for _, pressable := range f.Spots {
		if pressable.Area.W > 0 { // the others are only for keys
			s.spots = append(s.spots, spot{pressable.Name, pressable.Says, pixels(pressable.Area), pressable.Unseen, pressable.Wanted})
		}
	}
	return s
}

// repeats reports whether a page that has an earlier shot, which may be nil, would learn nothing from this one.
func (s *shot) repeats(earlier *shot) bool {
	return earlier != nil && s.say == "" && !s.buzz && s.moment == earlier.moment && s.size == earlier.size &&
		slices.Equal(s.layers, earlier.layers) && slices.Equal(s.spots, earlier.spots)
}

// sheet is the frame that a page has been sent last.
type sheet struct {
	sprites []sprite
	spots   []spot
}

// turnTo writes the message that changes the sheet into a shot, whose layers' pictures have some numbers.
func (s *sheet) turnTo(next *shot, numbers []uint32) frameMessage {
	sprites := make([]sprite, len(next.layers))
	for i, l := range next.layers {
		sprites[i] = sprite{int(numbers[i]), l.at[0], l.at[1], l.at[2], l.at[3], l.opacity}
	}
	message := frameMessage{
		notice: notice{Is: newFrame, Heard: next.heard}, Moment: next.moment, Size: [2]int{next.size.X, next.size.Y},
		Sprites: edits(s.sprites, sprites), Spots: edits(s.spots, next.spots), Say: next.say, Buzz: next.buzz,
	}
	*s = sheet{sprites, next.spots}
	return message
}
