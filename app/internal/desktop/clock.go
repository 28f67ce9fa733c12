//go:build cgo

package desktop

import (
	"time"

	"fyne.io/fyne/v2"
)

// clock is the wall clock and Fyne's queue.
type clock struct {
	started time.Time
}

func newClock() clock { return clock{time.Now()} }

func (c clock) Now() time.Duration { return time.Since(c.started) }

func (clock) After(wait time.Duration, then func()) (cancel func()) {
	cancelled := false // a call may already be queued; both ends run on the UI goroutine
	timer := time.AfterFunc(wait, func() {
		fyne.Do(func() {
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

func (clock) EachFrame(tick func()) (stop func()) {
	animation := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { tick() }}
	animation.Start()
	return animation.Stop
}

func (clock) Background(work, then func()) {
	go func() {
		work()
		fyne.Do(then)
	}()
}
