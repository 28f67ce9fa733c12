package uitest

import (
	"slices"
	"time"
)

// clock is a widgets.Clock whose time passes only when it is told to.
type clock struct {
	now    time.Duration
	timers []*timer  // the earliest first
	ticks  []*func() // one for each stage that is animating

	busy    bool
	backlog []func()
}

type timer struct {
	due  time.Duration
	then func()
}

func (c *clock) Now() time.Duration { return c.now }

func (c *clock) After(wait time.Duration, then func()) (cancel func()) {
	t := &timer{c.now + wait, then}
	index := slices.IndexFunc(c.timers, func(other *timer) bool { return other.due > t.due })
	if index < 0 {
		index = len(c.timers)
	}
	c.timers = slices.Insert(c.timers, index, t)
	return func() { c.timers = slices.DeleteFunc(c.timers, func(other *timer) bool { return other == t }) }
}

func (c *clock) EachFrame(tick func()) (stop func()) {
	c.ticks = append(c.ticks, &tick)
	return func() {
		c.ticks = slices.DeleteFunc(slices.Clone(c.ticks), func(other *func()) bool { return other == &tick })
	}
}

// Background finishes the work at once unless the clock is busy, and calls back when time next passes.
func (c *clock) Background(work, then func()) {
	if c.busy {
		c.backlog = append(c.backlog, func() { c.Background(work, then) })
		return
	}
	work()
	c.After(0, then)
}

func (c *clock) catchUp() {
	backlog := c.backlog
	c.busy, c.backlog = false, nil
	for _, work := range backlog {
		work()
	}
}

// pass lets time go by, and then draws a frame if something is moving.
func (c *clock) pass(span time.Duration) {
	end := c.now + span
	for len(c.timers) > 0 && c.timers[0].due <= end {
		t := c.timers[0]
		c.timers, c.now = c.timers[1:], t.due
		t.then()
	}
	c.now = end
	for _, tick := range c.ticks {
		(*tick)()
	}
}
