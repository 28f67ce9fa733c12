package triumph

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/internal/weakness"
)

// arrangement is a game being set up, whose armies can be kept under a name.
type arrangement struct {
	common.Arrangement
	rules  triumph.Rules
	chance game.Chance
}

func (room) Arrange(begun edition.Arranging) table.Arrangement {
	a := &arrangement{rules: setupOf(begun.File.Setup).Rules, chance: begun.File.Seed.Chance("armies")}
	a.deal(junior.Orange)
	a.deal(junior.Purple)
	for _, side := range seating.People(begun.Players) {
		faceoff.Redeal(a, side, nil, a.deal)
	}
	return a
}

func (a *arrangement) Shuffle(side game.Seat) {
	a.deal(side)
	faceoff.Redeal(a, side, nil, a.deal)
}

func (a *arrangement) deal(side game.Seat) {
	deal.Triumph(&a.Table, side, a.rules.Pieces, &a.chance)
	a.TrayOpen[side] = false
}

func (a *arrangement) Warnings(side game.Seat, _ []words.Noun) []table.Warning {
	return faceoff.Warnings("junior.warning.", weakness.Triumph(&a.Board, side))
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
		placed.TrayOpen[side] = false
	}
	return &placed
}
