package roster

import (
	"slices"
	"strconv"
)

// Style is a way of playing that a child notices.
type Style string

// The styles.
const (
	Playful  Style = "playful"  // wanders, and forgets what it has seen
	Bold     Style = "bold"     // marches on, and attacks what it meets
	Careful  Style = "careful"  // stays at home, and attacks when it is sure
	Bluffer  Style = "bluffer"  // chases strong pieces with weak ones
	Ambusher Style = "ambusher" // keeps its best pieces hidden until something walks up
	Gambler  Style = "gambler"  // tries pieces that have never moved
	Steady   Style = "steady"   // has no leaning
	Champion Style = "champion" // plays as well as it can
)

// Rung is one step of a game's ladder.
type Rung struct {
	Style  Style
	Rating int   // on Elo's scale, from the measured scores between neighbours
	Named  Level // the named level that plays as this rung, if one does
}

// Ladder lists a game's rungs, weakest first. Each named level is on one of them.
type Ladder []Rung

// Index finds a named level, or a rung by its number from 1. A number above the top is the top.
func (l Ladder) Index(level Level) int {
	if number, err := strconv.Atoi(string(level)); err == nil {
		return min(max(number, 1), len(l)) - 1
	}
	if i := slices.IndexFunc(l, func(rung Rung) bool { return rung.Named == level }); i >= 0 {
		return i
	}
	return len(l) - 1
}
