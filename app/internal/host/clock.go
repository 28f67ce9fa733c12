package host

import (
	"time"

	"dinotable/game"
)

// Time is the host's source of time. It calls back on the host's goroutine.
type Time interface {
	Now() time.Duration
	// After calls back once, unless it is cancelled first.
	After(wait time.Duration, then func()) (cancel func())
}

const (
	// saveEvery is the most thinking that a crash can give back.
	saveEvery = 3 * time.Second
	// mostLate is how late a tick is still believed. Any later, and the machine has slept.
	mostLate = time.Second
)

// Clock counts down each person's time. It runs only while it is let, as whoever shows the game knows when
// a person can think, and each change of the game stops it. A computer's time never runs.
type Clock struct {
	host   *Host
	left   []time.Duration // nil with no clock
	free   time.Duration   // of each turn
	timeUp game.Action

	freeLeft time.Duration
	unsaved  time.Duration // counted since the clock last saved the game
	ranOut   bool
	running  *run // nil while it stands
}

// run is the stretch of time until the next tick.
type run struct {
	seat         game.Seat
	since, until time.Duration
	cancel       func()
}

func newClock(h *Host) Clock {
	if h.config.Game == nil {
		return Clock{}
	}
	each, free, timeUp := h.config.Game.TimeLimit(h.file.Setup)
	if each == 0 {
		h.file.TimeLeft = nil
		return Clock{}
	}
	c := Clock{host: h, free: free, timeUp: timeUp, freeLeft: free}
	for _, seat := range h.seats() {
		left := each
		if saved := h.file.TimeLeft; len(saved) > 0 && saved[seat] < each.Seconds() {
			left = time.Duration(saved[seat] * float64(time.Second)).Round(time.Millisecond)
		}
		c.left = append(c.left, left)
	}
	c.record()
	return c
}

// Timed reports whether the game has a clock.
func (c *Clock) Timed() bool { return c.left != nil }

// Run lets the time of the person on turn run, if it does not already.
func (c *Clock) Run() {
	if c.left == nil || c.ranOut || c.running != nil {
		return
	}
	status, source := c.host.Status(), c.host.config.Time
	if status.Over() || c.host.isComputer(status.Turn) {
		return
	}
	left := c.left[status.Turn]
	wait := c.freeLeft + left - max(0, left-1).Truncate(time.Second) // until the next whole second is left
	now := source.Now()
	c.running = &run{seat: status.Turn, since: now, until: now + wait, cancel: source.After(wait, c.tick)}
}

// Pause stops the clock, and saves what it has counted.
func (c *Clock) Pause() {
	if c.stop(); c.unsaved > 0 {
		c.save()
	}
}

func (c *Clock) tick() {
	seat := c.running.seat
	if c.stop(); c.left[seat] == 0 {
		c.ranOut = true
		_ = c.host.apply(c.timeUp) // the rules take it whenever there is a clock
		return
	}
	if c.unsaved >= saveEvery {
		c.save()
	}
	c.Run()
}

// turnOver follows a change of the game, which the host is about to save.
func (c *Clock) turnOver() {
	if c.left == nil {
		return
	}
	c.stop()
	c.unsaved, c.freeLeft = 0, c.free
}

func (c *Clock) stop() {
	run := c.running
	if run == nil {
		return
	}
	run.cancel()
	spent := min(c.host.config.Time.Now(), run.until+mostLate) - run.since
	free := min(spent, c.freeLeft)
	counted := min(spent-free, c.left[run.seat])
	c.freeLeft -= free
	c.left[run.seat] -= counted
	c.unsaved += counted
	c.running = nil
	c.record()
}

func (c *Clock) save() {
	c.unsaved = 0
	c.host.Saving.Now()
}

// record puts the times into the file, for whoever writes it next.
func (c *Clock) record() {
	seconds := make([]float64, len(c.left))
	for seat, left := range c.left {
		seconds[seat] = float64(left.Milliseconds()) / 1000
	}
	c.host.file.TimeLeft = seconds
}
