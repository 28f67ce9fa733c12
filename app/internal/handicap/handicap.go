// Package handicap evens out a game between a stronger and a weaker player. It knows no particular game.
//
// A handicap is nothing but a starting position on the real rules. So a save needs no key for it,
// and a game's handicap is told from its [start] alone.
package handicap

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Steps is how much help a player gets. 0 is none.
type Steps int

// Most is the most help that any game gives.
const Most Steps = 3

// Handicap is a head start for one seat. The zero value is none.
type Handicap struct {
	For   game.Seat // the seat that is helped
	Steps Steps
}

// None reports whether nobody is helped.
func (h Handicap) None() bool { return h.Steps <= 0 }

// Within returns the handicap as it is played at a table of so many seats, under rules that have room for so many steps.
func (h Handicap) Within(seats int, most Steps) Handicap {
	if h.Steps = min(h.Steps, most); h.None() || h.For < 0 || int(h.For) >= seats {
		return Handicap{}
	}
	return h
}

// Game is what a game brings. Its methods take any Handicap, and play it as Within says.
type Game interface {
	// MostSteps is how many different steps some house rules have room for: from 0 to Most.
	MostSteps(rules game.Setup) Steps
	// HeadStart returns a setup that has been dealt or arranged, with the handicap in its [start].
	// The seed is the game's own. It does not change its argument.
	HeadStart(setup game.Setup, seed game.Seed, h Handicap) game.Setup
	// HandicapIn recognises the handicap that a game began with. It is zero for none, and for other staged positions.
	HandicapIn(game.Setup) Handicap
	// ExplainHandicap shows and says what a handicap does under some house rules. It is Even for none.
	ExplainHandicap(rules game.Setup, h Handicap, numbering settings.Numbering) Explanation
}

// Explanation is all that the players are told of a handicap, and all that it gives away.
type Explanation struct {
	Picture guide.Strip
	// Say words a sentence in which name, a {{.Name}}, is the helped player.
	Say func(w words.Language, name words.Arg) string
	// SitOut is the kinds of piece that the others play without, named as a table.Slot names them.
	SitOut []words.Noun
}

// Even explains a game with no handicap.
func Even() Explanation {
	return Explanation{
		Picture: guide.Strip{guide.Level},
		Say:     func(w words.Language, _ words.Arg) string { return w.Say("headstart.none") },
	}
}

// Find returns the handicap that fits, of those for so many seats and steps, or else none.
func Find(seats int, most Steps, fits func(Handicap) bool) Handicap {
	for seat := range game.Seat(seats) {
		for steps := Steps(1); steps <= most; steps++ {
			if h := (Handicap{For: seat, Steps: steps}); fits(h) {
				return h
			}
		}
	}
	return Handicap{}
}
