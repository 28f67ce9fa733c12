// Package classic owns the rules of classic Stratego, with its tournament
// rules, small armies and variants.
package classic

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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

// Army counts a side's pieces by rank.
type Army [Unknown]int

// FullArmy is the forty pieces in the box.
func FullArmy() Army {
	return Army{
		Marshal: 1, General: 1, Colonel: 2, Major: 3, Captain: 4, Lieutenant: 4,
		Sergeant: 4, Miner: 5, Scout: 8, Spy: 1, Bomb: 6, Flag: 1,
	}
}

// BarrageArmy is the eight pieces of Barrage.
func BarrageArmy() Army {
	return Army{Marshal: 1, General: 1, Miner: 1, Scout: 2, Spy: 1, Bomb: 1, Flag: 1}
}

// DuelArmy is the ten pieces of Duel.
func DuelArmy() Army {
	return Army{Marshal: 1, General: 1, Miner: 2, Scout: 2, Spy: 1, Bomb: 2, Flag: 1}
}

var namedArmies = map[string]Army{"classic": FullArmy(), "barrage": BarrageArmy(), "duel": DuelArmy()}

// Pieces lists the army one piece at a time, weakest first.
func (a Army) Pieces() []Rank {
	var pieces []Rank
	for rank, count := range a {
		pieces = append(pieces, slices.Repeat([]Rank{Rank(rank)}, count)...)
	}
	return pieces
}

func (a Army) check() error {
	const key = "rules.army"
	for rank, count := range a {
		if count < 0 || count > homeSquares {
			return game.Flaw{Name: "count", Limit: homeSquares}.At(key, "the count of %s is not from 0 to %d", Rank(rank).Code(), homeSquares)
		}
	}
	switch pieces := a.Pieces(); {
	case len(pieces) > homeSquares:
		return game.Flaw{Name: "crowded", Has: len(pieces), Limit: homeSquares}.At(key, "%d pieces do not fit on %d squares", len(pieces), homeSquares)
	case a[Flag] != 1:
		return game.Flaw{Name: "flags"}.At(key, "an army needs exactly one Flag (Fl = 1)")
	case !slices.ContainsFunc(pieces, Rank.Soldier):
		return game.Flaw{Name: "no_soldier"}.At(key, "an army needs a piece that can move")
	}
	return nil
}

// MarshalTOML writes the army's name, or else its counts by code.
func (a Army) MarshalTOML() ([]byte, error) {
	for name, named := range namedArmies {
		if a == named {
			return fmt.Appendf(nil, "%q", name), nil
		}
	}
	var counts []string
	for _, rank := range Ranks() {
		if a[rank] > 0 {
			counts = append(counts, fmt.Sprintf("%s = %d", rank.Code(), a[rank]))
		}
	}
	return fmt.Appendf(nil, "{ %s }", strings.Join(counts, ", ")), nil
}

// UnmarshalTOML reads an army's name, or a table of counts by code.
func (a *Army) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string:
		var name string
		if err := game.ParseWord(&name, []byte(value), slices.Sorted(maps.Keys(namedArmies))...); err != nil {
			return err
		}
		*a = namedArmies[name]
		return nil
	case map[string]any:
		return a.readCounts(value)
	}
	return errors.New(`write "classic", "barrage", "duel", or counts such as { Ma = 1, Sc = 3, Fl = 1 }`)
}

func (a *Army) readCounts(counts map[string]any) error {
	*a = Army{}
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		rank, err := parseRank(code)
		if err != nil {
			return err
		}
		count, whole := counts[code].(int64)
		if !whole {
			return fmt.Errorf("the count of %s must be a whole number", rank.Code())
		}
		if a[rank] != 0 {
			return fmt.Errorf("%s is counted twice", rank.Code())
		}
		a[rank] = int(count)
	}
	return nil
}
