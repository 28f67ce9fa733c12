package quest_test

import (
	"testing"

	"dinotable/game"
	"dinotable/game/internal/conformance"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

var suite = conformance.Suite{
	Kind: game.Quest,
	Attempts: func(_ game.View, chance *game.Chance) []game.Action {
		actions := []game.Action{quest.Roll, quest.Done, "egg 1", "egg 2", "egg 3"}
		for at := range junior.Grid().Squares() {
			actions = append(actions, quest.TurnOver(at), quest.Swap(at, game.Pick(chance, junior.Home(game.Seat(at.Row/5)))))
		}
		return actions
	},
	Census: func(state game.State) map[string]int {
		view := state.View(game.Referee).(quest.View)
		return conformance.JuniorCensus(view.Board, view.Lost)
	},
	Twin: func(state game.State, viewer game.Seat, chance *game.Chance) game.State {
		return quest.Rewrite(state, game.Seed(chance.Below(1000)), func(table *junior.Table) {
			conformance.ShuffleJunior(table, viewer, chance)
		})
	},
	Shown: func(event game.Event, _ game.State, _ game.Seat) any {
		switch event := event.(type) {
		case quest.Rolled:
			return event.Face
		case quest.Turned:
			return event.Species
		case junior.Picked:
			return event.Egg
		}
		return nil
	},
	Telling: func(state game.State, _ game.Action) bool { return state.View(0).(quest.View).Phase == quest.Picking },
}

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "meteorite=gentle")
	suite.Conforms(t, "meteorite=rearrange", "match_again=true")
	suite.Conforms(t, "exposed=straight", "first=orange", "pieces=[2,2,2,2,2,2,4]")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	suite.KeepsSecrets(t)
	suite.KeepsSecrets(t, "meteorite=rearrange")
}

func FuzzApply(f *testing.F) { suite.Fuzz(f, "meteorite=rearrange") }
