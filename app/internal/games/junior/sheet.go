package junior

import (
	"strconv"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Kit is an army of dinosaurs, with the colour that begins.
func Kit(pieces junior.Army, first junior.Colour) sheet.Kit {
	return sheet.Kit{Laying: "sheet.rules.lay_valley", First: string(first), Pieces: PrintedArmy(pieces).Supplies()}
}

// PrintedArmy has the dinosaurs, strongest first, and then the rocks. It knows of no fights.
func PrintedArmy(pieces junior.Army) (a faceoff.Army) {
	for species := junior.Tyrannosaurus; species >= junior.Pterodactyl; species-- {
		a.Enlist(UnitOf(species), pieces.Count(species))
	}
	a.Enlist(UnitOf(junior.Rock), pieces.Count(junior.Rock))
	return a
}

// Grid has blank rows and volcanos, with the dinosaurs and the eggs to tick off.
func (Room) Grid() func(*sheet.Page, []sheet.Supply) { return printGrid }

func printGrid(p *sheet.Page, supplies []sheet.Supply) {
	p.Paragraph(p.Say("sheet.grid.how_valley"), 11)
	faceoff.DrawHomeRows(p, junior.Grid(), formation.Rows, p.Take(p.Free.H-316))
	for _, cell := range p.Take(56).Row(3, 100, 10) {
		p.Picture("volcano", cell.CutLeft(48))
		p.Oval(cell.Centre().Around(42, 54))
	}
	for _, egg := range allEggs {
		supplies = append(supplies, sheet.Supply{Look: VolcanoEgg(egg), Noun: eggNoun(egg), Count: 1})
	}
	p.TickOff(supplies, 2, 5)
}

// PrintedBoard is the board as a worksheet shows it.
func PrintedBoard(s sheet.Subject, known junior.Board) faceoff.Board {
	b := faceoff.Board{Subject: s, Grid: junior.Grid(), Pieces: map[game.Square]faceoff.Standing{}}
	for at := range b.Grid.Squares() {
		if piece := known.At(at); !piece.Empty() {
			b.Pieces[at] = faceoff.Standing{Unit: UnitOf(piece.Species), Side: piece.Side, Moved: piece.Moved}
		}
	}
	return b
}

// DrawPosition stands the board between its volcanos, with the questions beside it.
func DrawPosition(p *sheet.Page, s sheet.Subject, known junior.Table) []widgets.Rect {
	const plate = 32
	size := (p.Free.H - 2*plate - faceoff.CoordinateRoom) / (junior.Rows + 2)
	area := p.Free.CutLeft(size*junior.Cols + faceoff.CoordinateRoom)
	p.Free.CutLeft(14)
	area.CutLeft(faceoff.CoordinateRoom)
	s.Nameplate(p, junior.Purple, area.CutTop(plate))
	s.Nameplate(p, junior.Orange, area.CutBottom(plate))
	printVolcanos(p, known.Eggs[junior.Purple], area.CutTop(size))
	printVolcanos(p, known.Eggs[junior.Orange], area.CutBottom(size))
	area.CutBottom(faceoff.CoordinateRoom)
	PrintedBoard(s, known.Board).Draw(p, area, 1)
	return p.Free.Cells(1, 5, 6)
}

func printVolcanos(p *sheet.Page, eggs junior.Eggs, at widgets.Rect) {
	for i, cell := range at.Inset(3).Cells(len(eggs), 1, 4) {
		p.Picture("volcano", cell.At(0.26, 0.66).Around(cell.H*0.66, cell.H*0.66))
		if eggs[i] != junior.NoEgg {
			p.Put(VolcanoEgg(eggs[i]), cell.At(0.68, 0.5).Around(cell.H*0.9, cell.H*0.9))
		}
		p.Badge(strconv.Itoa(i+1), false, cell.At(0.14, 0.18).Around(13, 13))
	}
}

// EmptyNest asks what the empty nest does, which is the same in both games.
func EmptyNest(s sheet.Subject) sheet.Question {
	picker := s.Side("Side", s.Focus())
	return sheet.Question{
		Ask: s.Say("sheet.dig.nest", picker), Picture: guide.Strip{VolcanoEgg(junior.Nest)}, Answer: s.Say("sheet.dig.nest_goes", picker),
	}
}
