package widgets

import (
	"dinotable/assets"
	"dinotable/theme"
)

// The proportions of a movement card.
const (
	CardWidth  = 180
	CardHeight = 256
)

// Card is a movement card: a dinosaur over the ways that it travels. With no
// Face it lies face down.
type Card struct {
	Face assets.Picture
	Way  Way // AnyWay shows all three
}

func (c Card) paint(p painter) {
	if c.Face == "" {
		p.picture("card-back", p.Rect, assets.Pose{})
		return
	}
	p.put(Slab{theme.Mix(theme.Cream, c.Way.colour(), 0.4), p.W * 0.12}, p.Rect)
	inner := p.Inset(p.W * 0.07)
	p.picture(c.Face, inner.CutTop(inner.W), assets.Pose{})
	ways, width := []Way{c.Way}, p.W*0.27
	if c.Way == AnyWay {
		ways, width = []Way{Cobbles, Ravine, River}, width*0.44
	}
	for i, way := range ways {
		y := inner.Centre().Y - p.H*0.02 + width*(float32(i)-float32(len(ways)-1)/2)
		p.shapes("%s", way.svg(Point{inner.X + width*0.6, y}, Point{inner.X + inner.W - width*0.6, y}, width))
	}
}

// TaskCard is a homeland over the two eggs that it wants. With no Land it is
// the other side, the Legendary Egg.
type TaskCard struct {
	Land assets.Picture
	Eggs [2]assets.Picture
}

func (c TaskCard) paint(p painter) {
	if c.Land == "" {
		p.put(Slab{theme.Purple.Colour, p.W * 0.12}, p.Rect)
		p.picture("egg-legendary", p.Scaled(0.8), assets.Pose{})
		return
	}
	p.put(Slab{theme.Cream, p.W * 0.12}, p.Rect)
	inner := p.Inset(p.W * 0.06)
	inner.CutBottom(p.H * 0.03)
	p.picture(c.Land, inner.CutTop(inner.H*0.53), assets.Pose{})
	for i, at := range inner.Row(2, inner.H*0.95, 0) {
		p.picture(c.Eggs[i], at, assets.Pose{})
	}
}

// Hand is the places of a row of cards.
type Hand struct {
	Area  Rect
	Slots int
}

// Slot is the area of one card.
func (h Hand) Slot(index int) Rect {
	return h.Area.Cells(h.Slots, 1, h.Area.H/24)[index].Fit(CardWidth, CardHeight)
}

// Hand draws the cards, with a hollow for each that the hand could still hold.
// Raised cards stand out.
func (f *Frame) Hand(hand Hand, cards []Card, raised func(index int) bool) {
	for i := range hand.Slots {
		at := hand.Slot(i)
		switch {
		case i >= len(cards):
			f.Put(Box{Fill: f.Palette.Well, Radius: at.W * 0.12}, at)
		case raised != nil && raised(i):
			at = at.Moved(0, -at.H*0.14)
			f.Put(cards[i], at)
			f.Put(Ring{theme.Sun, at.W * 0.16}, at.Inset(-4))
		default:
			f.Put(cards[i], at)
		}
	}
}
