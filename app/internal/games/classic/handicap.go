package classic

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/classic"
)

// ladder lists the ranks that each step of a handicap sends off. Some soldier always stays,
// and so do the Miners, without whom a Flag behind Bombs could not be taken.
func ladder(army classic.Army) (rungs [][]classic.Rank) {
	// The Spy goes with the General, whose gap would point to him.
	order := [][]classic.Rank{
		{classic.Marshal}, {classic.General, classic.Spy}, {classic.Colonel}, {classic.Major},
		{classic.Captain}, {classic.Lieutenant}, {classic.Sergeant}, {classic.Scout},
	}
	const large = 20
	if len(army.Pieces()) > large { // it hardly misses one officer
		order = slices.Replace(order, 0, 2, slices.Concat(order[0], order[1]))
	}
	for _, rung := range order {
		rung = slices.DeleteFunc(rung, func(rank classic.Rank) bool { return army[rank] == 0 })
		rest := without(army, rung)
		if len(rung) > 0 && len(rungs) < int(handicap.Most) && slices.ContainsFunc(rest.Pieces(), classic.Rank.Soldier) {
			rungs, army = append(rungs, rung), rest
		}
	}
	return rungs
}

// resting lists the ranks that sit out, at steps that the army has room for.
func resting(army classic.Army, steps handicap.Steps) []classic.Rank {
	return slices.Concat(ladder(army)[:steps]...)
}

func without(army classic.Army, ranks []classic.Rank) classic.Army {
	for _, rank := range ranks {
		army[rank] = 0
	}
	return army
}

func (room) MostSteps(rules game.Setup) handicap.Steps {
	return handicap.Steps(len(ladder(setupOf(rules).Rules.Army)))
}

func (r room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	opening, err := setup.Begin(seed)
	if h = h.Within(len(sides), r.MostSteps(setup)); h.None() || err != nil {
		return setup
	}
	given, board := *setupOf(setup), viewOf(opening.View(game.Referee)).Board
	side, out := h.For.Opponent(), resting(given.Rules.Army, h.Steps)
	for _, at := range classic.Home(side) {
		if slices.Contains(out, board.At(at).Rank) {
			board.Put(at, classic.Piece{})
		}
	}
	unbox(&board, side)
	given.Start.Board = board.Diagram()
	return &given
}

// unbox moves one soldier to a free square if Bombs shut in all that are left, which would lose the game at once.
func unbox(board *classic.Board, side game.Seat) {
	home := classic.Home(side)
	first := slices.IndexFunc(home, func(at game.Square) bool { return board.At(at).Rank.Soldier() })
	if first < 0 || !board.BoxedIn(side) {
		return
	}
	for _, gap := range slices.Backward(home) {
		freed := *board
		if freed.Swap(home[first], gap); board.At(gap).Empty() && !freed.BoxedIn(side) {
			*board = freed
			return
		}
	}
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	opening, err := setup.Begin(0)
	if err != nil {
		return handicap.Handicap{}
	}
	army, board := setupOf(setup).Rules.Army, viewOf(opening.View(game.Referee)).Board
	var armies [2]classic.Army
	for at := range classic.Grid().Squares() {
		switch piece := board.At(at); {
		case piece.Empty():
		case !slices.Contains(classic.Home(piece.Side), at):
			return handicap.Handicap{}
		default:
			armies[piece.Side][piece.Rank]++
		}
	}
	return handicap.Find(len(sides), r.MostSteps(setup), func(h handicap.Handicap) bool {
		return armies[h.For] == army && armies[h.For.Opponent()] == without(army, resting(army, h.Steps))
	})
}

func (r room) ExplainHandicap(rules game.Setup, h handicap.Handicap, numbering settings.Numbering) handicap.Explanation {
	if h = h.Within(len(sides), r.MostSteps(rules)); h.None() {
		return handicap.Even()
	}
	army := setupOf(rules).Rules.Army
	var kinds []handicap.Resting
	for _, rank := range resting(army, h.Steps) {
		kinds = append(kinds, handicap.Resting{Noun: regiment.Noun(rank), Look: regiment.Soldier(h.For.Opponent(), rank, numbering), Count: army[rank]})
	}
	return handicap.SitOut(kinds)
}
