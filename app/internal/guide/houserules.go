package guide

import (
	"strconv"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Form is how a house rule is offered.
type Form struct {
	Icon   assets.Picture
	Values []string // as TOML
	Step   int      // of a number that has no values to choose from
	// Counts lists the pieces of an army that can be counted out one by one.
	Counts func(game.Setup, settings.Numbering) []Count
}

// Count is how many there are of one piece, within a setup.
type Count struct {
	Noun  words.Noun
	Piece widgets.Piece
	Count *int
}

// Switch is the form of a rule that is on or off.
func Switch(icon assets.Picture) Form { return Form{Icon: icon, Values: []string{"false", "true"}} }

// OneOf is the form of a rule that is one of some words.
func OneOf(icon assets.Picture, choices ...string) Form {
	form := Form{Icon: icon}
	for _, choice := range choices {
		form.Values = append(form.Values, strconv.Quote(choice))
	}
	return form
}

// Extra is a part of a setup's house rules that is a file of its own, such as a map.
type Extra struct {
	// Note tells that the family has its own, and is empty while it has not.
	Note words.Key
	// CopyTo gives it to other rules of the same game.
	CopyTo func(game.Setup)
	Card   func(words.Language, Files) Card
}

// Files is how a card reaches the disk.
type Files interface {
	// Import asks for a file, and says in a message's {{.Why}} if it cannot be read.
	Import(failure words.Key, read func(path string) error)
	Export(name string, data []byte)
}

// Card is one rule and its choices, on the screen of house rules.
type Card struct {
	Icon         assets.Picture
	Title, About string
	Buttons      []widgets.Button // one with no name is only a number to read
	Printed      widgets.SpotName // the choice that the rulebook makes
}

// RuleTitle names a house rule by its key.
func RuleTitle(w words.Language, key string) string {
	return w.Say(words.Key("rule." + key + ".title"))
}

// RuleAbout says in a line what a house rule decides.
func RuleAbout(w words.Language, key string) string {
	return w.Say(words.Key("rule." + key + ".about"))
}

// RuleValue words one value of a house rule, which is given as TOML.
func RuleValue(w words.Language, rule record.HouseRule, value string) string {
	if word, err := strconv.Unquote(value); err == nil {
		return w.Say(words.Key("rule." + rule.Key + "." + word))
	}
	switch {
	case value == "true":
		return w.Say("rule.yes")
	case value == "false":
		return w.Say("rule.no")
	case value == "0":
		return w.Say("rule.off")
	case value == rule.Default && strings.HasPrefix(value, "["):
		return w.Say("rule.pieces.box")
	case strings.ContainsAny(value, "[{"):
		return w.Say("rule.own")
	}
	return value
}

// ChangedRules has a short sentence for each way in which a setup differs from the printed rules.
func ChangedRules(rules Game, w words.Language, setup game.Setup) string {
	var sentences []string
	for _, rule := range record.HouseRules(setup) {
		if rule.Value != rule.Default {
			sentences = append(sentences,
				w.Say("rule.changed", words.Text("Rule", RuleTitle(w, rule.Key)), words.Text("Value", RuleValue(w, rule, rule.Value))))
		}
	}
	if note := rules.Extra(setup).Note; note != "" {
		sentences = append(sentences, w.Say(note))
	}
	return strings.Join(sentences, " ")
}
