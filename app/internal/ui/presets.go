package ui

import (
	"slices"

	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
)

// preset is a named set of house rules.
type preset struct {
	name  string
	icon  assets.Picture
	rules []string    // as KEY=VALUE; the rest are as printed
	help  record.Help // what it gives the people at the table
}

const printed = "Printed"

var presets = map[game.Kind][]preset{
	game.Quest: {
		{name: printed, icon: "ui-rules"},
		{name: "Little ones", icon: "egg-stolen", rules: []string{"meteorite=gentle"}, help: record.LastThree},
	},
	game.Triumph: {
		{name: printed, icon: "ui-rules"},
		{name: "Little ones", icon: "egg-stolen", rules: []string{"pterodactyl=always"}, help: record.AllSeen},
	},
	game.Magajaja: {
		{name: printed, icon: "ui-rules"},
		{name: "Little ones", icon: "egg-stolen", rules: []string{"eggs=remembered", "goal=3"}},
		{name: "Expert", icon: "egg-legendary", rules: []string{"eggs=by_homeland", "hands=hidden"}},
	},
	game.Classic: {
		{name: printed, icon: "ui-rules"},
		{name: "Duel", icon: "rank-spy", rules: []string{"army=duel"}},
		{name: "Barrage", icon: "rank-bomb", rules: []string{"army=barrage"}},
	},
}

// seating reports whether a house rule is set by the seats, and not by a preset.
func seating(rule record.HouseRule) bool { return rule.Key == "first" || rule.Key == "players" }

func (p preset) setup(kind game.Kind) game.Setup {
	rules := &record.Record{Setup: record.NewSetup(kind)}
	for _, rule := range p.rules {
		mustSet(rules, rule)
	}
	return rules.Setup
}

func sameRules(one, other game.Setup) bool {
	return slices.Equal(slices.DeleteFunc(record.HouseRules(one), seating), slices.DeleteFunc(record.HouseRules(other), seating))
}

// mustSet is for rules that the program itself has written.
func mustSet(file *record.Record, assignment string) {
	if err := file.Set(assignment); err != nil {
		panic(err)
	}
}
