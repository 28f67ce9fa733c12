package preset

import (
	"slices"

	"dinotable/game"
	"dinotable/game/record"
)

// Chosen lists a setup's house rules, but for those that the seats set.
func Chosen(setup game.Setup) []record.HouseRule {
	return slices.DeleteFunc(record.HouseRules(setup), func(rule record.HouseRule) bool { return rule.Key == "first" || rule.Key == "players" })
}

// Fits reports whether a setup is played under the preset, whoever sits where.
func (p Preset) Fits(setup game.Setup) bool { return slices.Equal(Chosen(p.Rules), Chosen(setup)) }
