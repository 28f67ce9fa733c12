// Package classic owns the rules of classic Stratego, with its tournament
// rules, small armies and variants.
package classic

import (
	"fmt"
	"slices"

	"dinotable/game"
)

// Rank is what a piece is. Among soldiers, the greater value is the stronger.
type Rank uint8

// The ranks.
const (
	None Rank = iota // an empty square
	Spy
	Scout
	Miner
	Sergeant
	Lieutenant
	Captain
	Major
	Colonel
	General
	Marshal
	Bomb
	Flag
	Unknown // a piece that the viewer has not seen
)

// Ranks lists the twelve ranks as a rulebook does: strongest first, then Bomb and Flag.
func Ranks() []Rank {
	return []Rank{Marshal, General, Colonel, Major, Captain, Lieutenant, Sergeant, Miner, Scout, Spy, Bomb, Flag}
}

func (r Rank) String() string {
	return [...]string{
		"nothing", "Spy", "Scout", "Miner", "Sergeant", "Lieutenant", "Captain",
		"Major", "Colonel", "General", "Marshal", "Bomb", "Flag", "hidden piece",
	}[r]
}

var codes = []string{"", "Sp", "Sc", "Mi", "Se", "Li", "Ca", "Mj", "Co", "Ge", "Ma", "Bo", "Fl", "??"}

// Code is the rank as files write it, such as "Ma".
func (r Rank) Code() string { return codes[r] }

// Soldier reports whether pieces of this rank move.
func (r Rank) Soldier() bool { return r >= Spy && r <= Marshal }

// Reach is how many squares a piece of this rank may go in one move.
func (r Rank) Reach() int {
	switch {
	case r == Scout:
		return Size - 1
	case r.Soldier():
		return 1
	}
	return 0
}

func parseRank(text string) (Rank, error) {
	var code string
	if err := game.ParseWord(&code, []byte(text), codes[Spy:Unknown]...); err != nil {
		return None, fmt.Errorf("the rank %w", err)
	}
	return Rank(slices.Index(codes, code)), nil
}
