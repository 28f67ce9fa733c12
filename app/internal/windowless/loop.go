package windowless

import (
	"context"

	"dinotable/app/internal/wallclock"
)

// loop is the wall clock and a queue, in place of a window's.
type loop struct {
	wallclock.Clock
	ctx   context.Context
	queue chan func()
}

func newLoop(ctx context.Context) *loop {
	l := &loop{ctx: ctx, queue: make(chan func())}
	l.Clock = wallclock.New(l.post)
	return l
}

// post queues a function from another goroutine.
func (l *loop) post(do func()) {
	select {
	case l.queue <- do:
	case <-l.ctx.Done():
	}
}

// EachFrame never calls back: nobody watches the laptop's table, and phones keep their own time.
func (*loop) EachFrame(func()) (stop func()) { return func() {} }
