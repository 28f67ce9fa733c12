package classic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/conformance"
)

var suite = conformance.Suite{
	Kind: game.Classic,
	Attempts: func(seen game.View, chance *game.Chance) []game.Action {
		view, actions := seen.(classic.View), []game.Action{classic.Pass}
		for from := range classic.Grid().Squares() {
			actions = append(actions, classic.Rescue(game.Pick(chance, classic.Ranks()), from))
			for to := range classic.Grid().Squares() {
				inLine := from.Col == to.Col || from.Row == to.Row
				if from.Distance(to) <= 1 || (view.Board.At(from).BelongsTo(view.Seat) && (inLine || from.Distance(to) == 2)) {
					actions = append(actions, game.Move{From: from, To: to}.Action())
				}
			}
		}
		return actions
	},
	Census: func(state game.State) map[string]int {
		view, census := state.View(game.Referee).(classic.View), map[string]int{}
		pieces := append(view.Lost[classic.Red], view.Lost[classic.Blue]...)
		for _, row := range view.Board {
			pieces = append(pieces, row[:]...)
		}
		for _, piece := range pieces {
			if !piece.Empty() {
				census["rb"[piece.Side:piece.Side+1]+piece.Rank.Code()]++
			}
		}
		return census
	},
	Twin: classic.Twin,
	Shown: func(event game.Event, _ game.State, _ game.Seat) any {
		fought, ok := event.(classic.Fought)
		if !ok {
			return nil
		}
		if fought.Silent {
			fought.Defender = classic.Unknown
		}
		return fought
	},
	Telling: func(state game.State, action game.Action) bool {
		next, events, _ := state.Apply(action)
		if len(events) == 1 {
			if _, plain := events[0].(classic.Moved); plain {
				return next.Status().Turn == state.Status().Turn // a rescue is offered
			}
		}
		return true
	},
}

func TestEveryPresetConforms(t *testing.T) {
	suite.Conforms(t)
	suite.Conforms(t, "army=barrage", "two_squares=5", "first=blue")
	suite.Conforms(t, "army=duel", "two_squares=2", "scout_strike=false", "aggressor_advantage=true")
	suite.Conforms(t, "army={Fl=1,Bo=2,Ca=6,Sc=6}", "rescue=true", "silent_defense=true", "single_use_bombs=true")
	suite.Conforms(t, "army=barrage", "two_squares=0", "more_squares=false")
}

func TestNobodyCanTellAGameFromItsTwin(t *testing.T) {
	suite.KeepsSecrets(t)
	suite.KeepsSecrets(t, "army=duel", "rescue=true", "quiet_limit=1000")
	assert.Positive(t, suite.KeepsSecrets(t, "silent_defense=true").Filtered)
	assert.Positive(t, suite.KeepsSecrets(t, "army={Fl=1,Bo=2,Ma=3,Ca=4,Mi=4,Sc=2}", "rescue=true", "silent_defense=true", "quiet_limit=1000").Filtered)
}

func FuzzApply(f *testing.F) { suite.Fuzz(f, "army=duel", "rescue=true", "quiet_limit=1000") }
