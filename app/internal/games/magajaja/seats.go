package magajaja

import (
	"fmt"

	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// seatParts is a player's mat, divided.
type seatParts struct {
	face, name, score, cards widgets.Rect
}

func (l layout) seat(seat game.Seat) (p seatParts) {
	const tall, middling, low = 222, 156, 100
	switch mat := l.seats[seat].Inset(7); {
	case mat.H > tall:
		p.cards, p.score, p.name = mat.CutBottom(66), mat.CutBottom(48), mat.CutBottom(30)
		p.face = mat.Fit(1, 1).Scaled(0.86)
	case mat.H > middling:
		p.cards = mat.CutBottom(mat.H * 0.34)
		p.score = mat.CutBottom(mat.H * 0.38)
		p.face = mat.CutLeft(mat.H+4).Fit(1, 1).Scaled(0.92)
		p.name = mat.Centre().Around(mat.W, 34)
	case mat.H > low:
		p.cards = mat.CutBottom(min(mat.H*0.45, 66))
		mat.CutBottom(2)
		p.face = mat.CutLeft(min(mat.H, mat.W*0.33)).Fit(1, 1)
		mat.CutLeft(5)
		mat = mat.Centre().Around(mat.W, min(mat.H, 70))
		p.name, p.score = mat.CutTop(mat.H*0.44), mat
	default:
		portrait := mat.CutLeft(76).Inset(-2)
		p.name = portrait.CutBottom(25)
		p.face = portrait.Fit(1, 1).Scaled(0.94)
		mat.CutLeft(2)
		p.cards = mat.CutBottom(mat.H * 0.58)
		p.score = mat.Moved(0, -1)
	}
	return p
}

// inRow reports whether there is room to show each Legendary Egg that the goal asks for.
func (p seatParts) inRow(goal int) bool { return p.score.W/float32(goal) >= 17 }

// prize is the place of the nth Legendary Egg.
func (p seatParts) prize(n, goal int) widgets.Rect {
	if !p.inRow(goal) {
		return p.score.At(0.2, 0.5).Around(p.score.H, p.score.H)
	}
	at := p.score.Row(goal, p.score.H*0.85, 0)[n]
	size := min(at.H, at.W*1.36) // an egg is narrower than its picture
	return at.Centre().Around(size, size)
}

// fan lays out a hand. Where room is short, cards of a kind tuck behind each other.
func (p seatParts) fan(hand magajaja.Hand) []widgets.Rect {
	const gap = 2
	width := min(p.cards.H*widgets.CardWidth/widgets.CardHeight, p.cards.W/4.9)
	var kinds, twins float32
	for i := range hand {
		if i > 0 && hand[i] == hand[i-1] {
			twins++
		} else {
			kinds++
		}
	}
	spare := p.cards.W - kinds*(width+gap) + gap
	tuck := min(width+gap, spare/max(twins, 1))
	at := p.cards.At(0, 0.5).Around(width, width*widgets.CardHeight/widgets.CardWidth).Moved((spare-twins*tuck+width)/2, 0)
	places := make([]widgets.Rect, len(hand))
	for i := range hand {
		switch {
		case i == 0:
		case hand[i] == hand[i-1]:
			at.X += tuck
		default:
			at.X += width + gap
		}
		places[i] = at
	}
	return places
}

// drawSeat draws all of a player's mat but the face, which moves.
func (s scene) drawSeat(f *widgets.Frame, l layout, seat game.Seat) {
	mat := widgets.Box{Fill: f.Palette.Paper, Edge: theme.Mix(f.Palette.Paper, theme.Outline, 0.45), Radius: 22, Line: 2}
	ink, parts := f.Palette.Ink, l.seat(seat)
	if s.Status.Turn == seat {
		mat.Fill, mat.Edge, mat.Line, ink = theme.Mix(theme.Sun, theme.White, 0.25), theme.Outline, 4.5, theme.Outline
	}
	f.Put(mat, l.seats[seat])
	f.Put(widgets.Label{Text: s.Players[seat].Name, Size: min(23, parts.name.H*0.7), Colour: ink}, parts.name)
	s.drawScore(f, parts, s.view.Scores[seat], theme.Mix(mat.Fill, ink, 0.16), ink)
	if peek, has := s.Peek(seat); has && s.Viewer == seat {
		f.Button(peek, parts.cards.Centre().Around(min(parts.cards.W, 160), parts.cards.H))
		return
	}
	for i, at := range parts.fan(s.view.Hands[seat]) {
		if !s.isSpent(seat, i) {
			f.Put(movementCard(s.view.Hands[seat][i]), at)
		}
	}
}

func (s scene) drawScore(f *widgets.Frame, parts seatParts, score int, hollow, ink theme.Colour) {
	goal := s.view.Rules.Goal
	if !parts.inRow(goal) {
		f.Put(legendaryEgg, parts.prize(0, goal))
		f.Put(widgets.Label{Text: fmt.Sprintf("%d/%d", score, goal), Size: 20, Colour: ink}, parts.score.CutRight(parts.score.W*0.62))
		return
	}
	for n := range goal {
		if n < score {
			f.Put(legendaryEgg, parts.prize(n, goal))
		} else {
			f.Put(widgets.Sketched{Sketch: eggHollow{hollow}}, parts.prize(n, goal))
		}
	}
}

// eggHollow waits for a Legendary Egg. It is flat, so that it is not taken for an egg.
type eggHollow struct {
	fill theme.Colour
}

// Draw makes it a sketch.
func (h eggHollow) Draw(f *widgets.Frame) {
	const egg = `<path transform="scale(%f,%[1]f)" d="M50 16C66 16 79 42 79 62C79 80 66 91 50 91C34 91 21 80 21 62C21 42 34 16 50 16Z" fill="%s"/>`
	f.Put(widgets.Shapes(fmt.Sprintf(egg, f.Bounds.W/100, table.Hex(h.fill))), f.Bounds)
}
