package quest

import (
	"dinotable/app/internal/edition"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/quest"
)

// arrangement is a game of Quest in which each player places only the eggs.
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
	a := &arrangement{common.Arrangement{EggsOnly: true}, rules, begun.File.Seed.Chance("armies")}
	for _, side := range common.Sides {
		a.Deal(side, rules.Pieces, rules.Exposed, &a.chance)
	}
	return a
}

func (a *arrangement) Shuffle(side game.Seat)   { game.Shuffle(&a.chance, a.Eggs[side][:]) }
func (a *arrangement) Clone() table.Arrangement { return new(*a) }
func (*arrangement) Instructions() words.Key    { return "junior.setup.hide" }

func (a *arrangement) Setup() game.Setup {
	return &quest.Setup{Rules: a.rules, Start: quest.Start{Start: a.Start(game.Nobody)}}
}
