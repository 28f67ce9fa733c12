package classic

import (
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "rank-marshal", "rank-flag" }

func (room) Kit(setup game.Setup, o sheet.Options) sheet.Kit {
	rules := setupOf(setup).Rules
	return sheet.Kit{Laying: "sheet.rules.lay_field", First: string(rules.First), Pieces: printedArmy(rules, o.Numbering).Supplies()}
}

func (room) Chart() func(*sheet.Page, game.Setup) {
	return func(p *sheet.Page, setup game.Setup) {
		printedArmy(setupOf(setup).Rules, p.Numbering).DrawChart(p)
	}
}

func (room) Grid() func(*sheet.Page, []sheet.Supply) {
	return func(p *sheet.Page, supplies []sheet.Supply) {
		p.Paragraph(p.Say("sheet.grid.how_field"), 11)
		faceoff.DrawHomeRows(p, classic.Grid(), formation.Rows, p.Take(296))
		p.TickOff(supplies, 3, 4)
	}
}

func printedArmy(rules classic.Rules, numbering settings.Numbering) faceoff.Army {
	a := faceoff.Army{Fight: func(attacker, defender faceoff.Unit) game.Outcome {
		return rules.Fight(classic.Rank(attacker.Value), classic.Rank(defender.Value))
	}}
	for _, rank := range classic.Ranks() {
		a.Enlist(unitOf(rank, numbering), rules.Army[rank])
	}
	return a
}

func printedBoard(s sheet.Subject) faceoff.Board {
	b, view := faceoff.Board{Subject: s, Grid: classic.Grid(), Pieces: map[game.Square]faceoff.Standing{}}, viewOf(s.View)
	for at := range b.Grid.Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			b.Pieces[at] = faceoff.Standing{Unit: unitOf(piece.Rank, s.Numbering), Side: piece.Side, Moved: piece.Moved}
		} else if classic.Lake(at) {
			b.Lakes = append(b.Lakes, at)
		}
	}
	return b
}

func (room) Questions(s sheet.Subject) []sheet.Question {
	view := viewOf(s.View)
	b := faceoff.Battle{Board: printedBoard(s), Army: printedArmy(view.Rules, s.Numbering)}
	if !view.Rescuing {
		b.Moves = b.KnownMoves(view.Moves, view.Barred)
	}
	return b.Questions(b.Headcount(), sheet.Question{
		Ask: s.Say("sheet.battle.never_entered"), Picture: guide.Strip{widgets.Picture{Name: "rank-scout"}},
		Answer: s.Say("sheet.battle.lakes", words.Text("Squares", sheet.AllOf(s.Language, b.Lakes))),
	})
}

// DrawPosition puts the questions under the board, and the players beside it.
func (room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	b, area := printedBoard(s), p.Take(min(p.Free.H-186, 390))
	squares := area.CutLeft(area.H)
	squares.CutLeft(faceoff.CoordinateRoom)
	squares.CutBottom(faceoff.CoordinateRoom)
	b.Draw(p, squares, 0)
	area.CutLeft(10)
	area.CutBottom(faceoff.CoordinateRoom)
	s.Nameplate(p, classic.Blue, area.CutTop(34))
	s.Nameplate(p, classic.Red, area.CutBottom(34))
	b.DrawLegend(p, printedArmy(viewOf(s.View).Rules, s.Numbering), area.Inset(4))
	return p.Free.Cells(2, 2, 6)
}
