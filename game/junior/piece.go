// Package junior owns what Quest and Triumph share: the dinosaurs, the eggs,
// the board and how a game of either is set up.
package junior

import "dinotable/game"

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
