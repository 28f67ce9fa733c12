package electronic

import (
	"slices"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

const homeRows = 3

func (room) Mascots() (left, right assets.Picture) { return "console", "mine" }

func (r room) Kit(setup game.Setup, o sheet.Options) sheet.Kit {
	return sheet.Kit{Laying: "electronic.sheet.laying", First: string(rulesOf(setup).First), Pieces: r.Supplies(setup, o)}
}

func (room) Grid() func(*sheet.Page, []sheet.Supply) {
	return func(p *sheet.Page, supplies []sheet.Supply) {
		offshoot.DrawBlankCamp(p, supplies, "electronic.sheet.grid", func(at widgets.Rect) {
			faceoff.DrawHomeRows(p, new(electronic.Setup).Bare(0).Grid, homeRows, at)
		})
	}
}

// Cutouts needs a third person, who does what the computer does.
func (r room) Cutouts(setup game.Setup, o sheet.Options) sheet.Parts {
	parts := r.Parts(setup, o)
	parts.Tips = []sheet.Tip{{Look: guide.Picture("console"), Says: "electronic.sheet.referee"}}
	if mines := rulesOf(setup).Mines; mines > 0 {
		plans := slices.Repeat([]sheet.Drawing{drawMineMap}, 2)
		marks := slices.Repeat([]sheet.Drawing{func(p *sheet.Page, at widgets.Rect) { p.Put(knownMine, at.Scaled(0.8)) }}, 2*mines)
		parts.Batches = append(parts.Batches,
			sheet.Cards("electronic.sheet.maps", mine, widgets.Point{X: sheet.KitWidth / 2, Y: 150}, plans),
			sheet.Counters("electronic.sheet.marks", knownMine, 43, marks))
		parts.Tips = append(parts.Tips, sheet.Tip{Look: mine, Says: "electronic.sheet.mines"})
	}
	return parts
}

func drawMineMap(p *sheet.Page, at widgets.Rect) {
	faceoff.DrawHomeRows(p, new(electronic.Setup).Bare(0).Grid, homeRows, at.Inset(8))
}

// Questions asks about another rank as the game goes on.
func (r room) Questions(s sheet.Subject) []sheet.Question {
	view := viewOf(s.View)
	rank := view.Army.Ranks()[view.Turns%len(view.Army.Ranks())]
	own := []sheet.Question{{
		Ask: s.Say("electronic.sheet.who_sweeps"), Picture: guide.Strip{mine},
		Answer: s.Say("sheet.battle.that_piece", words.Thing("Piece", r.Flavour.Noun(skirmish.Miner))),
	}}
	if view.Rules.Probes {
		own = append(own, sheet.Question{
			Ask: s.Say("electronic.sheet.which_band", words.Thing("Piece", r.Flavour.Noun(rank))), Picture: guide.Strip{guide.Picture("probe")},
			Answer: s.Say(words.Key("electronic.band." + electronic.BandOf(rank).String())),
		})
	}
	return r.Ask(s, own...)
}
