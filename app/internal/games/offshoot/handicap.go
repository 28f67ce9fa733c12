package offshoot

import (
	"slices"

	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/internal/skirmish"
)

const twoSides = 2

func resting(flavour Flavour, steps handicap.Steps) []skirmish.Rank {
	return slices.Concat(flavour.SitOut()[:steps]...)
}

func without(army skirmish.Army, ranks []skirmish.Rank) skirmish.Army {
	for _, rank := range ranks {
		army[rank] = 0
	}
	return army
}

// MostSteps is the same under any house rules, since none changes the army.
func (r Room) MostSteps(game.Setup) handicap.Steps { return handicap.Steps(len(r.Flavour.SitOut())) }

// HeadStart takes whole ranks out of the other side's army.
func (r Room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	opening, err := skirmish.Opening(setup, seed)
	if h = h.Within(twoSides, r.MostSteps(setup)); h.None() || err != nil {
		return setup
	}
	out := resting(r.Flavour, h.Steps)
	for at := range opening.Pieces(h.For.Opponent()) {
		if slices.Contains(out, opening.Board.At(at).Rank) {
			opening.Board.Put(at, skirmish.Piece{})
		}
	}
	return setupOf(setup).Staged(&opening.Field, opening.Turn)
}

// InCamp is how a setup begins, if every piece then stands where its side sets up.
func InCamp(setup game.Setup) (_ skirmish.View, all bool) {
	opening, err := skirmish.Opening(setup, 0)
	for side := range game.Seat(opening.Seats) {
		camp := setupOf(setup).Camp(&opening.Field, side)
		for at := range opening.Pieces(side) {
			if !slices.Contains(camp, at) {
				return opening, false
			}
		}
	}
	return opening, err == nil
}

// HandicapIn goes by the ranks that are missing.
func (r Room) HandicapIn(setup game.Setup) handicap.Handicap {
	opening, fresh := InCamp(setup)
	return handicap.Find(twoSides, r.MostSteps(setup), func(h handicap.Handicap) bool {
		return fresh && opening.Absent[h.For] == 0 && opening.Census(h.For.Opponent()) == without(opening.Army, resting(r.Flavour, h.Steps))
	})
}

// ExplainHandicap names the pieces that sit out.
func (r Room) ExplainHandicap(rules game.Setup, h handicap.Handicap, numbering settings.Numbering) handicap.Explanation {
	if h = h.Within(twoSides, r.MostSteps(rules)); h.None() {
		return handicap.Even()
	}
	army, look := setupOf(rules).Bare(0).Army, Looks(r.Flavour, h.For.Opponent(), numbering)
	var kinds []handicap.Resting
	for _, rank := range resting(r.Flavour, h.Steps) {
		kinds = append(kinds, handicap.Resting{Noun: r.Flavour.Noun(rank), Look: look(rank), Count: int(army[rank])})
	}
	return handicap.SitOut(kinds)
}

// losses is a side's, with those that sit out by their ranks: a head start is no secret. A view does not tell of one, so this goes by the count.
func losses(flavour Flavour, view *skirmish.View, side game.Seat) skirmish.Army {
	lost := view.Lost[side]
	if view.Absent[side] == 0 || view.Seats != twoSides || view.Absent[side.Opponent()] != 0 {
		return lost
	}
	standing := view.Census(side)
	known := func(rank skirmish.Rank) bool { return standing[rank]+lost[rank] > 0 }
	for steps := range flavour.SitOut() {
		out := resting(flavour, handicap.Steps(steps+1))
		if view.Army.Size()-without(view.Army, out).Size() != view.Absent[side] || slices.ContainsFunc(out, known) {
			continue
		}
		for _, rank := range out {
			lost[rank] = view.Army[rank]
			lost[skirmish.Unknown] -= view.Army[rank]
		}
	}
	return lost
}
