package widgets

import "fyne.io/fyne/v2"

// Remote is a stage with no window. Its frames are shown elsewhere, and a finger there presses them.
type Remote struct {
	*Stage
}

// NewRemote makes a stage that hands each frame to send, once it has been given a size.
func NewRemote(clock Clock, screen, send func(*Frame)) Remote {
	s := NewStage(clock, screen)
	s.Uprights, s.send = true, send
	return Remote{s}
}

// Fit lays the frames out for a screen of some proportions. A low one is a phone's, on its side.
func (r Remote) Fit(screen Point, low bool) {
	r.settled, r.low = fyne.NewSize(screen.X, screen.Y), low
	r.Redraw()
}

// Touch puts the finger on a spot, as near to a point as the spot allows. It reports whether the frame has that spot.
func (r Remote) Touch(name SpotName, near Point) bool {
	spot, found := r.frame.Spot(name)
	if !found {
		return false
	}
	inner := spot.Area.Scaled(0.98)
	r.pointerDown(spot, Point{max(inner.X, min(near.X, inner.X+inner.W)), max(inner.Y, min(near.Y, inner.Y+inner.H))})
	return true
}

// fingerWobble is wider than a mouse's, since a touch may have landed beside its spot.
const fingerWobble = 1.5 * wobble

// Slide moves the finger.
func (r Remote) Slide(to Point) {
	if r.pointerMoved(to, fingerWobble); r.input.dragged != "" {
		r.Redraw()
	}
}

// Lift takes the finger off, and drops what it has dragged.
func (r Remote) Lift(at Point) {
	r.pointerMoved(at, fingerWobble)
	r.pointerUp()
	r.Redraw()
}

// Slip takes the finger off, and drops nothing.
func (r Remote) Slip() {
	r.letGo(mouse)
	r.Redraw()
}
