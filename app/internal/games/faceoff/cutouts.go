package faceoff

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Figures is each piece of one side, to stand up.
func (a Army) Figures(side game.Seat) (figures []sheet.Figure) {
	for _, u := range a.Units {
		figures = append(figures, slices.Repeat([]sheet.Figure{{Piece: u.Looks[side], Noun: u.Noun}}, u.Count)...)
	}
	return figures
}

// Reminders is a card for each side, which lists its pieces from the strongest down.
func (a Army) Reminders(size widgets.Point) sheet.Batch {
	var cards []sheet.Drawing
	for side := range game.Seat(len(a.Units[0].Looks)) {
		cards = append(cards, func(p *sheet.Page, at widgets.Rect) { a.drawReminder(p, side, at) })
	}
	return sheet.Cards("faceoff.cutouts.reminders", widgets.Picture{Name: "ui-list"}, size, cards)
}

func (a Army) drawReminder(p *sheet.Page, side game.Seat, at widgets.Rect) {
	team := p.Game.Team(side)
	at = at.Inset(7)
	heading := at.CutTop(22)
	p.Crest(team, heading.CutLeft(heading.H))
	heading.CutLeft(6)
	p.Write(p.Say("faceoff.cutouts.strongest_first"), sheet.Style{Size: 10.5, Bold: true}, heading)
	at.CutTop(4)
	height := min(at.H/float32(len(a.Units)), 38)
	for i, u := range a.Units {
		row := at.CutTop(height)
		if i%2 == 0 {
			p.Box(widgets.Box{Fill: sheet.Pale(team.Colour), Radius: 5}, row)
		}
		if i > 0 && u.Moves != a.Units[i-1].Moves { // what never moves has no strength
			p.Line(sheet.Faint, 0.8, row.At(0.03, 0), row.At(0.97, 0))
		}
		p.Badge(u.Looks[side].Badge, false, row.CutLeft(22).Centre().Around(16, 16))
		p.Picture(u.Looks[side].Face, row.CutLeft(height+6).Inset(1))
		p.Write(fmt.Sprint("× ", u.Count), sheet.Style{Size: 10, Bold: true}, row.CutRight(24))
		p.Write(p.Name(u.Noun), sheet.Style{Size: 10}, row)
	}
}

// Field is the squares of a board to play on.
type Field struct {
	Grid game.Grid
	Area widgets.Rect
}

// Cell is where a square lies.
func (f Field) Cell(at game.Square) widgets.Rect {
	size := f.Area.W / float32(f.Grid.Cols)
	return widgets.Rect{X: f.Area.X + size*float32(at.Col), Y: f.Area.Y + size*float32(f.Grid.Rows-1-at.Row), W: size, H: size}
}

// The grass is pale, so that a class's boards don't empty the printer.
var (
	Verge  = theme.RGB(0xD9EDBE)
	grass  = [2]theme.Colour{theme.RGB(0xEAF6D6), theme.RGB(0xFBFDF3)}
	furrow = theme.RGB(0x4F6B35)
)

// DrawSquare draws a square in lines that no one would take for ones to cut.
func (f Field) DrawSquare(p *sheet.Page, at game.Square) {
	cell := f.Cell(at)
	p.Box(widgets.Box{Fill: grass[(at.Row+at.Col)%2], Edge: furrow, Radius: cell.W / 8, Line: 0.9}, cell.Inset(1.6))
}

// MarkHomes puts each side's emblem on the squares where it sets up, facing its player.
func (f Field) MarkHomes(p *sheet.Page) {
	for side := range game.Seat(2) {
		for _, at := range Home(f.Grid, side) {
			Upright(p, side, f.Cell(at), func() { p.Watermark(p.Game.Team(side), f.Cell(at).Scaled(0.3)) })
		}
	}
}

// DrawCoordinates numbers the rows and letters the columns, for each player on her own left and near edge.
func (f Field) DrawCoordinates(p *sheet.Page) {
	const room = 12
	label := func(side game.Seat, text string, beside widgets.Point, dx, dy float32) {
		at := beside.Around(room, room).Moved(dx, dy)
		Upright(p, side, at, func() { p.Write(text, sheet.Style{Size: 8, Bold: true, Centred: true}, at) })
	}
	for row := range f.Grid.Rows {
		number, aside := strconv.Itoa(int(row)+1), float32(0)
		if 2*row+1 == f.Grid.Rows { // clear of the join
			aside = room * 0.6
		}
		label(0, number, f.Cell(game.Square{Row: row}).At(0, 0.5), -room*0.4, aside)
		label(1, number, f.Cell(game.Square{Col: f.Grid.Cols - 1, Row: row}).At(1, 0.5), room*0.4, -aside)
	}
	for col := range f.Grid.Cols {
		label(0, columnName(int(col)), f.Cell(game.Square{Col: col}).At(0.5, 1), 0, room*0.35)
		label(1, columnName(int(col)), f.Cell(game.Square{Col: col, Row: f.Grid.Rows - 1}).At(0.5, 0), 0, -room*0.35)
	}
}

// Upright draws an area the right way up for a side. The second sits across the table.
func Upright(p *sheet.Page, side game.Seat, at widgets.Rect, draw func()) {
	if side == 0 {
		draw()
		return
	}
	p.UpsideDown(at, draw)
}
