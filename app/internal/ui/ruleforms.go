package ui

import (
	"slices"
	"strconv"

	"dinotable/assets"
	"dinotable/game"
)

// ruleForm is how the editor offers one house rule.
type ruleForm struct {
	icon    assets.Picture
	title   string
	says    string
	choices []choice[string] // each value as TOML
	step    int              // of a number that has no choices
	counts  bool             // the pieces can be counted out one by one
}

// describe puts a value into words.
func (r ruleForm) describe(value string) string {
	index := slices.IndexFunc(r.choices, func(c choice[string]) bool { return c.value == value })
	switch {
	case index >= 0:
		return r.choices[index].text
	case r.counts:
		return "Our own"
	case value == "0":
		return "Off"
	}
	return value
}

// spelt pairs each word of a file with its text on a button.
func spelt(pairs ...string) (choices []choice[string]) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, choice[string]{strconv.Quote(pair[0]), pair[1]})
	}
	return choices
}

var noYes = []choice[string]{{"false", "No"}, {"true", "Yes"}}

// ruleForms is by key, or by game and key where two games differ.
var ruleForms = map[string]ruleForm{
	"first":         {icon: "rank-flag", title: "Who starts", says: "The side that takes the first turn.", choices: spelt("orange", "Orange", "purple", "Purple")},
	"classic first": {icon: "rank-flag", title: "Who starts", says: "The side that takes the first turn.", choices: spelt("red", "Red", "blue", "Blue")},
	"quiet_limit":   {icon: "ui-resign", title: "Draw after quiet turns", says: "So many turns with no battle end the game.", step: 25},
	"pieces": {
		icon: "stegosaurus", title: "The pieces", says: "How many of each dinosaur, and how many rocks.",
		choices: []choice[string]{{"[1, 4, 4, 3, 1, 1, 2]", "The box"}}, counts: true,
	},

	"exposed": {icon: "hand", title: "Within reach", says: "Which pieces a gap lets you turn over.", choices: spelt("adjacent", "Any beside it", "straight", "Straight behind")},
	"meteorite": {
		icon: "egg-meteorite", title: "The meteorite", says: "What happens to the dinosaurs you had removed.",
		choices: spelt("restore", "They return", "rearrange", "Rearranged", "gentle", "Nothing"),
	},
	"match_again": {icon: "ui-again", title: "Go again", says: "A match earns another turn.", choices: noYes},

	"pterodactyl": {icon: "pterodactyl", title: "Pterodactyls", says: "When they beat the T. rex.", choices: spelt("attacking", "Attacking", "always", "Always")},
	"stuck":       {icon: "rock", title: "Stuck", says: "What happens to a player who cannot act.", choices: spelt("skip", "Skips a turn", "lose", "Loses")},

	"players": {icon: "avatar-fox", title: "Players", says: "How many sit at the table.", choices: []choice[string]{{"2", "2"}, {"3", "3"}, {"4", "4"}}},
	"goal":    {icon: "egg-legendary", title: "The goal", says: "Legendary Eggs that win the game.", step: 1},
	"eggs": {
		icon: "egg-yellow", title: "Egg colours", says: "Expert: another colour on each token.",
		choices: spelt("hidden", "Hidden", "remembered", "Once seen", "shown", "Shown", "by_homeland", "Expert"),
	},
	"mismatch": {icon: "egg-dark", title: "The wrong colour", says: "What an egg does when it does not match.", choices: spelt("stay", "Stays", "fly", "Flies off")},
	"hands":    {icon: "card-back", title: "Hands", says: "Whether players see each other's cards.", choices: spelt("open", "Open", "hidden", "Hidden")},

	"army": {
		icon: "rank-marshal", title: "The army", says: "Forty pieces, eight, ten, or your own.",
		choices: spelt("classic", "Classic", "barrage", "Barrage", "duel", "Duel"), counts: true,
	},
	"two_squares": {
		icon: "ui-mirror", title: "Two squares", says: "Turns in a row that a piece may go to and fro.",
		choices: []choice[string]{{"0", "Off"}, {"2", "2"}, {"3", "3"}, {"5", "5"}},
	},
	"more_squares":        {icon: "ui-again", title: "No endless chase", says: "A chaser may not repeat a position.", choices: noYes},
	"scout_strike":        {icon: "rank-scout", title: "Scouts strike", says: "A Scout may attack at the end of a run.", choices: noYes},
	"aggressor_advantage": {icon: "fx-clash", title: "Attacker's advantage", says: "The attacker wins a tie.", choices: noYes},
	"silent_defense":      {icon: "ui-eye-shut", title: "Silent defence", says: "A battle shows only the attacker.", choices: noYes},
	"rescue":              {icon: "ui-plus", title: "Rescue", says: "Reaching the far row brings a soldier back.", choices: noYes},
	"single_use_bombs":    {icon: "rank-bomb", title: "Single-use Bombs", says: "A Bomb leaves with its victim.", choices: noYes},
}

func formOf(kind game.Kind, key string) ruleForm {
	if form, differs := ruleForms[string(kind)+" "+key]; differs {
		return form
	}
	return ruleForms[key]
}
