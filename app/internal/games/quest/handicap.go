package quest

import (
	"slices"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
)

// dug lists the squares of a side's rows that are empty from the start: the two middle columns, a row
// deeper with each step. They are the same whatever stands there, and so tell nothing of what is left.
func dug(owner game.Seat, steps handicap.Steps) []game.Square {
	return slices.DeleteFunc(junior.Home(owner), func(at game.Square) bool {
		depth := at.Distance(game.Square{Col: at.Col, Row: junior.FrontRow(owner)})
		return at.Col == 0 || at.Col == junior.Cols-1 || depth >= int(steps)
	})
}

func (room) MostSteps(game.Setup) handicap.Steps { return handicap.Most }

// HeadStart writes only the board. Eggs that nobody hid are still dealt from the seed.
func (room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	given := *setupOf(setup)
	laid, err := given.Start.Lay(given.Rules.Pieces, given.Rules.Exposed, seed)
	if h = h.Within(len(common.Sides), handicap.Most); h.None() || err != nil {
		return setup
	}
	for _, at := range dug(h.For.Opponent(), h.Steps) {
		laid.Board.Put(at, junior.Piece{})
	}
	given.Start.Board = laid.Start(game.Nobody).Board
	return &given
}

func (room) HandicapIn(setup game.Setup) handicap.Handicap {
	given := setupOf(setup)
	laid, err := given.Start.Lay(given.Rules.Pieces, given.Rules.Exposed, 0)
	if err != nil || len(given.Start.Rolls) > 0 || !common.Unpicked(&laid) {
		return handicap.Handicap{}
	}
	gaps := func(side game.Seat) []game.Square {
		return slices.DeleteFunc(junior.Home(side), func(at game.Square) bool { return !laid.Board.At(at).Empty() })
	}
	return handicap.Find(len(common.Sides), handicap.Most, func(h handicap.Handicap) bool {
		return len(gaps(h.For)) == 0 && slices.Equal(gaps(h.For.Opponent()), dug(h.For.Opponent(), h.Steps))
	})
}

// ExplainHandicap pictures the way to the eggs, with footprints as far as it is dug.
func (room) ExplainHandicap(_ game.Setup, h handicap.Handicap, _ settings.Numbering) handicap.Explanation {
	if h = h.Within(len(common.Sides), handicap.Most); h.None() {
		return handicap.Even()
	}
	way := slices.Repeat(guide.Strip{common.Dinosaur(h.For.Opponent(), junior.Unknown)}, junior.Rows/2)
	for i := range h.Steps {
		way[i] = common.DugSquare
	}
	return handicap.Explanation{
		Picture: append(way, common.ClosedEgg),
		Say:     func(w words.Language, name words.Arg) string { return w.Say("quest.handicap.dug", name) },
	}
}
