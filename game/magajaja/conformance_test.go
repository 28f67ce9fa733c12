package magajaja_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/internal/conformance"
	"dinotable/game/magajaja"
)

var suite = conformance.Suite{
	Kind: game.Magajaja,
	Attempts: func(seen game.View, chance *game.Chance) (actions []game.Action) {
		view := seen.(magajaja.View)
		for count := -1; count <= 3; count++ {
			actions = append(actions, magajaja.Draw(count))
		}
		for space := range view.Island.Sites() {
			actions = append(actions, magajaja.Place(magajaja.Space(space)))
		}
		for range 60 {
			route := magajaja.Route{From: game.Pick(chance, view.Eggs[:]).Space}
			for range magajaja.HandLimit {
				path := game.Pick(chance, view.Island.Paths(route.End()))
				card := game.Pick(chance, []magajaja.Card{path.Terrain.Card(), path.Terrain.Card(), game.Pick(chance, magajaja.Cards())})
				route.Steps = append(route.Steps, magajaja.Step{Card: card, To: path.To})
				actions = append(actions, route.Action())
			}
		}
		return actions
	},
	Goal: func(action game.Action) game.Action {
		words := action.Words()
		return game.Action(words[0] + " " + words[len(words)-1])
	},
	Census: magajaja.Census,
	Twin:   magajaja.Twin,
	Shown: func(event game.Event, next game.State, viewer game.Seat) any {
		switch event := event.(type) {
		case magajaja.Glowed:
			if event.Match {
				return []any{event.Colour, next.View(game.Nobody).(magajaja.View).Tasks.Of(event.Homeland).Top}
			}
			return event.Colour
		case magajaja.Drew:
			if event.By == viewer || next.View(viewer).(magajaja.View).Rules.Hands == magajaja.HandsOpen {
				return event.Cards
			}
		}
		return nil
	},
}

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "players=3", "eggs=remembered", "mismatch=fly")
	suite.Conforms(t, "players=4", "goal=6", "eggs=by_homeland", "hands=hidden")
	suite.Conforms(t, "goal=3", "eggs=shown")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	// Short games, because the eggs' colours are soon all known.
	suite.KeepsSecrets(t, "goal=1")
	suite.KeepsSecrets(t, "goal=1", "eggs=remembered")
	suite.KeepsSecrets(t, "goal=2", "eggs=by_homeland")
	assert.Positive(t, suite.KeepsSecrets(t, "players=3", "goal=2", "hands=hidden").Filtered)
	assert.Positive(t, suite.KeepsSecrets(t, "players=4", "hands=hidden").Filtered)
}

func FuzzApply(f *testing.F) { suite.Fuzz(f, "mismatch=fly") }
