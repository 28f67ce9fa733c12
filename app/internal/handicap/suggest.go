package handicap

import "dinotable/game"

// Result is a finished game between two players. Its seats are those that they will have in
// the next game, wherever they sat then.
type Result struct {
	Handicap Handicap
	Winner   game.Seat // Nobody in a draw
}

// Suggest proposes the handicap of the next game between two seats, from their games together, the latest first.
// It stays as it was, unless one of them has lost the last two games with it: then it moves one step her way.
func Suggest(one, other game.Seat, latest []Result) Handicap {
	if len(latest) == 0 {
		return Handicap{}
	}
	// A lean counts the steps for one, and is negative where they are for the other.
	leanOf := func(result Result) Steps {
		switch result.Handicap.For {
		case one:
			return result.Handicap.Steps
		case other:
			return -result.Handicap.Steps
		}
		return 0
	}
	lean := leanOf(latest[0])
	if len(latest) > 1 && leanOf(latest[1]) == lean && latest[1].Winner == latest[0].Winner {
		switch latest[0].Winner {
		case other:
			lean++
		case one:
			lean--
		}
	}
	switch {
	case lean > 0:
		return Handicap{For: one, Steps: min(lean, Most)}
	case lean < 0:
		return Handicap{For: other, Steps: min(-lean, Most)}
	}
	return Handicap{}
}
