package conformance

import (
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
)

// Offshoot is the suite of a game with some verbs of its own. The game adds its Twin, and what its own events show.
func Offshoot(kind game.Kind, verbs ...skirmish.Verb) Suite {
	common := func(view game.View) skirmish.View { return view.(skirmish.Viewer).Common() }
	return Suite{
		Kind: kind,
		Attempts: func(view game.View, chance *game.Chance) []game.Action {
			field := common(view)
			return offshootAttempts(&field, verbs, chance)
		},
		Census: func(state game.State) map[string]int {
			field, census := common(state.View(game.Referee)), map[string]int{}
			for side := range game.Seat(field.Seats) {
				for rank, count := range field.Census(side) {
					census[fmt.Sprint(side, skirmish.Rank(rank))] = int(count + field.Lost[side][rank])
				}
			}
			return census
		},
		Shown: func(event game.Event, _ game.State, _ game.Seat) any {
			switch event := event.(type) {
			case skirmish.Fought:
				return event.SeenBy(game.Nobody)
			case skirmish.Moved:
				return event.SeenBy(game.Nobody)
			}
			return nil
		},
		Telling: func(state game.State, action game.Action) bool {
			_, events, _ := state.Apply(action)
			return len(events) > 1
		},
	}
}

func offshootAttempts(field *skirmish.View, verbs []skirmish.Verb, chance *game.Chance) (actions []game.Action) {
	for from := range field.Squares() {
		own := field.Board.At(from).BelongsTo(field.Seat)
		for to := range field.Squares() {
			move := game.Move{From: from, To: to}
			near := own && from.Distance(to) <= 4 || from.Distance(to) <= 1 && chance.Below(8) == 0
			if near || own && (march.Straight(move) || chance.Below(4) == 0) {
				actions = append(actions, field.Write(skirmish.Deed{Move: move}))
			}
			if near && !field.Board.At(to).Empty() {
				actions = append(actions, field.Write(skirmish.Deed{Verb: game.Pick(chance, verbs), Move: move, Rank: game.Pick(chance, field.Army.Ranks())}))
			}
		}
	}
	return actions
}

// ShuffleKinds reshuffles what a viewer has not seen, on the board and among the fallen. A game may bar a kind from a piece.
func ShuffleKinds(table *skirmish.Table, viewer game.Seat, chance *game.Chance, fits func(at game.Square, kind skirmish.Kind) bool) {
	for side := range game.Seat(table.Seats) {
		hidden := slices.DeleteFunc(slices.Collect(table.Pieces(side)), func(at game.Square) bool {
			return table.Board.At(at).KnownTo(viewer).Rank != skirmish.Unknown
		})
		couldBe := func(at game.Square, kind skirmish.Kind) bool {
			return (kind.Rank.Mobile() || !table.Board.At(at).Moved) && (fits == nil || fits(at, kind))
		}
		for _, at := range hidden {
			one, there := &table.Board[at.Row][at.Col], game.Pick(chance, hidden)
			if other := &table.Board[there.Row][there.Col]; couldBe(at, other.Kind) && couldBe(there, one.Kind) {
				one.Kind, other.Kind = other.Kind, one.Kind
			}
			if fallen := &table.FallenUnseen[side]; fallen.Size() > 0 && one.Rank.Mobile() {
				if kind := table.Kind(game.Pick(chance, fallen.Ranks())); kind.Rank.Mobile() && couldBe(at, kind) {
					fallen[kind.Rank]--
					fallen[one.Rank]++
					one.Kind = kind
				}
			}
		}
	}
}
