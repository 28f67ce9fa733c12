package guide

import (
	"strconv"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

// RuleTitle names a house rule by its key.
func RuleTitle(w words.Language, key string) string {
	return w.Say(words.Key("rule." + key + ".title"))
}

// RuleAbout says in a line what a house rule decides.
func RuleAbout(w words.Language, key string) string {
	return w.Say(words.Key("rule." + key + ".about"))
}

// BoxPieces is the box's own army, as a value of the house rule "pieces".
const BoxPieces = "[1, 4, 4, 3, 1, 1, 2]"

// RuleValue words one value of a house rule, which is given as TOML.
func RuleValue(w words.Language, key, value string) string {
	if word, err := strconv.Unquote(value); err == nil {
		return w.Say(words.Key("rule." + key + "." + word))
	}
	switch {
	case value == "true":
		return w.Say("rule.yes")
	case value == "false":
		return w.Say("rule.no")
	case value == "0":
		return w.Say("rule.off")
	case value == BoxPieces:
		return w.Say("rule.pieces.box")
	case strings.ContainsAny(value, "[{"):
		return w.Say("rule.own")
	}
	return value
}

// ChangedRules has a short sentence for each way in which a setup differs from the printed rules.
func ChangedRules(w words.Language, setup game.Setup) (sentences []string) {
	for _, rule := range record.HouseRules(setup) {
		if rule.Value != rule.Default {
			sentences = append(sentences,
				w.Say("rule.changed", words.Text("Rule", RuleTitle(w, rule.Key)), words.Text("Value", RuleValue(w, rule.Key, rule.Value))))
		}
	}
	if own, ok := setup.(*magajaja.Setup); ok && own.Map != nil {
		sentences = append(sentences, w.Say("rule.own_island"))
	}
	return sentences
}
