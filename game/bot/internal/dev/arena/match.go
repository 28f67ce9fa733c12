package arena

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Match is games between two players.
type Match struct {
	*Journal
	Seated [2]Player
	Length int // in games with a result
	Test   Test
	Tables int         // games played at once
	Told   func(Tally) // after each game; may be nil
}

// Run plays what the journal lacks, until the match is long enough or its test decides.
// A game that a crash ends is kept, and one more is played.
func (m Match) Run(ctx context.Context) (Tally, error) {
	var sharing sync.Mutex
	taken := map[int]bool{}
	for _, g := range m.Games {
		taken[g.Number] = true
	}
	next := func() (number int, more bool) {
		sharing.Lock()
		defer sharing.Unlock()
		for taken[number] {
			number++
		}
		tally := Count(m.Games)
		more = number < m.Length+min(tally.Crashes, m.Length) && m.Test.Verdict(tally) == Undecided
		taken[number] = more
		return number, more
	}
	keep := func(g Game) error {
		sharing.Lock()
		defer sharing.Unlock()
		err := m.add(g)
		if m.Told != nil {
			m.Told(Count(m.Games))
		}
		return err
	}
	tables, ctx := errgroup.WithContext(ctx)
	for range max(1, m.Tables) {
		tables.Go(func() error {
			for number, more := next(); more; number, more = next() {
				g, err := Play(ctx, m.Seated, m.Rules, m.Seed, number)
				if err == nil {
					err = keep(g)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := tables.Wait()
	return Count(m.Games), err
}
