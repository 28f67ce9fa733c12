package quest

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/internal/weakness"
)

// arrangement is a game of Quest in which each player places only the rocks and the eggs.
type arrangement struct {
	common.Arrangement
	rules  quest.Rules
	chance game.Chance
}

func (room) Arrange(begun edition.Arranging) table.Arrangement {
	if !begun.Opted {
		return nil
	}
	rules := setupOf(begun.File.Setup).Rules
	a := &arrangement{common.Arrangement{RocksOnly: true, Dug: dug(begun.HeadStart.For.Opponent(), begun.HeadStart.Steps)}, rules, begun.File.Seed.Chance("armies")}
	for _, side := range common.Sides {
		a.Shuffle(side)
	}
	return a
}

// Shuffle keeps the rocks off the squares that will be dug, as far as there is room for them elsewhere.
func (a *arrangement) Shuffle(side game.Seat) {
	const tries = 100
	buried := func(at game.Square) bool { return junior.InHome(side, at) && a.Board.At(at).Species == junior.Rock }
	for range tries {
		if a.Deal(side, a.rules.Pieces, a.rules.Exposed, &a.chance); !slices.ContainsFunc(a.Dug, buried) {
			return
		}
	}
}
func (a *arrangement) Clone() table.Arrangement { return new(*a) }

func (a *arrangement) Instructions() words.Key {
	if a.rules.Pieces.Count(junior.Rock) == 0 {
		return "junior.setup.hide"
	}
	return "junior.setup.hide_rocks"
}

func (a *arrangement) Warnings(side game.Seat, _ []words.Noun) []table.Warning {
	return faceoff.Warnings("junior.warning.", weakness.Quest(&a.Board, side, a.rules.Exposed))
}

func (a *arrangement) Setup() game.Setup {
	return &quest.Setup{Rules: a.rules, Start: quest.Start{Start: a.Start(game.Nobody)}}
}
