// Package faceoff owns what the games share in which two like armies face each other across
// a board of squares: their battles, sheets and home rows, and their pieces in the editor.
package faceoff

import (
	"embed"
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

//go:embed words
var files embed.FS

func init() { words.Include(files) }

// Unit is a species or a rank.
type Unit struct {
	Value uint8 // as the game's rules number it; of two that move, the higher is the stronger
	Noun  words.Noun
	Count int
	Moves bool
	Looks []widgets.Piece // by side
}

// Army is the units that each side has under the house rules, strongest first.
type Army struct {
	Units []Unit
	Fight func(attacker, defender Unit) game.Outcome
}

// Enlist adds a unit, if the house rules have any of it.
func (a *Army) Enlist(u Unit, count int) {
	if u.Count = count; count > 0 {
		a.Units = append(a.Units, u)
	}
}

// Supplies lists the units as the first side has them.
func (a Army) Supplies() (supplies []sheet.Supply) {
	for _, u := range a.Units {
		supplies = append(supplies, sheet.Supply{Look: u.Looks[0], Noun: u.Noun, Count: u.Count})
	}
	return supplies
}

func (u Unit) hidden() bool { return u.Looks[0].Face == "" }

func (a Army) attackers() []Unit {
	return slices.DeleteFunc(slices.Clone(a.Units), func(u Unit) bool { return !u.Moves })
}

// upset reports whether a fight ends otherwise than a child would guess: that
// the stronger wins, and that what cannot move stops everyone.
func (a Army) upset(attacker, defender Unit) bool {
	outcome := a.Fight(attacker, defender)
	if !defender.Moves {
		stopsSomeone := slices.ContainsFunc(a.attackers(), func(u Unit) bool { return a.Fight(u, defender) != game.AttackerWins })
		return stopsSomeone && outcome == game.AttackerWins
	}
	return attacker.Value < defender.Value && outcome == game.AttackerWins || attacker.Value > defender.Value && outcome == game.DefenderWins
}

// upsets lists each such fight as its attacker and defender.
func (a Army) upsets() (fights [][2]Unit) {
	for _, attacker := range a.attackers() {
		for _, defender := range a.Units {
			if a.upset(attacker, defender) {
				fights = append(fights, [2]Unit{attacker, defender})
			}
		}
	}
	return fights
}

// verdict tells how a fight ends.
func (a Army) verdict(w words.Language, attacker, defender Unit) string {
	switch a.Fight(attacker, defender) {
	case game.AttackerWins:
		return w.Say("sheet.fight.attacker_wins", words.Thing("Piece", attacker.Noun))
	case game.DefenderWins:
		return w.Say("sheet.fight.defender_wins", words.Thing("Piece", defender.Noun))
	}
	return w.Say("sheet.fight.both_fall")
}

func clash(attacker, defender widgets.Piece) guide.Strip {
	return guide.Strip{attacker, widgets.Picture{Name: "fx-clash"}, defender}
}

// Ordinary completes a battle between two sides, the attacker first, as one that the stronger wins. A game then casts it, and changes what is special about it.
func Ordinary(b table.Battle, sides [2]game.Seat, attacker, defender Unit, survivor widgets.Piece) table.Battle {
	w := b.Moment.Settings.Words
	fighter := func(side game.Seat, u Unit) table.Fighter {
		f := table.Fighter{Side: side, Face: u.Looks[side], After: survivor, Name: w.Name(u.Noun)}
		if u.Moves && !u.hidden() {
			f.Strength = int(u.Value)
		}
		return f
	}
	b.Attacker, b.Defender = fighter(sides[0], attacker), fighter(sides[1], defender)
	b.Topic, b.Clash, b.Verdict = table.RuleBattle, table.Bump, table.Beats(w, attacker.Noun, defender.Noun)
	if b.Outcome == game.DefenderWins {
		b.Verdict = table.Beats(w, defender.Noun, attacker.Noun)
	}
	return b
}
