package triumph

import (
	"slices"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/junior"
)

// resting lists the species that sit out: one more for each step, the strongest first. The weakest always plays.
func resting(army junior.Army, steps handicap.Steps) []junior.Species {
	var kinds []junior.Species
	for species := junior.Tyrannosaurus; species >= junior.Pterodactyl; species-- {
		if army.Count(species) > 0 {
			kinds = append(kinds, species)
		}
	}
	return kinds[:max(min(int(steps), len(kinds)-1), 0)]
}

func (room) MostSteps(rules game.Setup) handicap.Steps {
	return handicap.Steps(len(resting(setupOf(rules).Rules.Pieces, handicap.Most)))
}

func (r room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	given := *setupOf(setup)
	laid, err := given.Start.Lay(given.Rules.Pieces, junior.Adjacent, seed)
	if h = h.Within(len(common.Sides), r.MostSteps(setup)); h.None() || err != nil {
		return setup
	}
	for _, at := range junior.Home(h.For.Opponent()) {
		if slices.Contains(resting(given.Rules.Pieces, h.Steps), laid.Board.At(at).Species) {
			laid.Board.Put(at, junior.Piece{})
		}
	}
	given.Start.Board = laid.Start(game.Nobody).Board
	return &given
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	given := setupOf(setup)
	laid, err := given.Start.Lay(given.Rules.Pieces, junior.Adjacent, 0)
	if err != nil {
		return handicap.Handicap{}
	}
	var atHome [2]junior.Army
	for _, side := range common.Sides {
		for _, at := range junior.Home(side) {
			if piece := laid.Board.At(at); piece.BelongsTo(side) {
				atHome[side][piece.Species-1]++
			}
		}
	}
	return handicap.Find(len(common.Sides), r.MostSteps(setup), func(h handicap.Handicap) bool {
		fewer := given.Rules.Pieces
		for _, species := range resting(given.Rules.Pieces, h.Steps) {
			fewer[species-1] = 0
		}
		return atHome[h.For] == given.Rules.Pieces && atHome[h.For.Opponent()] == fewer
	})
}

func (r room) ExplainHandicap(rules game.Setup, h handicap.Handicap, _ settings.Numbering) handicap.Explanation {
	if h = h.Within(len(common.Sides), r.MostSteps(rules)); h.None() {
		return handicap.Even()
	}
	army := setupOf(rules).Rules.Pieces
	var kinds []handicap.Resting
	for _, species := range resting(army, h.Steps) {
		kinds = append(kinds, handicap.Resting{Noun: common.SpeciesNoun(species), Look: common.Dinosaur(h.For.Opponent(), species), Count: army.Count(species)})
	}
	return handicap.SitOut(kinds)
}
