package triumph

import (
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "trex", "triceratops" }

func (room) Kit(setup game.Setup, _ sheet.Options) sheet.Kit {
	rules := setupOf(setup).Rules
	return common.Kit(rules.Pieces, rules.First)
}

// Chart owns up to its one cell that is our ruling.
func (room) Chart() func(*sheet.Page, game.Setup) {
	return func(p *sheet.Page, setup game.Setup) {
		rules := setupOf(setup).Rules
		if hasSwarm(rules) {
			p.Rulings(swarmTopic(p.Language, rules))
		}
		printedArmy(rules).DrawChart(p)
	}
}

func printedArmy(rules triumph.Rules) faceoff.Army {
	return faceoff.Army{Units: common.PrintedArmy(rules.Pieces).Units, Fight: func(attacker, defender faceoff.Unit) game.Outcome {
		return rules.Fight(junior.Species(attacker.Value), junior.Species(defender.Value))
	}}
}

func (room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	return common.DrawPosition(p, s, viewOf(s.View).Table)
}

func (room) Questions(s sheet.Subject) []sheet.Question {
	view := viewOf(s.View)
	board, enemy := common.PrintedBoard(s, view.Board), s.Focus().Opponent()
	b := faceoff.Battle{Board: board, Army: printedArmy(view.Rules), Moves: board.KnownMoves(view.Moves, view.Barred)}
	return b.Questions(common.EmptyNest(s), board.Headcount(), sheet.Question{
		Ask: s.Say("sheet.battle.which_row", s.Side("Side", s.Focus())), Picture: guide.Strip{common.ClosedEgg},
		Answer: s.Say("sheet.battle.that_row", words.Number("Row", int(junior.BackRow(enemy))+1), words.Count(len(view.Eggs[enemy].Remaining()))),
	})
}
