package triumph

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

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
