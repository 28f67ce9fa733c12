package handicap_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/handicap"
	"dinotable/game"
)

func TestSuggest(t *testing.T) {
	const parent, child game.Seat = 0, 2
	var none handicap.Handicap
	helping := func(seat game.Seat, steps handicap.Steps) handicap.Handicap {
		return handicap.Handicap{For: seat, Steps: steps}
	}
	wins := func(h handicap.Handicap, winners ...game.Seat) (results []handicap.Result) {
		for _, winner := range winners {
			results = append(results, handicap.Result{Handicap: h, Winner: winner})
		}
		return results
	}
	one, two, most := helping(child, 1), helping(child, 2), helping(child, handicap.Most)
	for name, c := range map[string]struct {
		latest []handicap.Result
		want   handicap.Handicap
	}{
		"no games":                   {nil, none},
		"one loss":                   {wins(none, parent), none},
		"two losses":                 {wins(none, parent, parent), one},
		"two losses of the parent":   {wins(none, child, child), helping(parent, 1)},
		"two more losses":            {wins(one, parent, parent), two},
		"a win each":                 {wins(two, parent, child, child), two},
		"a draw between":             {wins(two, parent, game.Nobody, parent), two},
		"two draws":                  {wins(two, game.Nobody, game.Nobody), two},
		"two wins":                   {wins(two, child, child), one},
		"back to none, not past it":  {wins(one, child, child, child, child), none},
		"no more than the most":      {wins(most, parent, parent), most},
		"one loss since it changed":  {append(wins(one, parent), wins(none, parent, parent)...), one},
		"the same step for another":  {append(wins(one, parent), wins(helping(parent, 1), parent)...), one},
		"help for somebody not here": {wins(helping(1, 2), parent), none},
	} {
		assert.Equal(t, c.want, handicap.Suggest(parent, child, c.latest), name)
		assert.Equal(t, c.want, handicap.Suggest(child, parent, c.latest), name)
	}
}

func TestAHandicapKeepsWithinTheTableAndTheRules(t *testing.T) {
	assert.Equal(t, handicap.Handicap{For: 1, Steps: 2}, handicap.Handicap{For: 1, Steps: 3}.Within(2, 2))
	assert.Zero(t, handicap.Handicap{For: 1, Steps: 1}.Within(2, 0))
	for _, h := range []handicap.Handicap{{For: 1}, {For: 1, Steps: -1}, {For: 2, Steps: 1}, {For: game.Nobody, Steps: 1}} {
		assert.Zero(t, h.Within(2, handicap.Most), "%+v", h)
	}
}
