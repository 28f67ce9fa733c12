// Package roster owns the two tables of games: each game's setup, which record
// fills, and its computer player, which bot fills. Games are added from init
// functions, as the tables have no lock.
package roster

import (
	"fmt"
	"slices"

	"dinotable/game"
)

// Setups holds the games that files can name.
var Setups SetupList

// SetupList has, for each game, the function that returns its default rules.
type SetupList []func() game.Setup

// Add lists a game under its Kind. Its setup must point to a struct whose
// Rules and Start are structs with toml tags.
func (l *SetupList) Add(defaults func() game.Setup) { *l = append(*l, defaults) }

// Kinds lists the games in the order in which they were added.
func (l SetupList) Kinds() (kinds []game.Kind) {
	for _, defaults := range l {
		kinds = append(kinds, defaults().Kind())
	}
	return kinds
}

// New returns a game's default rules, with everything left to be dealt.
func (l SetupList) New(kind game.Kind) (game.Setup, error) {
	if i := slices.Index(l.Kinds(), kind); i >= 0 {
		return l[i](), nil
	}
	return nil, fmt.Errorf("the game %.40q is not known", kind)
}

// Kind is a game.Kind that a file or a flag may spell as any game in Setups.
type Kind game.Kind

// UnmarshalText reads a game's name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error {
	return game.ParseWord((*game.Kind)(k), text, Setups.Kinds()...)
}
