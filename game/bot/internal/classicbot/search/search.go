// Package search owns the finding of fights in classic. Its alpha-beta tree holds
// what the seat knows rather than guessed boards, so it values scouting and secrecy.
package search

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// Effort bounds a search. A bound of 0 is no bound.
type Effort struct {
	Depth, Nodes int
	Time         time.Duration
	Cores        int // with more than 1, a choice may not repeat
}

const checkEvery = 256 // nodes

// limit is an effort being spent.
type limit struct {
	Effort
	ctx   context.Context
	began time.Time
	nodes atomic.Int64
}

// spent adds nodes to the count, and reports whether a share of the effort is gone.
func (l *limit) spent(nodes int, share float64) bool {
	total := l.nodes.Add(int64(nodes))
	return l.ctx.Err() != nil || (l.Nodes > 0 && float64(total) >= share*float64(l.Nodes)) ||
		(l.Time > 0 && float64(time.Since(l.began)) >= share*float64(l.Time))
}

// Option is a move at the root.
type Option struct {
	Move   core.Move
	Glance score // what it gains, by a short look at the fights that follow
	Bonus  score // what it is worth apart from the fights that a search finds
	value  score
}

func byValue(a, b Option) int { return cmp.Compare(b.value, a.value) }

// Tree searches one position after another. The zero value is ready.
type Tree struct {
	searcher
	facts facts
}

// Nodes counts the positions that the tree has looked at, on its own core, since its glance began.
func (t *Tree) Nodes() int { return t.nodes }

// Best searches the options of the latest glance, and returns the one whose bonus and fights add up to most.
func (t *Tree) Best(ctx context.Context, options []Option, effort Effort) core.Move {
	searchers := t.begin(ctx, options, effort)
	for depth, steady := glanceDepth+1, 0; depth <= cmp.Or(effort.Depth, deepest/2) && len(options) > 1; depth++ {
		if t.limit.spent(0, lastStart(steady)) {
			break
		}
		favourite := options[0].Move
		deepen(searchers, options, depth)
		if steady++; options[0].Move != favourite {
			steady = 0
		}
	}
	return options[0].Move
}

// begin sorts the options by their glance, and returns a searcher for each core.
func (t *Tree) begin(ctx context.Context, options []Option, effort Effort) []*searcher {
	for i, o := range options {
		options[i].value = o.Bonus + o.Glance
	}
	slices.SortStableFunc(options, byValue)
	t.limit, t.memo = &limit{Effort: effort, ctx: ctx, began: time.Now()}, make(memo, effort.memoSize())
	searchers := []*searcher{&t.searcher}
	for len(searchers) < effort.Cores {
		searchers = append(searchers, &searcher{position: t.position, limit: t.limit, memo: make(memo, effort.memoSize())})
	}
	return searchers
}

// lastStart is the share of the effort after which no round begins, given for
// how many rounds the choice has stood. A round takes longer than all before
// it, so one begun late is wasted, and a plain move needs less thought.
func lastStart(steady int) float64 {
	const plain = 4
	if steady >= plain {
		return 0.1
	}
	return 0.3
}

func (e Effort) memoSize() int {
	switch {
	case e.Time > 200*time.Millisecond || e.Nodes > 500_000:
		return 1 << 18
	case e.Time > 0 || e.Nodes > 10_000:
		return 1 << 14
	}
	return 1 << 10
}

// deepen searches every option to a depth, the best so far alone and the rest
// on all searchers at once, and brings the best to the front. An option that
// the limit cuts short is passed over.
func deepen(searchers []*searcher, options []Option, depth int) {
	value, ok := searchers[0].weigh(options[0], depth, -infinity)
	if !ok {
		return
	}
	options[0].value = value
	var (
		sharing    sync.Mutex
		next, best = 1, 0
		working    sync.WaitGroup
	)
	work := func(s *searcher) {
		sharing.Lock()
		defer sharing.Unlock()
		for next < len(options) {
			i, bar := next, options[best].value
			next++
			sharing.Unlock()
			value, ok := s.weigh(options[i], depth, bar)
			sharing.Lock()
			if !ok {
				return
			}
			if options[i].value = value; value > options[best].value+2*hair {
				best = i
			}
		}
	}
	for _, s := range searchers[1:] {
		working.Go(func() { work(s) })
	}
	work(searchers[0])
	working.Wait()
	chosen := options[best]
	copy(options[1:], options[:best])
	options[0] = chosen
}

// weigh values an option, exactly if it is above the bar. An attack on a
// hidden piece is searched once for each way in which it may end.
func (s *searcher) weigh(o Option, depth int, bar score) (value score, finished bool) {
	ply := &s.plies[0]
	ply.last = o.Move
	if s.At(o.Move.To) == core.Vacant {
		s.step(o.Move, &ply.move)
		value = o.Bonus + s.afterStep(s.seat, depth-1, 0, bar-o.Bonus, bar-o.Bonus+2*hair)
		if value > bar+hair {
			value = o.Bonus + s.afterStep(s.seat, depth-1, 0, bar-o.Bonus, infinity)
		}
		s.unmake(&ply.move)
		return value, !s.stopped
	}
	ends := *s.ends(o.Move)
	value = o.Bonus
	const hopeless = 60
	if depth > 2 && o.value < bar-hopeless {
		depth -= 2
	}
	for outcome, end := range ends {
		if value += end.spoils; end.odds == 0 || end.may == 1<<classic.Flag {
			continue
		}
		s.fight(o.Move, game.Outcome(outcome), s.At(o.Move.To), end.may, &ply.move)
		value += end.odds * s.after(0, s.seat, depth-1, 0, -infinity, infinity)
		s.unmake(&ply.move)
	}
	return value, !s.stopped
}
