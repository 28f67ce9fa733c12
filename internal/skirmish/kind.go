// Package skirmish owns what the rules of Electronic, Four and Legends share: hidden pieces of classic
// Stratego's ranks, on any board and for up to four seats. Each game adds its own deeds and its way to win.
package skirmish

import (
	"slices"

	"dinotable/game/classic"
)

// Rank is a classic.Rank, or the Cannon. Legends calls the Bomb Magic and the Flag its Castle.
type Rank uint8

// The ranks. Among those from the Spy to the Marshal, the value is the strength.
const (
	None       = Rank(classic.None)
	Spy        = Rank(classic.Spy)
	Scout      = Rank(classic.Scout)
	Miner      = Rank(classic.Miner)
	Sergeant   = Rank(classic.Sergeant)
	Lieutenant = Rank(classic.Lieutenant)
	Captain    = Rank(classic.Captain)
	Major      = Rank(classic.Major)
	Colonel    = Rank(classic.Colonel)
	General    = Rank(classic.General)
	Marshal    = Rank(classic.Marshal)
	Bomb       = Rank(classic.Bomb)
	Flag       = Rank(classic.Flag)
	Unknown    = Rank(classic.Unknown)
	Cannon     = Unknown + 1
)

// Ranks is how many values a Rank has.
const Ranks = Cannon + 1

func (r Rank) String() string {
	if r == Cannon {
		return "Cannon"
	}
	return classic.Rank(r).String()
}

// Code is the rank as files write it, such as "Ma".
func (r Rank) Code() string {
	if r == Cannon {
		return "Cn"
	}
	return classic.Rank(r).Code()
}

// Mobile reports whether pieces of this rank move.
func (r Rank) Mobile() bool { return r == Cannon || classic.Rank(r).Soldier() }

// Power is what a piece can do beyond a step and a fight. It is a secret like its rank.
type Power uint8

// The powers.
const (
	NoPower Power = iota
	Charge        // runs and strikes along a row or a column
	Dispel        // beats a Bomb
	Vision        // sees an enemy nearby, once
	Again         // attacks a second time after a win
	Slash         // runs and strikes along a diagonal
	Quick         // takes two steps
	Fly           // goes over a line of pieces
	ForestHome
	HillsHome
	MarshHome
	DesertHome
	Fire // shoots from three squares off, and attacks in no other way
)

func (p Power) String() string {
	return [...]string{"", "charge", "dispel", "vision", "again", "slash", "quick", "fly", "forest", "hills", "marsh", "desert", "fire"}[p]
}

// Home is the ground on which a power makes its piece stronger, or Outside if there is none.
func (p Power) Home() Ground {
	if p < ForestHome || p > DesertHome {
		return Outside
	}
	return Forest + Ground(p-ForestHome)
}

// Kind is all that is secret about a piece.
type Kind struct {
	Rank  Rank
	Power Power
}

// Army counts pieces by rank.
type Army [Ranks]int8

// Ranks lists those that the army has, as a rulebook does: the strongest first, and last what never moves.
func (a Army) Ranks() []Rank {
	all := []Rank{Marshal, General, Colonel, Major, Captain, Lieutenant, Sergeant, Miner, Scout, Spy, Cannon, Bomb, Flag}
	return slices.DeleteFunc(all, func(rank Rank) bool { return a[rank] == 0 })
}

// Size counts all the pieces.
func (a Army) Size() (size int) {
	for _, count := range a {
		size += int(count)
	}
	return size
}
