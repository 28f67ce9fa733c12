package magajaja

import (
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
)

// headStart is the scores that a handicap begins with.
func headStart(rules magajaja.Rules, h handicap.Handicap) []int {
	scores := make([]int, rules.Players)
	scores[h.For] = int(h.Steps)
	return scores
}

// MostSteps leaves the helped player at least one Legendary Egg to win.
func (room) MostSteps(rules game.Setup) handicap.Steps {
	return min(handicap.Steps(max(setupOf(rules).Rules.Goal-1, 0)), handicap.Most)
}

func (r room) HeadStart(setup game.Setup, _ game.Seed, h handicap.Handicap) game.Setup {
	given := *setupOf(setup)
	if h = h.Within(given.Rules.Players, r.MostSteps(setup)); h.None() {
		return setup
	}
	given.Start.Scores = headStart(given.Rules, h)
	return &given
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	given := setupOf(setup)
	return handicap.Find(given.Rules.Players, r.MostSteps(setup), func(h handicap.Handicap) bool {
		return slices.Equal(given.Start.Scores, headStart(given.Rules, h))
	})
}

func (r room) ExplainHandicap(setup game.Setup, h handicap.Handicap, _ settings.Numbering) handicap.Explanation {
	rules := setupOf(setup).Rules
	if h = h.Within(rules.Players, r.MostSteps(setup)); h.None() {
		return handicap.Even()
	}
	eggs := headStart(rules, h)[h.For]
	return handicap.Explanation{
		Picture: append(guide.Strip{guide.More}, slices.Repeat(guide.Strip{legendaryEgg}, eggs)...),
		Say: func(w words.Language, name words.Arg) string {
			return w.Say("magajaja.handicap.eggs", name, words.Count(eggs))
		},
	}
}
