// Package four owns the rules of our game after Stratego 4: three or four armies carry their flags to a tower.
package four

import (
	"dinotable/game"
	"dinotable/internal/skirmish"
)

const (
	size     = 13
	armDepth = 3
	middle   = size / 2
)

var land = skirmish.NewLand(game.Grid{Cols: size, Rows: size}, func(at game.Square) skirmish.Ground {
	across, along := max(at.Col-middle, middle-at.Col), max(at.Row-middle, middle-at.Row)
	switch {
	case min(across, along) > middle-armDepth:
		return skirmish.Outside
	case max(across, along) == 0:
		return skirmish.Tower
	case max(across, along) == 1:
		return skirmish.Ring
	}
	return skirmish.Grass
})

// turned is where a side has what red has on a square. The seats sit clockwise.
func turned(side game.Seat, at game.Square) game.Square {
	for range side {
		at = game.Square{Col: at.Row, Row: size - 1 - at.Col}
	}
	return at
}

// Barracks is the square on which a side's recruits arrive.
func Barracks(side game.Seat) game.Square { return turned(side, game.Square{Col: middle, Row: 1}) }

// FlagPost is the square on which a side's flag begins.
func FlagPost(side game.Seat) game.Square { return turned(side, game.Square{Col: middle}) }

// Camp lists the squares on which a side sets up.
func (*Setup) Camp(_ *skirmish.Field, side game.Seat) (camp []game.Square) {
	for spot := range (game.Grid{Cols: size - 2*armDepth, Rows: armDepth}).Squares() {
		if at := turned(side, spot.Plus(game.Square{Col: armDepth})); at != Barracks(side) {
			camp = append(camp, at)
		}
	}
	return camp
}
