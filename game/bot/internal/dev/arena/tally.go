package arena

import (
	"fmt"
	"math"
	"time"
)

// Tally is a match's results, for its first player.
type Tally struct {
	Won, Drawn, Lost int
	Crashes          int              // games with no result
	Illegal          [2]int           // by player
	Slowest          [2]time.Duration // by player
	pairs            [5]int           // how many pairs scored 0, ½, 1, 1½ and 2
}

// Count tallies some games, in any order.
func Count(games []Game) (t Tally) {
	halves := map[int]float64{}
	for _, g := range games {
		if g.Reason == ReasonCrash {
			t.Crashes++
			continue
		}
		score := g.Score()
		*[...]*int{&t.Lost, &t.Drawn, &t.Won}[int(2*score)]++
		if g.Reason == ReasonIllegal {
			t.Illegal[int(score)]++
		}
		t.Slowest = [2]time.Duration{max(t.Slowest[0], g.Slowest[g.First()]), max(t.Slowest[1], g.Slowest[g.First().Opponent()])}
		if other, paired := halves[g.Number/2]; paired {
			t.pairs[int(2*(score+other))]++
		}
		halves[g.Number/2] = score
	}
	return t
}

// Games counts those with a result.
func (t Tally) Games() int { return t.Won + t.Drawn + t.Lost }

// Score is the first player's share, a draw counting half.
func (t Tally) Score() float64 {
	return (float64(t.Won) + float64(t.Drawn)/2) / float64(max(1, t.Games()))
}

// Range is Wilson's 95% interval for the score.
func (t Tally) Range() (low, high float64) {
	const z = 1.96
	n, p := float64(max(1, t.Games())), t.Score()
	centre, reach := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (centre - reach) / (1 + z*z/n), (centre + reach) / (1 + z*z/n)
}

func (t Tally) String() string {
	low, high := t.Range()
	return fmt.Sprintf("%d games, +%d =%d -%d: %.1f%% (%.0f-%.0f); illegal %v, crashes %d, slowest %v and %v", t.Games(), t.Won, t.Drawn, t.Lost,
		100*t.Score(), 100*low, 100*high, t.Illegal, t.Crashes, t.Slowest[0].Round(time.Millisecond), t.Slowest[1].Round(time.Millisecond))
}

// Test is a sequential test between two scores that the first player may have. The zero value never decides.
type Test struct{ Low, High float64 }

// Verdict is what a test has found so far.
type Verdict string

// The verdicts. A decided one is wrong one time in twenty, at the scores that are tested.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// Ratio is the log of how much better High explains the pairs than Low does, by the normal approximation.
func (test Test) Ratio(t Tally) float64 {
	// A prior of two pairs, spread over all outcomes, keeps a short streak from looking certain.
	const prior = 0.4
	var n, sum, squares float64
	for i, count := range t.pairs {
		weight, score := float64(count)+prior, float64(i)/4
		n, sum, squares = n+weight, sum+weight*score, squares+weight*score*score
	}
	mean := sum / n
	return n * (test.High - test.Low) * (2*mean - test.Low - test.High) / (2 * (squares/n - mean*mean))
}

// Verdict compares the ratio with Wald's bounds.
func (test Test) Verdict(t Tally) Verdict {
	switch ratio, bound := test.Ratio(t), math.Log(19); {
	case ratio >= bound:
		return Passed
	case ratio <= -bound:
		return Failed
	}
	return Undecided
}
