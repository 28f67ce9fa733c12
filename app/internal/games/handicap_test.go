package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// oddRules are house rules that strain a handicap, each with the steps that it has room for.
var oddRules = map[game.Kind]map[string]handicap.Steps{
	game.Quest: {
		"pieces = [0, 0, 4, 0, 0, 0, 12]": 3, `exposed = "straight"`: 3, `meteorite = "rearrange"`: 3,
	},
	game.Triumph: {
		"pieces = [0, 0, 0, 0, 0, 16, 0]":                   0,
		"pieces = [1, 0, 0, 0, 0, 6, 9]\nstuck = \"lose\"":  1,
		"pieces = [1, 1, 0, 0, 1, 5, 8]\nstuck = \"lose\"":  3,
		"pieces = [8, 4, 4, 0, 0, 0, 0]\nquiet_limit = 100": 2,
	},
	game.Magajaja: {
		"goal = 1": 0, "goal = 2": 1, "goal = 3\nplayers = 3": 2, "goal = 6\nplayers = 4": 3, "goal = 12": 3,
	},
	game.Electronic: {"mines = 0": 3, "mines = 12": 3},
	game.Four:       {"tower_key = 0": 0, "tower_key = 1": 1, "tower_key = 2\nplayers = 3": 2, "tower_key = 4": 3, "tower_key = 12": 3},
	game.Legends:    {"powers = false": 3},
	game.Classic: {
		"army = { Ma = 1, Fl = 1 }":                         0,
		"army = { Mi = 5, Bo = 3, Fl = 1 }":                 0,
		"army = { Ca = 2, Sc = 3, Fl = 1 }":                 1,
		"army = { Ma = 8, Sc = 1, Bo = 30, Fl = 1 }":        1,
		"army = { Ma = 1, Sp = 1, Mi = 1, Fl = 1 }":         2,
		"army = { Li = 9, Se = 9, Sc = 9, Mi = 9, Fl = 1 }": 3,
	},
}

func houseRules(t *testing.T, kind game.Kind, text string) game.Setup {
	t.Helper()
	file, err := record.Parse("rules.toml", fmt.Appendf(nil, "game = %q\n[rules]\n%s\n", kind, text))
	require.NoError(t, err)
	return file.Setup
}

// eachHandicap visits every handicap that there is room for, under each preset and each odd rule.
func eachHandicap(t *testing.T, check func(*testing.T, edition.Edition, game.Setup, handicap.Handicap)) {
	t.Helper()
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		var all []game.Setup
		for _, named := range preset.BuiltIn(of) {
			all = append(all, named.Rules)
		}
		for text := range oddRules[of.Kind()] {
			all = append(all, houseRules(t, of.Kind(), text))
		}
		for _, rules := range all {
			for seat := range rules.SeatNames() {
				for steps := range of.MostSteps(rules) {
					check(t, of, rules, handicap.Handicap{For: game.Seat(seat), Steps: steps + 1})
				}
			}
		}
	})
}

func TestAHandicapBeginsAnOpenGameAndIsFoundAgainInItsSave(t *testing.T) {
	eachHandicap(t, func(t *testing.T, of edition.Edition, rules game.Setup, h handicap.Handicap) {
		for seed := range game.Seed(8) {
			dealt := &record.Record{Setup: of.Deal(rules, seed), Seed: seed}
			before := string(dealt.Marshal())
			saved := (&record.Record{Setup: of.HeadStart(dealt.Setup, seed, h), Seed: seed}).Marshal()
			require.Equal(t, before, string(dealt.Marshal()), "the dealt setup is left as it was")
			require.Zero(t, of.HandicapIn(dealt.Setup))
			require.Equal(t, strings.Contains(before, "format = 1\n"), strings.Contains(string(saved), "format = 1\n"), "it needs no later format")

			read, err := record.Parse("save.toml", saved)
			require.NoError(t, err)
			require.Equal(t, h, of.HandicapIn(read.Setup), "%s", saved)
			opening, err := read.Setup.Begin(read.Seed)
			require.NoError(t, err)
			require.False(t, opening.Status().Over(), "%s", saved)
			next, _, err := opening.Apply(opening.View(opening.Status().Turn).Legal()[0])
			require.NoError(t, err)
			require.False(t, next.Status().Over(), "%s", saved)
			if option := of.Box().Option; option != nil {
				require.False(t, option.Taken(read.Setup), "a rematch would ask for what nobody chose")
			}
		}
	})
}

func TestEachStepOfAHandicapIsExplained(t *testing.T) {
	name := words.Text("Name", "Mia")
	eachHandicap(t, func(t *testing.T, of edition.Edition, rules game.Setup, h handicap.Handicap) {
		told := of.ExplainHandicap(rules, h, settings.Vintage)
		less := of.ExplainHandicap(rules, handicap.Handicap{For: h.For, Steps: h.Steps - 1}, settings.Vintage)
		assert.NotEqual(t, less.Picture, told.Picture)
		assert.LessOrEqual(t, len(told.Picture), 5)
		assert.Subset(t, told.SitOut, less.SitOut)
		assert.Contains(t, told.Say(words.English, name), "Mia")
		worded(t, func(w words.Language) string { return told.Say(w, name) })
		worded(t, func(w words.Language) string { return less.Say(w, name) })
	})
}

func TestStepsThatTheRulesHaveNoRoomForPlayAsTheMost(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		for text, most := range oddRules[of.Kind()] {
			rules := houseRules(t, of.Kind(), text)
			assert.Equal(t, most, of.MostSteps(rules), text)
			given := of.HeadStart(of.Deal(rules, 1), 1, handicap.Handicap{Steps: handicap.Most + 1})
			assert.Equal(t, handicap.Handicap{Steps: most}, of.HandicapIn(given), text)
		}
	})
}

func TestNoHandicapChangesNothing(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		dealt := of.Deal(record.NewSetup(of.Kind()), 1)
		for _, h := range []handicap.Handicap{{}, {For: game.Nobody, Steps: 1}, {For: 4, Steps: 1}} {
			assert.Equal(t, dealt, of.HeadStart(dealt, 1, h))
			assert.Equal(t, handicap.Even().Picture, of.ExplainHandicap(dealt, h, settings.Vintage).Picture)
		}
	})
}

func TestNoLessonIsTakenForAHandicap(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		for _, taught := range lesson.BuiltIn(of) {
			assert.Zero(t, of.HandicapIn(taught.File.Setup), taught.File.Title)
		}
	})
}
