package classic

import (
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// Cutouts has stands of which a whole army fills one page.
func (room) Cutouts(setup game.Setup, o sheet.Options) sheet.Parts {
	army := printedArmy(setupOf(setup).Rules, o.Numbering)
	parts := sheet.Parts{
		Board: sheet.Board{Size: widgets.Point{X: sheet.KitHeight, Y: sheet.KitHeight}, Draw: drawPaperField},
		Tips:  []sheet.Tip{{Look: widgets.Picture{Name: "fx-clash"}, Says: "faceoff.cutouts.battle"}},
	}
	for _, side := range sides {
		parts.Batches = append(parts.Batches, sheet.Stands(classic.Size, army.Figures(side)))
	}
	parts.Batches = append(parts.Batches, army.Reminders(widgets.Point{X: 178, Y: sheet.KitHeight / 2}))
	return parts
}

func drawPaperField(p *sheet.Page, at widgets.Rect) {
	p.Box(widgets.Box{Fill: faceoff.Verge}, at)
	field := faceoff.Field{Grid: classic.Grid(), Area: at.Inset(13)}
	for square := range field.Grid.Squares() {
		left, below := game.Square{Col: square.Col - 1, Row: square.Row}, game.Square{Col: square.Col, Row: square.Row - 1}
		switch cell := field.Cell(square); {
		case !classic.Lake(square):
			field.DrawSquare(p, square)
		case !classic.Lake(left) && !classic.Lake(below): // one picture covers a lake's four squares
			p.Picture("lake", cell.At(1, 0).Around(2*cell.W, 2*cell.H))
		}
	}
	field.MarkHomes(p)
	field.DrawCoordinates(p)
}
