package train

import (
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// play is a round of games against itself and the league.
func (s *studio) play(chance *game.Chance, progress float32, lesson policyLesson) (report string, _ error) {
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
	return fmt.Sprintf("%d turns, %d draws, %.1f of %d against guests; %s", turns, drawn, score, visits, s.learn(episodes, chance, progress, lesson)), nil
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
