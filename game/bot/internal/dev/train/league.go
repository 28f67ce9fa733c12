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
	"dinotable/game/bot/internal/dev/arena"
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
func (s *studio) play(chance *game.Chance, progress float32) (report string, _ error) {
	episodes := s.atTables(chance, s.playOne)
	var (
		turns, drawn, visits int
		score                float32
	)
	if i := slices.IndexFunc(episodes, func(e episode) bool { return e.fault != nil }); i >= 0 {
		return "", episodes[i].fault
	}
	for _, e := range episodes {
		turns, drawn = turns+len(e.moments), drawn+neural.Bit(e.drawn)
		if e.result.Camps == [2]habit.Camp{} || e.seats[classic.Red].impulse+e.seats[classic.Blue].impulse > 0 {
			continue
		}
		s.Results = append(s.Results, e.result)
		for side, scored := range [2]float32{1 - e.result.Score, e.result.Score} {
			if e.seats[side].guest > 0 {
				visits, score = visits+1, score+scored
			}
		}
	}
	s.learnMerits(chance, progress)
	return fmt.Sprintf("%d turns, %d draws, %.1f of %d against guests; %s", turns, drawn, score, visits, s.learn(episodes, chance, progress, s.reinforce(progress))), nil
}

func (s *studio) playOne(t *table, chance *game.Chance) episode {
	const (
		longest       = 1400 // turns
		stagedPercent = 7
		hopeless      = 0.97
	)
	t.seats = [2]member{}
	away, rival := game.Seat(chance.Below(2)), s.invite(chance)
	t.seats[away] = rival
	for side, seat := range t.seats {
		weights := *s.weights
		if t.minds[side].Weights, t.minds[side].Prices = &weights, nil; seat.elder > 0 {
			weights.Policy = s.Elders[seat.elder-1]
		}
	}
	even := t.seats == [2]member{}
	state, camps := s.begin(chance, rival.guest > 0)
	if chance.Below(100) < stagedPercent && rival.guest == 0 {
		state, camps, even = stage(chance), [2]habit.Camp{}, false
	}
	var guest visit
	if rival.guest > 0 {
		leave := guest.begin(s.Guests[rival.guest-1], arena.Invitation{Side: away, Rules: viewOf(state, away).Rules, Seed: forkSeed(chance), Camp: &camps[away]})
		defer leave()
	}
	resigns, turns := chance.Below(2) == 0, 0
	e, end := t.run(state, chance, func(m *mind.Mind, view *classic.View, now *moment) int {
		if now.even, turns = even, turns+1; turns > longest || (resigns && turns > 1 && max(now.expected.value, -now.expected.value) > hopeless) {
			return none
		}
		if t.seats[view.Seat].guest > 0 {
			return guest.choose(view, t.events)
		}
		return t.seats[view.Seat].choose(m, view, now, chance)
	})
	lastMover, standing := game.Seat((turns-1)%2), e.moments[turns-1].expected.value
	e.settle(end, lastMover)
	e.seats, e.fault, e.result = t.seats, guest.fault, result{camps, map[game.Seat]float32{classic.Red: 1, game.Nobody: 0.5}[end.Winner]}
	if !end.Over() {
		e.result.Score = (1 + standing*float32(1-2*lastMover)) / 2
	}
	return e
}
