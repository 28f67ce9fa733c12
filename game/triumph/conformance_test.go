package triumph_test

import (
	"testing"

	"dinotable/game"
	"dinotable/game/internal/conformance"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

var suite = conformance.Suite{
	Kind: game.Triumph,
	Attempts: func(game.View, *game.Chance) (actions []game.Action) {
		for from := range junior.Grid().Squares() {
			for to := range junior.Grid().Squares() {
				if from.Distance(to) <= 2 {
					actions = append(actions, game.Move{From: from, To: to}.Action())
				}
			}
			actions = append(actions, triumph.Pick(from, 0), triumph.Pick(from, 1), triumph.Pick(from, 2))
		}
		return actions
	},
	Census: func(state game.State) map[string]int {
		view := state.View(game.Referee).(triumph.View)
		return conformance.JuniorCensus(view.Board, view.Lost)
	},
	Twin: func(state game.State, viewer game.Seat, chance *game.Chance) game.State {
		return triumph.Rewrite(state, func(table *junior.Table) { conformance.ShuffleJunior(table, viewer, chance) })
	},
	Shown: func(event game.Event, _ game.State, _ game.Seat) any {
		if _, plain := event.(triumph.Moved); plain {
			return nil
		}
		return event
	},
}

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "stuck=lose", "pterodactyl=always", "first=purple")
	suite.Conforms(t, "quiet_limit=20", "pieces=[2,2,2,2,2,2,4]")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	suite.KeepsSecrets(t)
	suite.KeepsSecrets(t, "stuck=lose", "pieces=[2,2,2,2,2,2,4]")
}

func FuzzApply(f *testing.F) { suite.Fuzz(f) }
