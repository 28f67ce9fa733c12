package screen

import (
	"slices"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/sound"
	"dinotable/widgets"
)

// Screen fills the window. Leave is called when another covers or replaces it,
// and Enter each time that it comes to the front.
type Screen interface {
	Draw(*widgets.Frame)
	Enter()
	Leave()
}

// Plain is the part of a screen that needs nothing done as it comes and goes.
type Plain struct{}

// Enter does nothing.
func (Plain) Enter() {}

// Leave does nothing.
func (Plain) Leave() {}

// workplace is a screen whose work would be lost with it.
type workplace interface {
	// AskToLeave calls leave at once if nothing is at stake, and otherwise only if the user agrees.
	AskToLeave(leave func())
}

// Stack is the screens that lie on each other.
type Stack struct {
	Announcer *announce.Announcer
	screens   []Screen // the last is in front
}

// Front is the screen that shows, or nil once all are closed.
func (s *Stack) Front() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Any reports whether one of the screens, covered or not, fits.
func (s *Stack) Any(fits func(Screen) bool) bool { return slices.ContainsFunc(s.screens, fits) }

// Bottom is the screen that the others cover. There must be one.
func (s *Stack) Bottom() Screen { return s.screens[0] }

// Show replaces every screen.
func (s *Stack) Show(next Screen) {
	s.Close()
	s.screens = []Screen{next}
	next.Enter()
}

// Push covers the screen in front, until Pop. A game holds its save until it is closed, so it is shown and never pushed.
func (s *Stack) Push(next Screen) {
	s.Announcer.Play(sound.Click)
	s.Front().Leave()
	s.screens = append(s.screens, next)
	next.Enter()
}

// Pop takes away the screen in front.
func (s *Stack) Pop() {
	s.Front().Leave()
	s.screens = s.screens[:len(s.screens)-1]
	s.Front().Enter()
}

// Replace swaps the screen in front for another.
func (s *Stack) Replace(next Screen) {
	s.Front().Leave()
	s.screens[len(s.screens)-1] = next
	next.Enter()
}

// Close leaves every screen.
func (s *Stack) Close() {
	if front := s.Front(); front != nil {
		front.Leave()
	}
	for _, screen := range s.screens {
		if closer, ok := screen.(interface{ Close() }); ok {
			closer.Close()
		}
	}
	s.screens = nil
}

// Back is Pop, once the screen in front may go.
func (s *Stack) Back() { s.LeaveFront(s.Pop) }

// LeaveFront guards something that replaces the screen in front.
func (s *Stack) LeaveFront(then func()) { leave([]Screen{s.Front()}, then) }

// LeaveAll guards something that replaces every screen.
func (s *Stack) LeaveAll(then func()) { leave(slices.Clone(s.screens), then) }

// leave goes on once each of some screens, front first, may go.
func leave(screens []Screen, then func()) {
	if len(screens) == 0 {
		then()
		return
	}
	last := len(screens) - 1
	next := func() { leave(screens[:last], then) }
	if work, ok := screens[last].(workplace); ok {
		work.AskToLeave(next)
	} else {
		next()
	}
}
