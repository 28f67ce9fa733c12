package sheet

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// unit is a species or a rank, so that one drawing serves three games.
type unit struct {
	value uint8 // the junior.Species or classic.Rank
	noun  words.Noun
	count int
	moves bool
	looks [2]widgets.Piece // by side
}

// army is the units that each side has under the house rules, strongest first.
type army struct {
	units []unit
	fight func(attacker, defender unit) game.Outcome // nil in Quest
}

// armyOf is empty for Magajaja.
func armyOf(setup game.Setup, numbering settings.Numbering) army {
	switch setup := setup.(type) {
	case *quest.Setup:
		return army{units: dinosaurs(setup.Rules.Pieces)}
	case *triumph.Setup:
		return triumphArmy(setup.Rules)
	case *classic.Setup:
		return classicArmy(setup.Rules, numbering)
	}
	return army{}
}

func triumphArmy(rules triumph.Rules) army {
	return army{dinosaurs(rules.Pieces), func(attacker, defender unit) game.Outcome {
		return rules.Fight(junior.Species(attacker.value), junior.Species(defender.value))
	}}
}

func dinosaurs(pieces junior.Army) (units []unit) {
	for _, species := range []junior.Species{
		junior.Tyrannosaurus, junior.Brontosaurus, junior.Stegosaurus, junior.Triceratops, junior.Parasaurolophus, junior.Pterodactyl, junior.Rock,
	} {
		if u := dinosaur(species); pieces.Count(species) > 0 {
			u.count = pieces.Count(species)
			units = append(units, u)
		}
	}
	return units
}

func dinosaur(species junior.Species) unit {
	return unit{
		value: uint8(species), noun: words.Species(species), moves: species != junior.Rock,
		looks: [2]widgets.Piece{look.Dinosaur(junior.Orange, species), look.Dinosaur(junior.Purple, species)},
	}
}

func classicArmy(rules classic.Rules, numbering settings.Numbering) army {
	a := army{fight: func(attacker, defender unit) game.Outcome {
		return rules.Fight(classic.Rank(attacker.value), classic.Rank(defender.value))
	}}
	for _, rank := range classic.Ranks() {
		if u := soldier(rank, numbering); rules.Army[rank] > 0 {
			u.count = rules.Army[rank]
			a.units = append(a.units, u)
		}
	}
	return a
}

func soldier(rank classic.Rank, numbering settings.Numbering) unit {
	return unit{
		value: uint8(rank), noun: words.Rank(rank), moves: rank.Soldier() || rank == classic.Unknown,
		looks: [2]widgets.Piece{look.Soldier(classic.Red, rank, numbering), look.Soldier(classic.Blue, rank, numbering)},
	}
}

func (u unit) hidden() bool { return u.looks[0].Face == "" }

func (a army) attackers() []unit {
	return slices.DeleteFunc(slices.Clone(a.units), func(u unit) bool { return !u.moves })
}

// upset reports whether a fight ends otherwise than a child would guess: that
// the stronger wins, and that what cannot move stops everyone.
func (a army) upset(attacker, defender unit) bool {
	outcome := a.fight(attacker, defender)
	if !defender.moves {
		stopsSomeone := slices.ContainsFunc(a.attackers(), func(u unit) bool { return a.fight(u, defender) != game.AttackerWins })
		return stopsSomeone && outcome == game.AttackerWins
	}
	return attacker.value < defender.value && outcome == game.AttackerWins || attacker.value > defender.value && outcome == game.DefenderWins
}

// upsets lists each such fight as its attacker and defender.
func (a army) upsets() (fights [][2]unit) {
	for _, attacker := range a.attackers() {
		for _, defender := range a.units {
			if a.upset(attacker, defender) {
				fights = append(fights, [2]unit{attacker, defender})
			}
		}
	}
	return fights
}

// verdict tells how a fight ends.
func (a army) verdict(w words.Language, attacker, defender unit) string {
	switch a.fight(attacker, defender) {
	case game.AttackerWins:
		return w.Say("sheet.fight.attacker_wins", words.Thing("Piece", attacker.noun))
	case game.DefenderWins:
		return w.Say("sheet.fight.defender_wins", words.Thing("Piece", defender.noun))
	}
	return w.Say("sheet.fight.both_fall")
}
