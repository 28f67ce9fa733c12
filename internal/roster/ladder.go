package roster

import (
	"cmp"
	"slices"
	"strconv"

	"dinotable/game"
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
	if number, _ := strconv.Atoi(string(level)); number > 0 {
		return min(number, len(l)) - 1
	}
	if i := slices.IndexFunc(l, func(rung Rung) bool { return rung.Named == level }); i >= 0 && level != "" {
		return i
	}
	return len(l) - 1
}

// Level is how files name a rung: by its level's name, which any release reads, or else by its number.
func (l Ladder) Level(index int) Level { return cmp.Or(l[index].Named, Level(strconv.Itoa(index+1))) }

// plain is the ladder of a game that has only the named levels.
var plain = Ladder{{Playful, 400, Hatchling}, {Bold, 550, Easy}, {Steady, 700, Medium}, {Champion, 850, Hard}}

// Climbing gives a player the ladder of its game.
func (p Player) Climbing(kind game.Kind, ladder Ladder) Player {
	p.Kind, p.Ladder = kind, ladder
	return p
}

// Rungs is the player's ladder.
func (p Player) Rungs() Ladder {
	if p.Ladder == nil {
		return plain
	}
	return p.Ladder
}

// LadderOf finds a game's ladder.
func (l PlayerList) LadderOf(kind game.Kind) Ladder {
	if i := slices.IndexFunc(l, func(p Player) bool { return p.Kind == kind }); i >= 0 {
		return l[i].Rungs()
	}
	return plain
}
