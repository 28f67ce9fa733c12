package train

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

// member is one of the league. The zero value is the learner itself.
type member struct {
	style    roster.Style
	impulse  int // the percentage of its moves that are a child's
	elder    int // which of the elders' policies it has, from 1; 0 for the learner's
	searches bool
	guest    int // which of the plan's outside programs it is, from 1
}

type temperament int

const (
	learning temperament = iota
	styled
	hasty
	childish
	visiting
	elderly
	temperaments
)

func (m member) temperament() temperament {
	switch {
	case m.impulse > 40:
		return childish
	case m.impulse > 0:
		return hasty
	case m.guest > 0:
		return visiting
	case m.elder > 0:
		return elderly
	case m.style != "":
		return styled
	}
	return learning
}

// invite picks the learner's opponent. Against itself alone it would not learn what a patient player, who searches, makes a raider pay.
func (s *studio) invite(chance *game.Chance) (rival member) {
	switch percent := chance.Below(100); {
	case percent < 36:
	case percent < 43:
		rival.impulse = 1 + chance.Below(100)
	case percent < 53:
		rival.style = game.Pick(chance, style.Leaning())
	case percent < 62:
		rival.elder = 1 + chance.Below(len(s.Elders))
	case percent < 66 || len(s.Guests) == 0:
		rival.searches = true
	default:
		rival.guest = 1 + chance.Below(len(s.Guests))
	}
	return rival
}

// choose picks a member's move. Only the learner's teach the policy.
func (m member) choose(thinker *mind.Mind, view *classic.View, now *moment, chance *game.Chance) int {
	const nodes = 2000
	if m == (member{}) {
		chosen := thinker.Draw(chance, 1)
		now.choice = newChoice(thinker, chosen, true)
		return chosen
	}
	temper := classicbot.Temper{Impulse: m.impulse, Whim: 8}
	if !m.searches {
		temper.Warmth = 0.4 // it has nothing to learn by trying poor moves
	}
	looked := func() (*mind.Mind, search.Effort) { return thinker, search.Effort{Nodes: nodes} }
	return slices.Index(view.Moves, temper.Move(context.Background(), view, style.Of(m.style), chance, looked))
}
