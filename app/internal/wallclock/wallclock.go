// Package wallclock owns real time for a stage, with a window or without.
package wallclock

import "time"

// Clock is all of a widgets.Clock but its frames. It calls back through a queue to the stage's goroutine.
type Clock struct {
	post    func(func())
	started time.Time
}

// New starts a clock. post runs a function on the stage's goroutine, from any other.
func New(post func(func())) Clock { return Clock{post, time.Now()} }

// Now is the time since it was started.
func (c Clock) Now() time.Duration { return time.Since(c.started) }

// After calls back once, unless it is cancelled first.
func (c Clock) After(wait time.Duration, then func()) (cancel func()) {
	cancelled := false // a call may already be queued; both ends run on the stage's goroutine
	timer := time.AfterFunc(wait, func() {
		c.post(func() {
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

// Background does work on another goroutine, and then calls back.
func (c Clock) Background(work, then func()) {
	go func() {
		work()
		c.post(then)
	}()
}
