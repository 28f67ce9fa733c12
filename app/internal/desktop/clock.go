//go:build cgo

package desktop

import (
	"time"

	"dinotable/app/internal/wallclock"

	"fyne.io/fyne/v2"
)

// clock is the wall clock and Fyne's queue.
type clock struct {
	wallclock.Clock
}

func newClock() clock { return clock{wallclock.New(fyne.Do)} }

func (clock) EachFrame(tick func()) (stop func()) {
	animation := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { tick() }}
	animation.Start()
	return animation.Stop
}
