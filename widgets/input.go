package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	// wobble is how far a press may wander and still be a click, in units and
	// in Fyne's own: whichever is the farther.
	wobble = 24
	// Presses this close in time and place are one burst, and count once.
	burstGap   = 350 * time.Millisecond
	burstReach = 28
)

// mouse stands for the mouse buttons among the keys.
const mouse fyne.KeyName = "mouse"

// input is what the mouse and the keyboard are doing.
type input struct {
	passive  bool
	pointer  Point
	hovered  SpotName
	keyboard bool
	shift    bool
	commands []fyne.KeyName // the Ctrl, Alt and Super keys that are down
	focus    SpotName
	wanted   SpotName

	// held is the spots pressed and not yet let go, by key.
	held      map[fyne.KeyName]Spot
	dragged   SpotName
	onRelease func()
	scrolling scrolling
	naming    naming

	lastPress time.Duration
	lastAt    Point
	lastName  SpotName
	hushed    bool
	idleSince time.Duration
}

// Hush ignores presses until there is a pause in them, so that a flurry that
// skips an animation does not run on into the next turn.
func (s *Stage) Hush() { s.input.hushed = true }

// press acts on a spot, unless the press only continues a burst.
func (s *Stage) press(spot Spot, at Point, key fyne.KeyName) {
	in, now := &s.input, s.clock.Now()
	s.letGo(key)
	quick := now-in.lastPress < burstGap
	repeat := spot.Repeats && spot.Name == in.lastName
	burst := quick && !repeat && (in.hushed || at.Distance(in.lastAt) < burstReach)
	in.lastPress, in.lastAt, in.idleSince, in.naming = now, at, now, naming{}
	if burst {
		return
	}
	in.hushed, in.lastName = false, spot.Name
	in.held[key] = spot
	if spot.Press != nil {
		spot.Press()
	}
	if spot.Slide != nil {
		spot.Slide(at)
	}
}

// AfterRelease calls back once the present press is over. One of Fyne's dialogs
// opened any sooner would get the rest of that press, and lose its focus.
func (s *Stage) AfterRelease(then func()) {
	if len(s.input.held) == 0 {
		then()
		return
	}
	s.input.onRelease = then
}

// letGo ends the hold or the drag, if there is one.
func (s *Stage) letGo(key fyne.KeyName) {
	if key == mouse {
		s.input.scrolling.gripped, s.input.dragged = false, ""
	}
	held, down := s.input.held[key]
	if !down {
		return
	}
	delete(s.input.held, key)
	s.input.idleSince = s.clock.Now()
	if held.Release != nil {
		held.Release()
	}
	if then := s.input.onRelease; then != nil {
		s.input.onRelease = nil
		s.clock.After(0, then)
	}
}

func (s *Stage) pointAt(position fyne.Position) Point {
	return s.frame.Bounds.At(position.X/s.Size().Width, position.Y/s.Size().Height)
}

// MouseDown is for Fyne. All buttons act alike.
func (s *Stage) MouseDown(event *desktop.MouseEvent) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(s); canvas != nil && !s.input.passive && canvas.Focused() != s {
		canvas.Focus(s)
	}
	at := s.pointAt(event.Position)
	spot, _ := s.frame.spotAt(at)
	s.pointerDown(spot, at)
}

func (s *Stage) pointerDown(spot Spot, at Point) {
	s.input.pointer, s.input.keyboard = at, false
	s.press(spot, at, mouse)
	s.grip()
	s.Redraw()
}

// MouseUp is for Fyne.
func (s *Stage) MouseUp(event *desktop.MouseEvent) {
	s.MouseMoved(event)
	s.pointerUp()
	s.Redraw()
}

func (s *Stage) pointerUp() {
	dragged := s.input.dragged
	s.letGo(mouse)
	if target, found := s.frame.spotAt(s.input.pointer); found && dragged != "" && target.Name != dragged && target.Drop != nil {
		s.input.lastAt = s.input.pointer
		target.Drop()
	}
}

// MouseMoved is for Fyne.
func (s *Stage) MouseMoved(event *desktop.MouseEvent) {
	in := &s.input
	s.pointerMoved(s.pointAt(event.Position), wobble*max(1, s.frame.Bounds.W/s.Size().Width))
	spot, _ := s.frame.spotAt(in.pointer)
	if spot.Unseen {
		spot.Name = ""
	}
	if spot.Name != in.hovered && len(in.held) == 0 {
		s.restOn(spot.Name)
	}
	if spot.Name != in.hovered || in.dragged != "" || s.Zoom > 1 {
		in.hovered = spot.Name
		s.Redraw()
	}
}

// pointerMoved takes a held spot along, once the pointer has gone further than some reach.
func (s *Stage) pointerMoved(to Point, reach float32) {
	in := &s.input
	in.pointer = to
	if held := in.held[mouse]; held.Drags && to.Distance(in.lastAt) > reach {
		in.dragged = held.Name
	}
	if slide := in.held[mouse].Slide; slide != nil {
		slide(to)
		s.Redraw()
	}
	s.pull()
}

// MouseIn is for Fyne.
func (s *Stage) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseOut is for Fyne. A button let go outside the window is never reported.
func (s *Stage) MouseOut() {
	s.input.hovered, s.input.naming = "", naming{}
	s.letGo(mouse)
	s.Redraw()
}

// Cursor is for Fyne.
func (s *Stage) Cursor() desktop.Cursor {
	if s.input.hovered != "" {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
