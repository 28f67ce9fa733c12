package train

import (
	"fmt"
	"slices"
	"sync"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// learn takes all that a round's games teach. A game's moments are so alike that a round holds few
// results, so what is fitted to results takes small steps, or it would follow the luck of each round.
func (s *studio) learn(episodes []episode, chance *game.Chance, progress float32, lesson policyLesson) string {
	var (
		moments, sampled, even []*moment
		choices                []*choice
		guesses                []guess
	)
	for _, e := range episodes {
		moments, guesses = append(moments, e.moments...), append(guesses, e.guesses...)
	}
	for _, m := range moments {
		if m.choice != nil {
			choices = append(choices, m.choice)
		}
		if chance.Below(2) == 0 {
			sampled = append(sampled, m)
		}
		if m.even && m.calm && chance.Below(2) == 0 { // the forces seldom change
			even = append(even, m)
		}
	}
	if s.watched == nil {
		s.watch()
	}
	for i := len(guesses) / 3; i > 0 && len(s.watched) > 0; i-- {
		guesses = append(guesses, game.Pick(chance, s.watched))
	}
	level(choices)
	var (
		loss     struct{ policy, critic, worth, beliefs float32 }
		learning sync.WaitGroup
	)
	// No net's lessons read another that is learning, so all are given at once.
	give := func(course func(*game.Chance)) {
		own := fork(chance)
		learning.Go(func() { course(&own) })
	}
	rate := func(usual float32) float32 { return lesson.haste * easing(usual, progress) }
	give(func(own *game.Chance) {
		for range 2 { // games cost far more than going through them twice
			loss.policy = lessons(s.Policy, choices, own, lesson.batch, lesson.rate, lesson.study)
		}
	})
	give(func(own *game.Chance) {
		loss.critic = lessons(s.Critic, moments, own, 1024, rate(0.00015), s.criticise)
	})
	for which, net := range s.Soldiers {
		give(func(own *game.Chance) {
			lessons(net, slices.Clone(sampled), own, 1024, rate(0.0003), s.reappraise(which))
		})
	}
	give(func(own *game.Chance) { loss.worth = lessons(s.Worth, even, own, 512, rate(0.00015), s.reprice) })
	give(func(own *game.Chance) { loss.beliefs = lessons(s.Conduct, guesses, own, 2048, rate(0.0005), s.unmask) })
	learning.Wait()
	return fmt.Sprintf("policy %.3f, critic %.3f, worth %.3f, beliefs %.3f", loss.policy, loss.critic, loss.worth, loss.beliefs)
}

func (s *studio) criticise(m *moment, slope neural.Slope) float32 {
	const costWeight, swingWeight = 0.1, 0.04
	var (
		pass  neural.Pass
		wrong neural.Row
	)
	sum := s.Critic.Sum(m.truth)
	s.Critic.Finish(&sum, &pass)
	now := m.read(&pass.Out)
	wrong[outLead] = (now.value - m.found.value) / 2
	wrong[outOwnCost] = costWeight * (now.costs[0] - m.found.costs[0]) / costUnit
	wrong[outOtherCost] = costWeight * (now.costs[1] - m.found.costs[1]) / costUnit
	wrong[outSwing] = swingWeight * max(-4, 1-m.surprise/swingOf(&pass.Out))
	slope.Blame(m.truth, new(slope.Back(&pass, &wrong)))
	return 4 * wrong[outLead] * wrong[outLead]
}

func (s *studio) reprice(m *moment, slope neural.Slope) float32 {
	wrong := logistic(s.weights.Worth.Lead(&m.forces, nil, 0)) - (1+m.found.value)/2
	s.weights.Worth.Lead(&m.forces, worth.Scale(slope.Net), wrong)
	return 4 * wrong * wrong
}

// guess is a hidden piece whose rank the game has told.
type guess struct {
	clues neural.Inputs
	prior belief.Odds
	truth classic.Rank
}

// guessEvery is how many turns lie between guesses, on average. Those of one turn and the next are nearly the same.
const guessEvery = 8

func appendGuesses(guesses []guess, picture *belief.Picture, truth *classic.Board, chance *game.Chance) []guess {
	const fewPieces = 20
	side := picture.SideClues(nil)
	for _, piece := range picture.Pieces {
		// Most of a large army has done nothing yet.
		if piece.Rank == classic.Unknown && (piece.Moved || len(picture.Pieces) <= fewPieces || chance.Below(4) == 0) {
			clues, prior := picture.Clues(slices.Clip(side), piece)
			guesses = append(guesses, guess{clues, prior, truth.At(piece.At.Place()).Rank})
		}
	}
	return guesses
}

func (s *studio) unmask(g guess, slope neural.Slope) float32 {
	var pass neural.Pass
	sum := s.Conduct.Sum(g.clues)
	s.Conduct.Finish(&sum, &pass)
	return correct(slope, &pass, g.clues, belief.Revise(&g.prior, &pass.Out), g.truth)
}
