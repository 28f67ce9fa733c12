package train

import (
	"fmt"
	"math"

	"dinotable/game"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// riddle asks for one square of a setup, of which some others are shown.
type riddle struct {
	camp   *habit.Camp
	school habit.School
	chance game.Chance
}

func (s *studio) learnHabits(chance *game.Chance, progress float32) string {
	riddles := make([]riddle, 1000*s.Games)
	for i := range riddles {
		// Readers must allow for the masters' habits too, so a few of their setups count as people's.
		from, school := &s.People.Classic, habit.People
		switch percent := chance.Below(100); {
		case percent < 10:
			from = &s.People.Barrage
		case percent < 18:
			from, school = &s.People.Masters, habit.Masters
		case percent < 21:
			from = &s.People.Masters
		}
		riddles[i] = riddle{&from.Training[chance.Below(len(from.Training))], school, fork(chance)}
	}
	loss := lessons(s.Habits, riddles, chance, 512, easing(0.003, progress), s.solve)
	held := func(setups corpus.Setups, school habit.School) (loss float32) {
		count, chance := 30*s.Games, s.Plan.Seed.Chance("held")
		for i := range count {
			q, rank := pose(&setups.Held[i%len(setups.Held)], school, &chance)
			loss -= neural.Log(s.weights.Setups.Ask(q)[rank]) / float32(count)
		}
		return loss
	}
	return fmt.Sprintf("habits' loss %.3f; on held setups: classic %.3f, barrage %.3f, masters %.3f",
		loss, held(s.People.Classic, habit.People), held(s.People.Barrage, habit.People), held(s.People.Masters, habit.Masters))
}

// pose hides part of a setup, either as a dealer has yet to fill it, or as an enemy sees it.
func pose(whole *habit.Camp, school habit.School, chance *game.Chance) (habit.Question, classic.Rank) {
	camp, left := *whole, classic.Army{}
	q := habit.Question{School: school, Small: habit.Small(new(camp.Army())), Camp: &camp, Left: &left}
	dealing := school == habit.Masters || chance.Below(3) == 0
	for first := true; first || (!dealing && camp.At(q.Spot) == classic.None); first = false {
		q.Spot = game.Square{Col: int8(chance.Below(classic.Size)), Row: int8(chance.Below(habit.Rows))}
	}
	shown, stirred := chance.Below(100), chance.Below(60)
	if !dealing {
		shown = shown * chance.Below(100) / 100
	}
	for spot := range habit.Grid().Squares() {
		rank, luck := camp.At(spot), chance.Below(100)
		if !dealing { // the front is found out first
			luck = luck * 3 / (1 + int(spot.Row))
		}
		switch {
		case spot != q.Spot && luck < shown && (dealing || rank != classic.Flag), !dealing && rank == classic.None:
			continue
		case dealing:
			camp.Put(spot, habit.Open)
		case rank.Soldier() && luck < shown+stirred:
			camp.Put(spot, habit.Soldier)
		default:
			camp.Put(spot, habit.Piece)
		}
		left[rank]++
	}
	return q, whole.At(q.Spot)
}

func (s *studio) solve(r riddle, slope neural.Slope) float32 {
	var (
		room [4 * habit.Rows * classic.Size]neural.Input
		pass neural.Pass
	)
	q, rank := pose(r.camp, r.school, &r.chance)
	inputs := q.Describe(room[:0])
	sum := s.Habits.Sum(inputs)
	s.Habits.Finish(&sum, &pass)
	return correct(slope, &pass, inputs, habit.Answer(&pass.Out, q.Left), rank)
}

// correct blames a pass for the odds that it gave to other ranks than the true one, and returns its log loss.
func correct(slope neural.Slope, pass *neural.Pass, inputs neural.Inputs, odds habit.Odds, truth classic.Rank) float32 {
	var wrong neural.Row
	copy(wrong[:], odds[:])
	wrong[truth]--
	slope.Blame(inputs, new(slope.Back(pass, &wrong)))
	return -neural.Log(max(odds[truth], 1e-6))
}

// result is how two setups fared against each other.
type result struct {
	Camps [2]habit.Camp
	Score float32 // the first one's, from 0 to 1
}

// learnMerits fits the results so far. Each trait is taken to matter about as much as at the outset, until many games say otherwise.
func (s *studio) learnMerits(chance *game.Chance, progress float32) {
	const batch, spread = 1024, 0.03
	if len(s.Results) < batch {
		return
	}
	some := make([]*result, batch)
	for i := range some {
		some[i] = &s.Results[chance.Below(len(s.Results))]
	}
	neural.Step(s.Merits, some, easing(0.004, progress), func(r *result, slope neural.Slope) float32 {
		wrong := logistic(s.weights.Setups.Merit(&r.Camps[0])-s.weights.Setups.Merit(&r.Camps[1])) - r.Score
		for side, sign := range [2]float32{1, -1} {
			for row, col := range r.Camps[side].Traits() {
				slope.Net[row][col] += sign * wrong
			}
		}
		for row := 0; r == some[0] && row < len(slope.Net); row++ {
			for col, merit := range s.Merits.Net[row] {
				slope.Net[row][col] += (merit - s.FirstMerits[row][col]) / (spread * spread) * batch / float32(len(s.Results))
			}
		}
		return wrong * wrong
	})
}

func logistic(x float32) float32 { return 1 / (1 + neural.Exp(-x)) }

// fork starts a stream of its own, for work that is done in no fixed order.
func fork(chance *game.Chance) game.Chance { return forkSeed(chance).Chance("") }

func forkSeed(chance *game.Chance) game.Seed { return game.Seed(chance.Below(math.MaxInt)) }
