package quest

import (
	"dinotable/app/internal/edition"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/quest"
)

// hiding is a game of Quest in which each player places only the eggs.
type hiding struct {
	common.Arrangement
	rules  quest.Rules
	chance game.Chance
}

func (room) Arrange(a edition.Arranging) table.Arrangement {
	if !a.Opted {
		return nil
	}
	rules := setupOf(a.File.Setup).Rules
	h := &hiding{common.Arrangement{EggsOnly: true}, rules, a.File.Seed.Chance("armies")}
	for _, side := range common.Sides {
		h.Deal(side, rules.Pieces, rules.Exposed, &h.chance)
	}
	return h
}

func (h *hiding) Shuffle(side game.Seat)   { game.Shuffle(&h.chance, h.Eggs[side][:]) }
func (h *hiding) Clone() table.Arrangement { return new(*h) }
func (*hiding) Instructions() words.Key    { return "junior.setup.hide" }

func (h *hiding) Setup() game.Setup {
	return &quest.Setup{Rules: h.rules, Start: quest.Start{Start: h.Start(game.Nobody)}}
}
