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

// arrangement is a game being set up, whose armies can be kept under a name.
type arrangement struct {
	common.Arrangement
	rules  triumph.Rules
	chance game.Chance
}

func (room) Arrange(begun edition.Arranging) table.Arrangement {
	a := &arrangement{rules: setupOf(begun.File.Setup).Rules, chance: begun.File.Seed.Chance("armies")}
	a.Shuffle(junior.Orange)
	a.Shuffle(junior.Purple)
	return a
}
func (a *arrangement) Shuffle(side game.Seat) {
	deal.Triumph(&a.Table, side, a.rules.Pieces, &a.chance)
}
func (a *arrangement) Clone() table.Arrangement { return new(*a) }
func (*arrangement) Instructions() words.Key    { return "junior.setup.swap" }

func (a *arrangement) Setup() game.Setup {
	return &triumph.Setup{Rules: a.rules, Start: triumph.Start{Start: a.Start(game.Nobody)}}
}

func (a *arrangement) Formation(side game.Seat) formation.Formation {
	return formation.Formation{Game: game.Triumph, Lineup: lineupOf(&a.Table, side)}
}

func (a *arrangement) With(side game.Seat, named formation.Formation) table.Arrangement {
	placed := *a
	if herd, ok := named.Lineup.(lineup); ok && herd.Misfit(a.Setup()) == nil {
		herd.place(&placed.Table, side)
	}
	return &placed
}
