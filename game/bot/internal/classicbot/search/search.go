// Package search owns the choice of a classic move. It searches what the seat
// knows rather than guessed boards, so it values scouting and secrecy: an
// alpha-beta tree finds the fights, and errands and the Flag's defence choose
// among the moves that the tree finds equal.
package search

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// Effort bounds a search. A bound of 0 is no bound.
type Effort struct {
	Depth, Nodes int
	Time         time.Duration
	Cores        int     // at least 1; with more, a choice may not repeat
	Whim         float32 // the most points of chance added to a move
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

// option is a move at the root.
type option struct {
	move    core.Move
	purpose score // what it is worth apart from fights
	value   score
}

func byValue(a, b option) int { return cmp.Compare(b.value, a.value) }

// Move chooses among the view's moves, of which there must be some.
func Move(ctx context.Context, view *classic.View, picture *belief.Picture, chance *game.Chance, effort Effort) game.Move {
	limit := &limit{Effort: effort, ctx: ctx, began: time.Now()}
	root := newPosition(view, picture)
	plans, guards := newPlanner(root, picture.Quiet), newDefence(root)
	options := make([]option, len(view.Moves))
	for i, legal := range view.Moves {
		move := core.MoveOf(legal)
		purpose := plans.purpose(move) + guards.relief(move) + effort.Whim*float32(chance.Below(1000))/1000
		options[i] = option{move: move, purpose: purpose, value: purpose}
	}
	slices.SortStableFunc(options, byValue)

	searchers := make([]*searcher, effort.Cores)
	for i := range searchers {
		searchers[i] = &searcher{position: *root, limit: limit, memo: make(memo, effort.memoSize())}
	}
	if effort.Depth != 1 {
		searchers[0].heedLosses(options)
	}
	for depth, steady := 1, 0; depth <= cmp.Or(effort.Depth, deepest/2) && len(options) > 1; depth++ {
		favourite := options[0].move
		deepen(searchers, options, depth)
		if steady++; options[0].move != favourite {
			steady = 0
		}
		if limit.spent(0, lastStart(steady)) {
			break
		}
	}
	return options[0].move.Places()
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

// heedLosses counts again a share of what each option loses at once. A deep
// search often finds that a perfect enemy wins something whatever is done, and
// would otherwise hand it to him.
func (s *searcher) heedLosses(options []option) {
	const share = 0.45
	for i, o := range options {
		if value, finished := s.weigh(o, 2, -infinity); finished {
			options[i].purpose += share * min(0, value-o.purpose)
		}
	}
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
func deepen(searchers []*searcher, options []option, depth int) {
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
func (s *searcher) weigh(o option, depth int, bar score) (value score, finished bool) {
	ply := &s.plies[0]
	ply.last = o.move
	if s.At(o.move.To) == core.Vacant {
		s.step(o.move, &ply.move)
		value = o.purpose + s.afterStep(s.seat, depth-1, 0, bar-o.purpose, bar-o.purpose+2*hair)
		if value > bar+hair {
			value = o.purpose + s.afterStep(s.seat, depth-1, 0, bar-o.purpose, infinity)
		}
		s.unmake(&ply.move)
		return value, !s.stopped
	}
	var ends branches
	s.foresee(o.move.From, o.move.To, &ends)
	value = o.purpose
	const hopeless = 60
	if depth > 2 && o.value < bar-hopeless {
		depth -= 2
	}
	for outcome, end := range ends {
		if value += end.spoils; end.odds == 0 || end.may == 1<<classic.Flag {
			continue
		}
		s.fight(o.move, game.Outcome(outcome), s.At(o.move.To), end.may, &ply.move)
		value += end.odds * s.after(0, s.seat, depth-1, 0, -infinity, infinity)
		s.unmake(&ply.move)
	}
	return value, !s.stopped
}
