package classic

import (
	"slices"

	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/classic"
)

// resting lists the ranks that sit out: one more for each step, the strongest first. The weakest soldier always plays.
func resting(army classic.Army, steps handicap.Steps) []classic.Rank {
	ranks := slices.DeleteFunc(classic.Ranks(), func(rank classic.Rank) bool { return !rank.Soldier() || army[rank] == 0 })
	return ranks[:max(min(int(steps), len(ranks)-1), 0)]
}

func (room) MostSteps(rules game.Setup) handicap.Steps {
	return handicap.Steps(len(resting(setupOf(rules).Rules.Army, handicap.Most)))
}

func (r room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	opening, err := setup.Begin(seed)
	if h = h.Within(len(sides), r.MostSteps(setup)); h.None() || err != nil {
		return setup
	}
	given, board := *setupOf(setup), viewOf(opening.View(game.Referee)).Board
	for _, at := range classic.Home(h.For.Opponent()) {
		if slices.Contains(resting(given.Rules.Army, h.Steps), board.At(at).Rank) {
			board.Put(at, classic.Piece{})
		}
	}
	given.Start.Board = board.Diagram()
	return &given
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	opening, err := setup.Begin(0)
	if err != nil {
		return handicap.Handicap{}
	}
	army, board := setupOf(setup).Rules.Army, viewOf(opening.View(game.Referee)).Board
	var atHome [2]classic.Army
	for _, side := range sides {
		for _, at := range classic.Home(side) {
			if piece := board.At(at); piece.BelongsTo(side) {
				atHome[side][piece.Rank]++
			}
		}
	}
	return handicap.Find(len(sides), r.MostSteps(setup), func(h handicap.Handicap) bool {
		fewer := army
		for _, rank := range resting(army, h.Steps) {
			fewer[rank] = 0
		}
		return atHome[h.For] == army && atHome[h.For.Opponent()] == fewer
	})
}

func (r room) ExplainHandicap(rules game.Setup, h handicap.Handicap, numbering settings.Numbering) handicap.Explanation {
	if h = h.Within(len(sides), r.MostSteps(rules)); h.None() {
		return handicap.Even()
	}
	army := setupOf(rules).Rules.Army
	var kinds []handicap.Resting
	for _, rank := range resting(army, h.Steps) {
		kinds = append(kinds, handicap.Resting{Noun: rankNoun(rank), Look: soldier(h.For.Opponent(), rank, numbering), Count: army[rank]})
	}
	return handicap.SitOut(kinds)
}
