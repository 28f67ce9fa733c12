package legends

import (
	"strconv"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "legend-dragon", "legend-castle" }

func (r room) Kit(setup game.Setup, o sheet.Options) sheet.Kit {
	return sheet.Kit{Laying: "legends.sheet.laying", First: string(rulesOf(setup).First), Pieces: r.Supplies(setup, o)}
}

func (room) Grid() func(*sheet.Page, []sheet.Supply) {
	return func(p *sheet.Page, supplies []sheet.Supply) {
		grid := new(legends.Setup).Bare(0).Grid
		offshoot.DrawBlankCamp(p, supplies, "legends.sheet.grid", func(at widgets.Rect) { faceoff.DrawHomeRows(p, grid, int(grid.Rows)/2, at) })
	}
}

// Cutouts has a card for each player that says what each badge does.
func (r room) Cutouts(setup game.Setup, o sheet.Options) sheet.Parts {
	parts, notes := r.Parts(setup, o), r.Flavour.Notes(o.Language, legends.View{Rules: *rulesOf(setup)}, o.Numbering)
	card := func(p *sheet.Page, at widgets.Rect) {
		const rows = 8
		for i, row := range at.Inset(7).Cells(1, rows, 2)[:len(notes)] {
			p.Put(notes[i].Look, row.CutLeft(26))
			row.CutLeft(5)
			p.Write(notes[i].Text, sheet.Style{Size: 8.5}, row)
		}
	}
	parts.Batches = append(parts.Batches, sheet.Cards("rule.powers.title", badge(skirmish.Charge), widgets.Point{X: 174, Y: sheet.KitHeight / 2}, []sheet.Drawing{card, card}))
	parts.Tips = []sheet.Tip{{Look: guide.Picture("fx-clash"), Says: "faceoff.cutouts.battle"}}
	return parts
}

func (r room) Questions(s sheet.Subject) []sheet.Question {
	view := viewOf(s.View)
	if !view.Rules.Powers {
		return r.Ask(s)
	}
	const gifted = int(skirmish.Colonel-skirmish.Sergeant) + 1
	rank := skirmish.Sergeant + skirmish.Rank(view.Turns%gifted) // another as the game goes on
	return r.Ask(s, sheet.Question{
		Ask:     s.Say("legends.sheet.at_home", words.Thing("Piece", r.Flavour.Noun(rank)), words.Number("Strength", int(rank))),
		Picture: guide.Strip{r.Flavour.Look(s.Focus(), skirmish.Kind{Rank: rank, Power: skirmish.ForestHome}, s.Numbering)},
		Answer:  strconv.Itoa(int(rank) + skirmish.HomeBonus),
	})
}
