package widgets

import (
	"time"

	"dinotable/theme"
)

// restBeforeName is how long the pointer or the focus stays on a spot before it is named.
const restBeforeName = 700 * time.Millisecond

// naming is the spot that the pointer or the focus was last moved to. A spot that
// merely appears under a pointer at rest is not named, nor is one that has been pressed.
type naming struct {
	spot  SpotName
	says  string
	since time.Duration
	told  bool
}

// restOn notes that the user has moved to a spot, or off any.
func (s *Stage) restOn(name SpotName) {
	spot, _ := s.frame.Spot(name)
	s.input.naming = naming{spot: name, says: spot.Says, since: s.clock.Now()}
}

// name tells the name of the spot that the user rests on. A button that has no word on it shows it too.
func (s *Stage) name(f *Frame) {
	rest := &s.input.naming
	spot, _ := f.Spot(rest.spot)
	if rest.says == "" || spot.Says != rest.says {
		*rest = naming{}
		return
	}
	if due := rest.since + restBeforeName; f.Now < due {
		f.wake(due)
		return
	}
	if !rest.told && s.OnRest != nil {
		s.OnRest(rest.says)
	}
	if rest.told = true; spot.wordless {
		f.tag(rest.says, spot.Area)
	}
}

// tag writes a name under an area, or above it at the foot of the frame.
func (f *Frame) tag(text string, of Rect) {
	const size, height, margin = 19, 36, 6
	width := min(Label{Text: text, Size: size}.Width()+32, f.Bounds.W-2*margin)
	at := of.At(0.5, 1).Around(width, height).Moved(0, height/2+margin)
	if at.Y+height > f.Bounds.H {
		at.Y = of.Y - height - margin
	}
	at.X = max(margin, min(at.X, f.Bounds.W-width-margin))
	f.Put(Box{Fill: theme.Outline, Edge: theme.Cream, Radius: 12, Line: 2}, at)
	f.Put(Label{Text: text, Size: size, Colour: theme.Cream}, at.Inset(4))
}
