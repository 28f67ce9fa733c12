package play

import (
	"cmp"
	"math"
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/theme"
	"dinotable/widgets"
)

// bubble is a tip on the table: a speech bubble beside the places that it is about.
type bubble struct {
	picture            guide.Strip
	line               string
	about              []widgets.Rect
	understood, enough widgets.Button
}

const bubbleWidth, bubbleHeight = 468, 262

func (b bubble) draw(f *widgets.Frame) {
	at := b.place(f)
	for _, area := range b.about {
		f.Put(widgets.Ring{Colour: theme.Lamp, Radius: min(area.W, area.H) * 0.3}, area.Inset(-3))
	}
	if len(b.about) > 0 {
		drawTail(f, at, b.about)
	}
	inner := at.Inset(14)
	f.Spots = slices.DeleteFunc(f.Spots, func(spot widgets.Spot) bool { return !spot.Wanted && overlap(inner, spot.Area) > 0 }) // the focus would be lost under it
	f.Add(widgets.Spot{Name: "tip bubble", Area: at, Press: b.understood.Press, Unseen: true})
	f.Panel(at)
	f.Put(widgets.Ring{Colour: theme.Lamp, Radius: 24}, at.Inset(-4))
	b.picture.Draw(f, inner.CutTop(96))
	foot := inner.CutBottom(52).Moved(0, -2)
	f.Button(b.enough, foot.CutLeft(180)) // it has no picture, so that a child who cannot read passes it over
	f.Button(b.understood, foot.CutRight(190))
	f.Text(b.line, 21, inner)
}

// place finds where the bubble hides least: never what it is about or what is to be pressed next, if that can be helped.
func (b bubble) place(f *widgets.Frame) (best widgets.Rect) {
	const steps, precious = 8, 200
	room, keep := f.BelowBar().Inset(10), slices.Clone(b.about)
	if wanted, found := f.Wanted(); found {
		keep = append(keep, wanted.Area)
	}
	centres := room.Centre().Around(room.W-bubbleWidth, room.H-bubbleHeight)
	least := float32(math.MaxFloat32)
	for i := range (steps + 1) * (steps + 1) {
		at := centres.At(float32(i%(steps+1))/steps, float32(i/(steps+1))/steps).Around(bubbleWidth, bubbleHeight)
		var cost float32
		for _, area := range keep {
			cost += precious * overlap(at.Inset(-24), area)
		}
		for _, spot := range f.Spots {
			cost += overlap(at, spot.Area) / 4
		}
		if len(b.about) > 0 {
			cost += precious * at.Centre().Distance(nearest(at, b.about).Centre())
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}

// overlap is the area that two rectangles share.
func overlap(a, b widgets.Rect) float32 {
	return max(0, min(a.X+a.W, b.X+b.W)-max(a.X, b.X)) * max(0, min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y))
}

func nearest(to widgets.Rect, areas []widgets.Rect) widgets.Rect {
	return slices.MinFunc(areas, func(a, b widgets.Rect) int {
		return cmp.Compare(a.Centre().Distance(to.Centre()), b.Centre().Distance(to.Centre()))
	})
}

// drawTail joins the bubble to the nearest of its places with a row of dots, as in a comic.
func drawTail(f *widgets.Frame, bubble widgets.Rect, about []widgets.Rect) {
	const apart = 24
	place := nearest(bubble, about)
	from, to := place.Centre(), bubble.Centre()
	for along := float32(0); along < from.Distance(to); along += apart {
		if dot := from.Toward(to, along/from.Distance(to)); !place.Contains(dot) && !bubble.Contains(dot) {
			f.Put(widgets.Box{Fill: theme.Lamp, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, dot.Around(18, 18))
		}
	}
}
