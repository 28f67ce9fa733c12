package play

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

// party is the middle of an ending: the winner on a stump, the others beside it, and the game's characters dancing.
type party struct {
	*widgets.Frame
	table.Finale
	players []seating.Player
	status  game.Status
}

// The present flies between these times. Whoever lost sulks only until it comes.
const giftLeaves, giftArrives = 0.2, 0.42

func (p party) draw(area widgets.Rect, t float32) {
	places := p.places(area.Inset(6))
	left, right := area.X+area.W, area.X
	for _, at := range places {
		left, right = min(left, at.X), max(right, at.X+at.W)
	}
	p.drawCast(widgets.Rect{X: area.X, Y: area.Y, W: left - area.X, H: area.H}, 0, t)
	p.drawCast(widgets.Rect{X: right, Y: area.Y, W: area.X + area.W - right, H: area.H}, 1, t)
	giver := area
	if p.status.Winner != game.Nobody {
		giver = p.drawWinner(p.players[p.status.Winner], places[p.status.Winner], t)
	}
	for seat, at := range places {
		switch {
		case game.Seat(seat) == p.status.Winner:
		case p.status.Won(game.Seat(seat)):
			p.drawWinner(p.players[seat], at, t)
		default:
			p.drawRunnerUp(p.players[seat], at, giver, t)
		}
	}
}

// places gives each seat its own. The winner's is in the middle of the row or, where that would be a squeeze, above it.
func (p party) places(area widgets.Rect) []widgets.Rect {
	count := len(p.players)
	if p.status.Winner != game.Nobody && p.Upright() && count > 2 && area.H > area.W*0.55 {
		others := area.CutBottom(area.H*0.38).Row(count-1, 170, 0)
		return slices.Insert(others, int(p.status.Winner), area)
	}
	row := area.Row(count, min(area.H*0.72, 250), 0)
	if p.status.Winner == game.Nobody {
		return row
	}
	middle := (count - 1) / 2
	best := row[middle]
	return slices.Insert(slices.Delete(row, middle, middle+1), int(p.status.Winner), best)
}

// drawCast has every other one of the characters dance in the room on one side, as many as fit.
func (p party) drawCast(room widgets.Rect, side int, t float32) {
	size := min(room.H*0.5, 170)
	for i := side; i < len(p.Cast); i += 2 {
		out := (float32(i/2) + 0.5) * size * 0.92
		if out+size*0.4 > room.W {
			return
		}
		x := room.X + out
		if side == 0 {
			x = room.X + room.W - out
		}
		hop := size * 0.16 * table.Bounces(t, float32(7+i%3))
		at := widgets.Point{X: x, Y: room.Y + room.H - size/2 - size*0.14*float32(i/2%2)}.Around(size, size)
		p.Put(table.Shadow, at.At(0.5, 0.95).Around(size*0.7, size*0.12))
		p.Put(widgets.Picture{Name: p.Cast[i].In(assets.Cheer), Mirror: side == 1}, at.Moved(0, -hop))
	}
}

// drawWinner returns where the face is.
func (p party) drawWinner(player seating.Player, at widgets.Rect, t float32) widgets.Rect {
	size := min(at.W*0.8, at.H*0.58)
	stump := at.CutBottom(size*0.44).Centre().Around(size*1.1, size*0.44)
	face := stump.At(0.5, 0.3).Around(size, size).Moved(0, -size/2)
	p.Put(table.Sun, face.Scaled(1.3))
	p.Put(widgets.Picture{Name: "podium"}, stump)
	player.DrawNameplate(p.Frame, stump.At(0.5, 0.72).Around(max(size*0.86, min(at.W-6, 130)), 32))
	jump := face.Moved(0, -size*0.13*table.Bounces(t, 8)*(1-t))
	p.Put(player.Feeling(assets.Cheer), jump)
	p.Put(widgets.Picture{Name: "crown"}, jump.At(0.5, -0.1).Around(size*0.5, size*0.5))
	p.Put(widgets.Picture{Name: p.Prize}, jump.At(0.1, 0.76).Around(size*0.56, size*0.56))
	return face
}

func (p party) drawRunnerUp(player seating.Player, at, giver widgets.Rect, t float32) {
	size := min(at.W*0.74, at.H-48)
	player.DrawNameplate(p.Frame, at.CutBottom(36).Centre().Around(min(at.W-6, 200), 32))
	face, mood := at.At(0.5, 1).Around(size, size).Moved(0, -size/2-4), assets.Sulk
	if t >= giftArrives || p.status.Winner == game.Nobody {
		glad := widgets.Span(t, giftArrives, 1)
		face, mood = face.Moved(0, -size*0.1*table.Bounces(glad, 4)*(1-glad)), assets.Cheer
	}
	p.Put(player.Feeling(mood), face)
	if flown := widgets.Span(t, giftLeaves, giftArrives); flown > 0 {
		gift := face.At(0.88, 0.7).Around(size*0.66, size*0.66)
		p.Warp(widgets.Picture{Name: p.Gift}, gift.Size(), widgets.Hop(giver.Centre().Around(1, 1), gift, size*0.8, flown), 1)
	}
	p.Burst(widgets.Picture{Name: "fx-heart"}, face.Centre(), 6, size*0.26, size*0.9, widgets.Span(t, giftArrives, 0.75))
}
