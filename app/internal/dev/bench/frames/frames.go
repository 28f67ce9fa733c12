// Package frames owns the one way in which the benchmark's two windows count
// their frame rate.
package frames

import (
	"time"

	"fyne.io/fyne/v2"
)

// Meter counts the frames in which something changed, and the time that they
// took. Fyne's loop also turns when there is nothing to draw; that is left out.
type Meter struct {
	count   int
	spent   time.Duration
	drawing time.Time
}

// Start calls tick before every frame; it reports whether the frame differs from the last.
func (m *Meter) Start(tick func() (changed bool)) {
	(&fyne.Animation{Duration: time.Hour, Curve: fyne.AnimationLinear, Tick: func(float32) {
		now := time.Now()
		if !m.drawing.IsZero() {
			m.count, m.spent = m.count+1, m.spent+now.Sub(m.drawing)
		}
		if m.drawing = (time.Time{}); tick() {
			m.drawing = now
		}
	}}).Start()
}

// Rate is the frames a second so far.
func (m *Meter) Rate() float64 { return float64(m.count) / m.spent.Seconds() }
