package triumph

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// lineup is the species in each cell of a formation, and the eggs from their owner's left.
type lineup struct {
	species []junior.Species
	eggs    junior.Eggs
}

func lineupOf(table *junior.Table, side game.Seat) lineup {
	l := lineup{eggs: turnedEggs(table.Eggs[side], side)}
	for _, at := range faceoff.Home(junior.Grid(), side) {
		l.species = append(l.species, table.Board.At(at).Species)
	}
	return l
}

func (l lineup) place(table *junior.Table, side game.Seat) {
	for cell, at := range faceoff.Home(junior.Grid(), side) {
		table.Board.Put(at, junior.Piece{Side: side, Species: l.species[cell]})
	}
	table.Eggs[side] = turnedEggs(l.eggs, side)
}

// turnedEggs takes eggs from their owner's order to the board's, or back.
func turnedEggs(eggs junior.Eggs, side game.Seat) junior.Eggs {
	if side == junior.Purple {
		slices.Reverse(eggs[:])
	}
	return eggs
}

func (l lineup) Misfit(setup game.Setup) error {
	army := setupOf(setup).Rules.Pieces
	tally := formation.Tally[junior.Species]{Placed: l.species, Kinds: allSpecies, Wanted: army.Count, Noun: common.SpeciesNoun}
	if wrong := tally.Miscount(); wrong != nil {
		return wrong
	}
	var table junior.Table
	if l.place(&table, junior.Orange); table.Board.Sealed(junior.Orange, junior.Adjacent) {
		return formation.NewFlaw("the rocks seal off the back row", "import.sealed")
	}
	return nil
}

func (l lineup) Typed() (_ formation.Keys, cells []string) {
	var army junior.Army
	for _, species := range l.species {
		army[species-junior.Pterodactyl]++
		cells = append(cells, species.Code())
	}
	return &setupKeys{&army, l.eggs[:]}, cells
}

// armies is a game being set up, whose armies can be kept under a name.
type armies struct {
	common.Arrangement
	rules  triumph.Rules
	chance game.Chance
}

func (room) Arrange(begun edition.Arranging) table.Arrangement {
	a := &armies{rules: setupOf(begun.File.Setup).Rules, chance: begun.File.Seed.Chance("armies")}
	a.Shuffle(junior.Orange)
	a.Shuffle(junior.Purple)
	return a
}

func (a *armies) Shuffle(side game.Seat)   { deal.Triumph(&a.Table, side, a.rules.Pieces, &a.chance) }
func (a *armies) Clone() table.Arrangement { return new(*a) }
func (*armies) Instructions() words.Key    { return "junior.setup.swap" }

func (a *armies) Setup() game.Setup {
	return &triumph.Setup{Rules: a.rules, Start: triumph.Start{Start: a.Start(game.Nobody)}}
}

func (a *armies) Formation(side game.Seat) formation.Formation {
	return formation.Formation{Game: game.Triumph, Lineup: lineupOf(&a.Table, side)}
}

func (a *armies) With(side game.Seat, named formation.Formation) table.Arrangement {
	placed := *a
	if herd, ok := named.Lineup.(lineup); ok && herd.Misfit(a.Setup()) == nil {
		herd.place(&placed.Table, side)
	}
	return &placed
}
