package mind

import (
	"maps"
	"slices"

	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
	"dinotable/internal/roster"
)

// taste is what a style adds to the score of each kind of move. Styles are characters, so these are chosen, and not learned.
type taste struct {
	forward, invading float32 // a step ahead; a step in the enemy's half
	officerOut        float32 // a step ahead by a hidden Colonel or better
	bluff             float32 // a hidden soldier's step toward a seen one nearby who beats it
	attack            float32 // on a hidden piece that has moved
	gamble            float32 // on one that has not
	run               float32
}

var tastes = map[roster.Style]taste{
	roster.Playful:  {run: 2},
	roster.Bold:     {forward: 1, officerOut: 1.5, attack: 2.5},
	roster.Careful:  {invading: -2, attack: -1.5, gamble: -2},
	roster.Bluffer:  {bluff: 3},
	roster.Ambusher: {officerOut: -3, invading: -1, attack: 1},
	roster.Gambler:  {invading: 1, gamble: 3},
}

// Lean bends the scores toward a style.
func (m *Mind) Lean(style roster.Style) {
	t, leans := tastes[style]
	for i := 0; leans && i < len(m.Options); i++ {
		m.Scores[i] += t.of(m.Picture, m.Options[i].Move)
	}
}

func (t *taste) of(picture *belief.Picture, move core.Move) float32 {
	when := func(fact bool) float32 { return float32(neural.Bit(fact)) }
	mover, target := picture.At(move.From), picture.At(move.To)
	if target != nil {
		return when(!target.Seen) * (t.attack*when(target.Moved) + t.gamble*when(!target.Moved))
	}
	depth := classic.Depth(mover.Side, move.To.Place())
	ahead := depth > classic.Depth(mover.Side, move.From.Place())
	return when(ahead)*(t.forward+t.officerOut*when(!mover.Seen && mover.Rank >= classic.Colonel)+t.invading*when(depth >= classic.Size/2)) +
		t.run*when(move.Run()) + t.bluff*when(t.bluff != 0 && bluffs(picture, mover, move))
}

func bluffs(picture *belief.Picture, mover *belief.Piece, move core.Move) bool {
	for near := core.Around(move.To).Grown().And(picture.Sides[mover.Side.Opponent()].Standing); near.Any() && !mover.Seen; {
		enemy := picture.At(near.Pop())
		if enemy.Rank.Soldier() && enemy.Rank > mover.Rank && enemy.At.Distance(move.To) < enemy.At.Distance(move.From) {
			return true
		}
	}
	return false
}

// Styles lists those that a mind can lean toward, or plays as it is.
func Styles() []roster.Style {
	return append(slices.Sorted(maps.Keys(tastes)), roster.Steady, roster.Champion)
}
