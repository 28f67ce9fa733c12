package ladder

import (
	"math"
	"slices"
)

// Rating is a strength on Elo's scale: 150 points more win seven games in ten.
type Rating int

// Meeting is how a person did against a rung.
type Meeting struct {
	Rung  Rung
	Score float64 // 1 for a win, 0.5 for a draw
}

// Rate goes through a person's games, oldest first, starting her level with the first rung that she met.
// Early games count most, so that a few find her place, and no game counts so little that she could outgrow her rating.
func (l Ladder) Rate(meetings []Meeting) (_ Rating, known bool) {
	const (
		firstStake, lastStake = 2.2, 0.8 // in rungs: a surprise moves her so far, and an even game half as far
		settling              = 6.0      // games
	)
	meetings = slices.DeleteFunc(slices.Clone(meetings), func(m Meeting) bool { return m.Rung.Number == 0 })
	if len(meetings) == 0 {
		return 0, false
	}
	bottom, top := float64(l[0].Rating), float64(l[len(l)-1].Rating)
	rating, gap := float64(meetings[0].Rung.Rating), (top-bottom)/float64(len(l)-1)
	for played, m := range meetings {
		expected := 1 / (1 + math.Pow(10, (float64(m.Rung.Rating)-rating)/400))
		rating += gap * max(lastStake, firstStake/(1+float64(played)/settling)) * (m.Score - expected)
		rating = max(bottom-gap, min(rating, top+2*gap)) // or a long run of losses would take as long to mend
	}
	return Rating(math.Round(rating)), true
}

// Match is the rung that a rating beats about half the time. Between two, it is the weaker.
func (l Ladder) Match(rating Rating) Rung {
	const kindness = 15 // points
	away := func(rung Rung) int { return int(max(rating-kindness-rung.Rating, rung.Rating-rating+kindness)) }
	return slices.MinFunc(l, func(a, b Rung) int { return away(a) - away(b) })
}
