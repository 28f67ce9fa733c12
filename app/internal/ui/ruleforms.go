package ui

import (
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/assets"
	"dinotable/game"
)

// ruleForm is how the editor offers one house rule. Package guide has its words.
type ruleForm struct {
	icon   assets.Picture
	values []string // as TOML
	step   int      // of a number that has no values to choose from
	counts bool     // the pieces can be counted out one by one
}

func quoted(values ...string) []string {
	for i, value := range values {
		values[i] = strconv.Quote(value)
	}
	return values
}

var noYes = []string{"false", "true"}

// ruleForms is by key, or by game and key where two games differ.
var ruleForms = map[string]ruleForm{
	"first":         {icon: "rank-flag", values: quoted("orange", "purple")},
	"classic first": {icon: "rank-flag", values: quoted("red", "blue")},
	"quiet_limit":   {icon: "ui-resign", step: 25},
	"pieces":        {icon: "stegosaurus", values: []string{guide.BoxPieces}, counts: true},

	"exposed":     {icon: "hand", values: quoted("adjacent", "straight")},
	"meteorite":   {icon: "egg-meteorite", values: quoted("restore", "rearrange", "gentle")},
	"match_again": {icon: "ui-again", values: noYes},

	"pterodactyl": {icon: "pterodactyl", values: quoted("attacking", "always")},
	"stuck":       {icon: "rock", values: quoted("skip", "lose")},

	"players":  {icon: "avatar-fox", values: []string{"2", "3", "4"}},
	"goal":     {icon: "egg-legendary", step: 1},
	"eggs":     {icon: "egg-yellow", values: quoted("hidden", "remembered", "shown", "by_homeland")},
	"mismatch": {icon: "egg-dark", values: quoted("stay", "fly")},
	"hands":    {icon: "card-back", values: quoted("open", "hidden")},

	"army":                {icon: "rank-marshal", values: quoted("classic", "barrage", "duel"), counts: true},
	"two_squares":         {icon: "ui-mirror", values: []string{"0", "2", "3", "5"}},
	"more_squares":        {icon: "ui-again", values: noYes},
	"scout_strike":        {icon: "rank-scout", values: noYes},
	"aggressor_advantage": {icon: "fx-clash", values: noYes},
	"silent_defense":      {icon: "ui-eye-shut", values: noYes},
	"rescue":              {icon: "ui-plus", values: noYes},
	"single_use_bombs":    {icon: "rank-bomb", values: noYes},
}

func formOf(kind game.Kind, key string) ruleForm {
	if form, differs := ruleForms[string(kind)+" "+key]; differs {
		return form
	}
	return ruleForms[key]
}
