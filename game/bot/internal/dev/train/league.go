package train

import (
	"context"
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/child"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
	"dinotable/internal/roster"
)

// member is one of the league. The zero value is the learner itself.
type member struct {
	style    roster.Style
	impulse  int // the percentage of its moves that are a child's
	elder    int // which of the elders' policies it has, from 1; 0 for the learner's
	searches bool
}

// copyist is the first elder, whom imitation left playing as the recorded programs do.
const copyist = 1

type temperament int

const (
	learning temperament = iota
	styled
	hasty
	childish
	copying
	elderly
	temperaments
)

func (m member) temperament() temperament {
	switch {
	case m.impulse > 40:
		return childish
	case m.impulse > 0:
		return hasty
	case m.elder == copyist:
		return copying
	case m.elder > copyist:
		return elderly
	case m.style != "":
		return styled
	}
	return learning
}

// invite picks the learner's opponent. Against itself alone it would learn to gamble, as only one who searches makes a raider pay.
func (s *studio) invite(chance *game.Chance) (rival member) {
	switch percent := chance.Below(100); {
	case percent < 40:
		return rival
	case percent < 48:
		return member{impulse: 1 + chance.Below(100)}
	case percent < 58:
		return member{style: game.Pick(chance, style.Leaning())}
	case percent < 70:
		rival.elder = 1 + chance.Below(len(s.Elders))
	case percent < 76:
		rival.searches = true
	default:
		rival.elder, rival.searches = copyist, true
	}
	if chance.Below(3) == 0 {
		rival.style = game.Pick(chance, style.Leaning())
	}
	return rival
}

// choose picks a member's move. Only the learner's teach the policy.
func (m member) choose(thinker *mind.Mind, view *classic.View, now *moment, chance *game.Chance) int {
	const (
		warmth = 0.4 // it has nothing to learn by trying poor moves
		nodes  = 2000
	)
	switch thinker.Lean(style.Of(m.style), view); {
	case m == member{}:
		chosen := thinker.Draw(chance, 1)
		now.choice = newChoice(thinker, chosen, true)
		return chosen
	case chance.Below(100) < m.impulse:
		return slices.Index(view.Moves, child.Impulse(view, 8, style.Taste{}, chance))
	case m.searches:
		return slices.Index(view.Moves, thinker.Search(context.Background(), search.Effort{Nodes: nodes}, chance).Places())
	}
	return thinker.Draw(chance, warmth)
}

// play is a round of games against itself and the league.
func (s *studio) play(chance *game.Chance, progress float32) string {
	episodes := s.atTables(chance, s.playOne)
	var (
		turns, drawn, copies int
		score                float32
	)
	for _, e := range episodes {
		turns, drawn = turns+len(e.moments), drawn+neural.Bit(e.drawn)
		if e.result.Camps == [2]habit.Camp{} || e.seats[classic.Red].impulse+e.seats[classic.Blue].impulse > 0 {
			continue
		}
		s.Results = append(s.Results, e.result)
		for side, scored := range [2]float32{1 - e.result.Score, e.result.Score} {
			if rival := e.seats[side]; rival.elder == copyist && rival.searches && !habit.Small(new(e.result.Camps[side].Army())) {
				copies, score = copies+1, score+scored
			}
		}
	}
	s.learnMerits(chance, progress)
	return fmt.Sprintf("%d turns, %d draws, %.1f of %d against the copy; %s", turns, drawn, score, copies, s.learn(episodes, chance, progress, s.reinforce(progress)))
}

func (s *studio) playOne(t *table, chance *game.Chance) episode {
	const (
		longest       = 1400 // turns
		stagedPercent = 5
		hopeless      = 0.97
	)
	t.seats = [2]member{}
	t.seats[chance.Below(2)] = s.invite(chance)
	for side, seat := range t.seats {
		weights := *s.weights
		if t.minds[side].Weights, t.minds[side].Prices = &weights, nil; seat.elder > 0 {
			weights.Policy = s.Elders[seat.elder-1]
		}
	}
	even := t.seats == [2]member{}
	state, camps := s.begin(chance)
	if chance.Below(100) < stagedPercent {
		state, camps, even = stage(chance), [2]habit.Camp{}, false
	}
	resigns, turns := chance.Below(2) == 0, 0
	e, end := t.run(state, chance, func(m *mind.Mind, view *classic.View, now *moment) int {
		if now.even, turns = even, turns+1; turns > longest || (resigns && turns > 1 && max(now.expected.value, -now.expected.value) > hopeless) {
			return none
		}
		return t.seats[view.Seat].choose(m, view, now, chance)
	})
	lastMover, standing := game.Seat((turns-1)%2), e.moments[turns-1].expected.value
	e.settle(end, lastMover)
	e.seats, e.result = t.seats, result{camps, map[game.Seat]float32{classic.Red: 1, game.Nobody: 0.5}[end.Winner]}
	if !end.Over() {
		e.result.Score = (1 + standing*float32(1-2*lastMover)) / 2
	}
	return e
}
