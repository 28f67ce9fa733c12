package windowless

import (
	"context"
	"time"
)

// loop is the wall clock and a queue, in place of a window's.
type loop struct {
	ctx     context.Context
	queue   chan func()
	started time.Time
}

func newLoop(ctx context.Context) loop { return loop{ctx, make(chan func()), time.Now()} }

// post queues a function from another goroutine.
func (l loop) post(do func()) {
	select {
	case l.queue <- do:
	case <-l.ctx.Done():
	}
}

func (l loop) Now() time.Duration { return time.Since(l.started) }

func (l loop) After(wait time.Duration, then func()) (cancel func()) {
	cancelled := false // a call may already be queued; both ends run on the loop
	timer := time.AfterFunc(wait, func() {
		l.post(func() {
			if !cancelled {
				then()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// EachFrame never calls back: nobody watches the laptop's table, and phones keep their own time.
func (loop) EachFrame(func()) (stop func()) { return func() {} }

func (l loop) Background(work, then func()) {
	go func() {
		work()
		l.post(then)
	}()
}
