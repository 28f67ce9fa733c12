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
	side, out := h.For.Opponent(), resting(given.Rules.Pieces, h.Steps)
	for _, at := range junior.Home(side) {
		if slices.Contains(out, laid.Board.At(at).Species) {
			laid.Board.Put(at, junior.Piece{})
		}
	}
	unstick(&laid.Board, side)
	given.Start.Board = laid.Start(game.Nobody).Board
	return &given
}

// unstick brings a dinosaur to the front row if rocks shut in all that are left, which could lose the game at once.
func unstick(board *junior.Board, side game.Seat) {
	dinosaurs := slices.DeleteFunc(junior.Home(side), func(at game.Square) bool { return board.At(at).Empty() || board.At(at).Species == junior.Rock })
	for _, at := range dinosaurs {
		for next := range junior.Grid().Neighbours(at) {
			if !board.At(next).BelongsTo(side) {
				return
			}
		}
	}
	front := junior.FrontRow(side)
	if gap := slices.IndexFunc(board[front][:], junior.Piece.Empty); gap >= 0 && len(dinosaurs) > 0 {
		board.Swap(dinosaurs[0], game.Square{Col: int8(gap), Row: front})
	}
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	given := setupOf(setup)
	laid, err := given.Start.Lay(given.Rules.Pieces, junior.Adjacent, 0)
	if err != nil || !common.Unpicked(&laid) {
		return handicap.Handicap{}
	}
	var armies [2]junior.Army
	for at := range junior.Grid().Squares() {
		switch piece := laid.Board.At(at); {
		case piece.Empty():
		case !junior.InHome(piece.Side, at):
			return handicap.Handicap{}
		default:
			armies[piece.Side][piece.Species-1]++
		}
	}
	return handicap.Find(len(common.Sides), r.MostSteps(setup), func(h handicap.Handicap) bool {
		fewer := given.Rules.Pieces
		for _, species := range resting(given.Rules.Pieces, h.Steps) {
			fewer[species-1] = 0
		}
		return armies[h.For] == given.Rules.Pieces && armies[h.For.Opponent()] == fewer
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
