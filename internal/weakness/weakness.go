// Package weakness owns what is plainly wrong with the way an army stands. The
// setup screen warns of it, and the dealer steers clear of it.
//
// An army may be only partly placed. Then nothing is held against it that the
// pieces still to come could mend.
package weakness

import (
	"slices"

	"dinotable/game"
)

// Kind names a weakness, as its message does.
type Kind string

// The kinds.
const (
	BoxedIn   Kind = "boxed_in"   // no soldier has a first move
	OpenFlag  Kind = "open_flag"  // nothing stands between the Flag and the field
	BareFlag  Kind = "bare_flag"  // no Bomb is beside it, though there are enough to seal it
	ShutLane  Kind = "shut_lane"  // the side's own Bombs close a way past the lakes
	WalledIn  Kind = "walled_in"  // pieces that can move can never leave home
	Sealed    Kind = "sealed"     // rocks cut every way to the back row
	FrontRock Kind = "front_rock" // a rock stands in the front row
)

// Illegal reports whether the rules refuse to begin with it.
func (k Kind) Illegal() bool { return k == BoxedIn || k == Sealed }

// Weakness is one kind, and the squares that it concerns.
type Weakness struct {
	Kind    Kind
	Squares []game.Square
}

// found leaves out the weaknesses that concern no square.
func found(all ...Weakness) []Weakness {
	return slices.DeleteFunc(all, func(w Weakness) bool { return len(w.Squares) == 0 })
}

func where(squares []game.Square, fits func(game.Square) bool) (fitting []game.Square) {
	for _, at := range squares {
		if fits(at) {
			fitting = append(fitting, at)
		}
	}
	return fitting
}

// flood lists the open squares that can be walked to from some entrances.
func flood(grid game.Grid, entrances []game.Square, open func(game.Square) bool) []game.Square {
	reached := where(entrances, open)
	for i := 0; i < len(reached); i++ {
		for next := range grid.Neighbours(reached[i]) {
			if open(next) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}
