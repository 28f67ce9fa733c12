package junior

import (
	"slices"
	"strconv"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/sheet"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

// The measures of the paper board, in points.
const paperSquare, paperVerge, paperVolcanos, paperEgg = 77, 44, 70, 54

// Cutouts is what both games are played with: the board, two herds and their eggs.
func Cutouts(pieces junior.Army) sheet.Parts {
	const standsAcross = 8 // both herds fill one page
	army, eggs := PrintedArmy(pieces), []sheet.Secret{}
	for _, side := range Sides {
		for _, egg := range allEggs {
			eggs = append(eggs, foldedEgg(side, egg))
		}
	}
	size := widgets.Point{X: junior.Cols*paperSquare + 2*paperVerge, Y: junior.Rows*paperSquare + 2*paperVolcanos}
	return sheet.Parts{
		Board: sheet.Board{Size: size, Draw: drawPaperValley},
		Batches: []sheet.Batch{
			sheet.Stands(standsAcross, slices.Concat(army.Figures(junior.Orange), army.Figures(junior.Purple))),
			sheet.Eggs(ClosedEgg, paperEgg, eggs),
		},
	}
}

func foldedEgg(side game.Seat, egg junior.Egg) sheet.Secret {
	team := Room{}.Team(side)
	return sheet.Secret{
		Top: func(p *sheet.Page, at widgets.Rect) {
			p.Weave(team.Colour, at)
			p.Put(ClosedEgg, at.Inset(4))
			p.Crest(team, at.At(0.76, 0.76).Around(19, 19))
		},
		Under: func(p *sheet.Page, at widgets.Rect) {
			at = at.Inset(3)
			p.Label(eggNoun(egg), 7.5, at.CutBottom(10))
			p.Put(VolcanoEgg(egg), at)
		},
	}
}

func drawPaperValley(p *sheet.Page, at widgets.Rect) {
	p.Box(widgets.Box{Fill: faceoff.Verge}, at)
	field := faceoff.Field{Grid: junior.Grid(), Area: at.Centre().Around(junior.Cols*paperSquare, junior.Rows*paperSquare)}
	drawPaperStream(p, at.Centre().Around(at.W+60, paperSquare-4))
	for square := range field.Grid.Squares() {
		if square.Row == streamRow { // a stepping stone
			p.Box(widgets.Box{Fill: theme.RGB(0xF1EEE4), Edge: theme.RGB(0x6B675C), Radius: 20, Line: 0.9}, field.Cell(square).Inset(5))
		} else {
			field.DrawSquare(p, square)
		}
	}
	field.MarkHomes(p)
	field.DrawCoordinates(p)
	for _, side := range Sides {
		home := at
		home = [2]widgets.Rect{home.CutBottom(at.H / 2), home}[side]
		faceoff.Upright(p, side, home, func() { drawPaperHome(p, side, home) })
	}
}

func drawPaperStream(p *sheet.Page, bed widgets.Rect) {
	banks := rim(bed, 30)
	for i := range banks {
		banks[i].Y += 4 * scatter(i)
	}
	p.Blob(widgets.Box{Fill: theme.Mix(shallows, theme.White, 0.35), Edge: water, Line: 1}, banks)
	for _, across := range []float32{0.1, 0.9} {
		p.Picture("deco-lily", bed.At(across, 0.28).Around(24, 24))
		p.Picture("deco-reeds", bed.At(across, 0.74).Around(26, 26))
	}
}

// drawPaperHome draws a side's volcanos and the plants along its rows, as its player sees them.
func drawPaperHome(p *sheet.Page, side game.Seat, at widgets.Rect) {
	behind := at.CutBottom(paperVolcanos)
	behind.CutTop(10) // for the letters
	for _, corner := range []widgets.Rect{behind.CutLeft(paperVerge + 14), behind.CutRight(paperVerge + 14)} {
		p.Picture(Dinosaur(side, junior.Unknown).Hideout, corner.Inset(5))
	}
	for i, cell := range behind.Cells(len(allEggs), 1, 0) {
		number := [2]int{i + 1, len(allEggs) - i}[side] // both count from the a-file
		p.Picture("volcano", cell.Centre().Around(76, 76).Moved(0, -12))
		p.Badge(strconv.Itoa(number), false, cell.At(0.5, 0.72).Around(14, 14))
	}
	plants := []assets.Picture{"deco-tuft", "island-palm", "deco-mushroom", "island-fern", "deco-flowers"}
	at.CutTop(paperSquare / 2)
	for edge, strip := range []widgets.Rect{at.CutLeft(paperVerge - 8), at.CutRight(paperVerge - 8)} {
		for i, cell := range strip.Cells(1, len(plants), 0) {
			p.Picture(plants[(i+2*edge)%len(plants)], cell.Inset(3))
		}
	}
}
