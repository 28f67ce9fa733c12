package four

import (
	"slices"
	"strconv"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "tower", "rank-cannon" }

func (r room) Kit(setup game.Setup, o sheet.Options) sheet.Kit {
	return sheet.Kit{Laying: "four.sheet.laying", First: string(rulesOf(setup).First), Pieces: r.Supplies(setup, o)}
}

// Grid is one camp, which is alike for every side.
func (room) Grid() func(*sheet.Page, []sheet.Supply) {
	const cols, rows = 7, 3
	return func(p *sheet.Page, supplies []sheet.Supply) {
		offshoot.DrawBlankCamp(p, supplies, "four.sheet.grid", func(at widgets.Rect) {
			p.Put(tower, at.CutTop(44))
			cells := at.Inset(10).Fit(cols, rows).Cells(cols, rows, 0)
			for _, cell := range cells {
				p.Box(widgets.Box{Edge: sheet.Ink, Line: 0.8}, cell)
			}
			barracks, post := cells[len(cells)/2], cells[len(cells)/2+cols]
			p.Put(recruit, barracks.Scaled(0.7))
			p.Put(pennant(0), post.At(0.8, 0.2).Around(post.W*0.34, post.W*0.34))
		})
	}
}

func (r room) Cutouts(setup game.Setup, o sheet.Options) sheet.Parts {
	parts, rules := r.Parts(setup, o), rulesOf(setup)
	counter := func(look widgets.Look) sheet.Drawing {
		return func(p *sheet.Page, at widgets.Rect) { p.Put(look, at.Scaled(0.75)) }
	}
	var pennants []sheet.Drawing
	for side := range game.Seat(rules.Players) {
		pennants = append(pennants, counter(pennant(side)))
	}
	star := guide.Picture("ui-star")
	parts.Batches = append(parts.Batches, sheet.Counters("four.guide.flags", pennant(0), 40, pennants))
	parts.Tips = []sheet.Tip{{Look: guide.Picture("fx-clash"), Says: "faceoff.cutouts.battle"}}
	if wins := max(rules.TowerKey, rules.Recruits); wins > 0 {
		parts.Batches = append(parts.Batches, sheet.Counters("four.sheet.stars", star, 40, slices.Repeat([]sheet.Drawing{counter(star)}, wins*rules.Players)))
		parts.Tips = append(parts.Tips, sheet.Tip{Look: star, Says: "four.sheet.count_wins"})
	}
	return parts
}

func (r room) Questions(s sheet.Subject) []sheet.Question {
	view, side := viewOf(s.View), s.Focus()
	own := []sheet.Question{{
		Ask: s.Say("four.sheet.where_flag", s.Side("Side", side)), Picture: guide.Strip{pennant(side)},
		Answer: offshoot.SpaceName(s.Language, view.Name(view.TokensOf(side)[0])),
	}}
	if lacks := view.Rules.TowerKey - view.Wins[side]; lacks > 0 && view.Rules.TowerKey > 1 {
		own = append(own, sheet.Question{
			Ask:     s.Say("four.sheet.how_many", s.Side("Side", side), words.Number("Won", view.Wins[side]), words.Number("Needs", view.Rules.TowerKey)),
			Picture: guide.Strip{key}, Answer: strconv.Itoa(lacks),
		})
	}
	return r.Ask(s, own...)
}
