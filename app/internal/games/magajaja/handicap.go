package magajaja

import (
	"reflect"
	"slices"
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// eggsFor is how many Legendary Eggs some steps give: one each, and a fifth of the goal each in a longer game.
func eggsFor(rules magajaja.Rules, steps handicap.Steps) int {
	const shares = 5
	return max(int(steps), int(steps)*rules.Goal/shares)
}

// scoresFor is the scores that a handicap begins with.
func scoresFor(rules magajaja.Rules, h handicap.Handicap) []int {
	scores := make([]int, rules.Players)
	scores[h.For] = eggsFor(rules, h.Steps)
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
	given.Start.Scores = scoresFor(given.Rules, h)
	return &given
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	given := setupOf(setup)
	return handicap.Find(given.Rules.Players, r.MostSteps(setup), func(h handicap.Handicap) bool {
		return reflect.DeepEqual(given.Start, magajaja.Start{Turn: given.Start.Turn, Scores: scoresFor(given.Rules, h)})
	})
}

func (r room) ExplainHandicap(setup game.Setup, h handicap.Handicap, _ settings.Numbering) handicap.Explanation {
	rules := setupOf(setup).Rules
	if h = h.Within(rules.Players, r.MostSteps(setup)); h.None() {
		return handicap.Even()
	}
	const mostDrawn = 4
	eggs := eggsFor(rules, h.Steps)
	picture := guide.Strip{guide.More, widgets.Badge{Text: strconv.Itoa(eggs), Fill: theme.White, Ink: theme.Outline}, legendaryEgg}
	if eggs <= mostDrawn {
		picture = append(guide.Strip{guide.More}, slices.Repeat(guide.Strip{legendaryEgg}, eggs)...)
	}
	return handicap.Explanation{
		Picture: picture,
		Say: func(w words.Language, name words.Arg) string {
			return w.Say("magajaja.handicap.eggs", name, words.Count(eggs))
		},
	}
}
