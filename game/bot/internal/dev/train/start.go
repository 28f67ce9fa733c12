package train

import (
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/ucc"
)

// begin sets up a game for Red to start: of any army, with or without the repetition rules, with people's setups or dealt ones.
func (s *studio) begin(chance *game.Chance, fullArmy bool) (game.State, [2]habit.Camp) {
	const mostSwaps = 700
	rules := classic.DefaultRules()
	if chance.Below(5) == 0 {
		limit := rules.QuietLimit
		rules = ucc.Rules()
		rules.QuietLimit = limit
	}
	people := s.People.Classic.Training
	switch percent := chance.Below(100); {
	case fullArmy:
	case percent < 28:
		rules.Army, people = classic.BarrageArmy(), s.People.Barrage.Training
	case percent < 38:
		rules.Army, people = classic.DuelArmy(), nil
	}
	for {
		var (
			camps [2]habit.Camp
			board classic.Board
		)
		for side := range camps {
			if len(people) == 0 || chance.Below(2) == 0 {
				camps[side] = s.weights.Setups.Deal(habit.Blank(), rules.Army, chance.Below(mostSwaps), chance)
			} else {
				camps[side] = corpus.Draw(people, chance)
			}
			camps[side].Pitch(&board, game.Seat(side))
		}
		// It fails only for a dealt army that is boxed in.
		if state, err := (&classic.Setup{Rules: rules, Start: classic.Start{Board: board.Diagram()}}).Begin(0); err == nil {
			return state, camps
		}
	}
}

// stage scatters a few pieces of the full army, as lessons and the editor do. Hints must be sound there too.
func stage(chance *game.Chance) game.State {
	const most = 9 // pieces beside the Flag
	land := slices.DeleteFunc(slices.Collect(classic.Grid().Squares()), classic.Lake)
	for {
		var board classic.Board
		size := 2 + chance.Below(most-1)
		sides := []game.Seat{classic.Red, classic.Blue}
		for _, side := range sides {
			board.Put(game.Pick(chance, classic.Home(side)[:2*classic.Size]), classic.Piece{Side: side, Rank: classic.Flag})
		}
		for _, side := range sides {
			army := slices.DeleteFunc(classic.FullArmy().Pieces(), func(rank classic.Rank) bool { return rank == classic.Flag })
			game.Shuffle(chance, army)
			for _, rank := range army[:size] {
				at := game.Pick(chance, classic.Home(side))
				if rank.Soldier() && chance.Below(2) == 0 {
					at = game.Pick(chance, land)
				}
				if board.At(at).Empty() {
					board.Put(at, classic.Piece{Side: side, Rank: rank})
				}
			}
		}
		state, err := (&classic.Setup{Rules: classic.DefaultRules(), Start: classic.Start{Board: board.Diagram()}}).Begin(0)
		if err == nil && !state.Status().Over() {
			return state
		}
	}
}
