package four

import (
	"strconv"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// SitOut is nobody: with three rivals, a head start is stars towards the key.
func (meadow) SitOut() [][]skirmish.Rank { return nil }

// MostSteps has the last step give the key itself.
func (room) MostSteps(rules game.Setup) handicap.Steps {
	return min(handicap.Steps(rulesOf(rules).TowerKey), handicap.Most)
}

func (r room) starsFor(rules game.Setup, h handicap.Handicap) (stars [skirmish.MostSeats]int) {
	stars[h.For] = rulesOf(rules).TowerKey * int(h.Steps) / int(r.MostSteps(rules))
	return stars
}

func (r room) HeadStart(setup game.Setup, seed game.Seed, h handicap.Handicap) game.Setup {
	opening, err := skirmish.Opening(setup, seed)
	if h = h.Within(opening.Seats, r.MostSteps(setup)); h.None() || err != nil {
		return setup
	}
	opening.Wins = r.starsFor(setup, h)
	return setup.(skirmish.Setup).Staged(&opening.Field, opening.Turn)
}

func (r room) HandicapIn(setup game.Setup) handicap.Handicap {
	opening, fresh := offshoot.InCamp(setup)
	return handicap.Find(opening.Seats, r.MostSteps(setup), func(h handicap.Handicap) bool {
		return fresh && opening.Absent == [skirmish.MostSeats]int{} && opening.Wins == r.starsFor(setup, h)
	})
}

func (r room) ExplainHandicap(rules game.Setup, h handicap.Handicap, _ settings.Numbering) handicap.Explanation {
	if h = h.Within(len(rules.SeatNames()), r.MostSteps(rules)); h.None() {
		return handicap.Even()
	}
	stars := r.starsFor(rules, h)[h.For]
	if stars == rulesOf(rules).TowerKey {
		return handicap.Explanation{
			Picture: guide.Strip{guide.More, key},
			Say:     func(w words.Language, name words.Arg) string { return w.Say("four.handicap.key", name) },
		}
	}
	return handicap.Explanation{
		Picture: guide.Strip{guide.More, widgets.Badge{Text: strconv.Itoa(stars), Fill: theme.White, Ink: theme.Outline}, star(theme.Sun)},
		Say: func(w words.Language, name words.Arg) string {
			return w.Say("four.handicap.stars", name, words.Count(stars))
		},
	}
}
