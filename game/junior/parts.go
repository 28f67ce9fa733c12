// Package junior owns what Quest and Triumph share: the dinosaurs, the eggs,
// the board and how a game of either is set up.
package junior

import (
	"slices"
	"strconv"

	"dinotable/game"
)

// The two sides.
const (
	Orange game.Seat = iota
	Purple
)

// SeatNames spells the sides as files and commands do.
func SeatNames() []string { return []string{"orange", "purple"} }

// Colour is a side as a file names it.
type Colour string

// UnmarshalText reads "orange" or "purple".
func (c *Colour) UnmarshalText(text []byte) error { return game.ParseWord(c, text, "orange", "purple") }

// ColourOf names a side, and is empty for Nobody.
func ColourOf(side game.Seat) Colour {
	return map[game.Seat]Colour{Orange: "orange", Purple: "purple"}[side]
}

// Species is what a piece shows. A dinosaur's value is its strength.
type Species uint8

// The pieces, weakest dinosaur first.
const (
	None Species = iota // an empty square
	Pterodactyl
	Parasaurolophus
	Triceratops
	Stegosaurus
	Brontosaurus
	Tyrannosaurus
	Rock
	Unknown // a piece that the viewer has not seen
)

func (s Species) String() string {
	return [...]string{
		"nothing", "Pterodactyl", "Parasaurolophus", "Triceratops", "Stegosaurus", "Brontosaurus", "T. rex", "rock", "hidden piece",
	}[s]
}

// Code is the species as diagrams and pieces show it: 1 to 6, or X.
func (s Species) Code() string { return ".123456X?"[s : s+1] }

// Piece is what stands on a square.
type Piece struct {
	Side    game.Seat
	Species Species
	Seen    bool // it has been shown to both players
	Moved   bool
	Origin  game.Square // where it started, in a game in which pieces move
}

// Empty reports whether there is no piece.
func (p Piece) Empty() bool { return p.Species == None }

// BelongsTo reports whether there is a piece, and it is this side's.
func (p Piece) BelongsTo(side game.Seat) bool { return !p.Empty() && p.Side == side }

func (p Piece) cell() string {
	if p.Empty() {
		return "."
	}
	return "op"[p.Side:p.Side+1] + p.Species.Code()
}

// Army counts a side's pieces: the dinosaurs by strength, then the rocks.
type Army [7]int

// BoxArmy is the army in the box.
func BoxArmy() Army { return Army{1, 4, 4, 3, 1, 1, 2} }

// Count says how many of a species the army has.
func (a Army) Count(s Species) int { return a[s-1] }

func (a Army) check() error {
	const key, squares, mostRocks = "rules.pieces", Cols * homeRows, (Cols - 1) * homeRows
	total := 0
	for _, count := range a {
		if count < 0 || count > squares {
			return game.Flaw{Name: "count", Limit: squares}.At(key, "a count of %d is not from 0 to %d", count, squares)
		}
		total += count
	}
	if total != squares {
		return game.Flaw{Name: "total", Has: total, Limit: squares}.At(key, "the counts add up to %d; they must make %d", total, squares)
	}
	if a.Count(Rock) > mostRocks {
		return game.Flaw{Name: "rocks", Limit: mostRocks}.At(key, "more than %d rocks always seal off the back row", mostRocks)
	}
	return nil
}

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
		return 0, RuleEggGone.Refuse("That egg is gone. Pick another one.")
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
