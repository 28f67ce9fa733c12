package junior

import (
	"slices"
	"strconv"

	"dinotable/game"
)

// Egg is what a volcano hides.
type Egg string

// The eggs.
const (
	NoEgg     Egg = ""
	Stolen    Egg = "stolen"
	Nest      Egg = "nest"
	Meteorite Egg = "meteorite"
	HiddenEgg Egg = "hidden" // in a view: still there, and not known
)

// UnmarshalText reads an egg's name, or "" for one already removed.
func (e *Egg) UnmarshalText(text []byte) error {
	return game.ParseWord(e, text, Stolen, Nest, Meteorite, NoEgg)
}

// Volcano numbers a side's volcanos from 0, on the a-file side.
type Volcano int

// Action writes the pick of this volcano's egg as "egg 2".
func (v Volcano) Action() game.Action { return game.Action("egg " + strconv.Itoa(int(v)+1)) }

// Eggs holds one side's three volcanos.
type Eggs [3]Egg

// Remaining lists the volcanos that still hold an egg.
func (e Eggs) Remaining() []Volcano {
	var volcanos []Volcano
	for i, egg := range e {
		if egg != NoEgg {
			volcanos = append(volcanos, Volcano(i))
		}
	}
	return volcanos
}

// RuleEggGone refuses the pick of an egg that has been removed.
const RuleEggGone game.Rule = "egg_gone"

// Choose reads the number in "egg 2" and checks that its egg is still there.
func (e Eggs) Choose(word string) (Volcano, error) {
	index := slices.Index([]string{"1", "2", "3"}, word)
	if index < 0 {
		return 0, game.RuleNotation.Refuse("The eggs are numbered 1, 2 and 3.")
	}
	if e[index] == NoEgg {
		return 0, RuleEggGone.Refuse("That egg is gone. Pick another.")
	}
	return Volcano(index), nil
}

// ReasonStolenEgg ends a game of Quest or Triumph with a winner.
const ReasonStolenEgg game.Reason = "stolen_egg"

// Picked is the event of a player opening one of the opponent's eggs.
type Picked struct {
	By      game.Seat
	Volcano Volcano
	Egg     Egg
}

// SeenBy tells everyone.
func (e Picked) SeenBy(game.Seat) game.Event { return e }
