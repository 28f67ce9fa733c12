package widgets

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// notch is one click of a wheel on a Mac, in Fyne's units; elsewhere a click is more.
	notch = 10
	// pageRest keeps one flick of a touchpad, which coasts on, from turning every page.
	pageRest = 450 * time.Millisecond
	// swipe is how far a drag goes to turn a page.
	swipe = 90
)

// Scroller is an area that answers the wheel and a drag.
type Scroller struct {
	Area Rect
	// Step goes on by so many rows or pages, or back if they are negative.
	Step func(steps int)
	// Row is the height of a row. With none, the area has pages, and a flick or a drag turns one.
	Row float32
	// WheelOnly leaves drags to the spots, as on a board.
	WheelOnly bool
}

// Scroll puts a scroller over those that are there.
func (f *Frame) Scroll(scroller Scroller) { f.scrollers = append(f.scrollers, scroller) }

func (f *Frame) scrollerAt(p Point) (Scroller, bool) {
	return topmost(f.scrollers, func(scroller Scroller) bool { return scroller.Area.Contains(p) })
}

// scrolling is how far the wheel and a drag have gone towards the next row or page.
type scrolling struct {
	wheel     float32
	restUntil time.Duration
	gripped   bool
	grip      Point // where the drag began
	dragged   int   // the rows that it has gone
}

// along is the larger part of a movement: down and right both go back.
func along(dx, dy float32) float32 {
	if dx*dx > dy*dy {
		return dx
	}
	return dy
}

// Scrolled is for Fyne.
func (s *Stage) Scrolled(event *fyne.ScrollEvent) {
	state, now := &s.input.scrolling, s.clock.Now()
	scroller, found := s.frame.scrollerAt(s.pointAt(event.Position))
	if !found || (scroller.Row == 0 && now < state.restUntil) {
		return
	}
	if state.wheel += along(event.Scrolled.DX, event.Scrolled.DY); max(state.wheel, -state.wheel) < notch {
		return
	}
	onward := -cmp.Compare(state.wheel, 0)
	state.wheel, state.restUntil = 0, now+pageRest
	scroller.Step(onward)
	s.Redraw()
}

// grip notes a press that may become a drag of a scroller.
func (s *Stage) grip() {
	scroller, found := s.frame.scrollerAt(s.input.pointer)
	s.input.scrolling = scrolling{gripped: found && !scroller.WheelOnly, grip: s.input.pointer}
}

// pull moves what is gripped along with the pointer.
func (s *Stage) pull() {
	state, pointer := &s.input.scrolling, s.input.pointer
	scroller, found := s.frame.scrollerAt(state.grip)
	if !state.gripped || !found {
		return
	}
	onward := 0
	if scroller.Row > 0 {
		onward = int((state.grip.Y-pointer.Y)/scroller.Row) - state.dragged
	} else if pointer.Distance(state.grip) > swipe {
		onward, state.gripped = -cmp.Compare(along(pointer.X-state.grip.X, pointer.Y-state.grip.Y), 0), false
	}
	if state.dragged += onward; onward != 0 {
		scroller.Step(onward)
		s.Redraw()
	}
}
