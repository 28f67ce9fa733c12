package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

var (
	arrows    = map[fyne.KeyName]Point{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}
	pressKeys = []fyne.KeyName{fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter}
	shiftKeys = []fyne.KeyName{desktop.KeyShiftLeft, desktop.KeyShiftRight}
	// commandKeys make a shortcut of any key, which then presses no spot.
	commandKeys = []fyne.KeyName{
		desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
	}
)

// follow moves the focus to the wanted spot when a new one appears.
func (in *input) follow(f *Frame) {
	wanted, found := f.Wanted()
	if _, there := f.Spot(in.focus); found && (wanted.Name != in.wanted || !there) {
		in.focus = wanted.Name
	}
	if wanted.Name != in.wanted {
		in.wanted, in.idleSince = wanted.Name, f.Now
	}
}

// focused is the spot with the focus, while the keyboard is in use.
func (in *input) focused(f *Frame) (Spot, bool) {
	spot, found := f.Spot(in.focus)
	return spot, found && in.keyboard && !spot.Unseen
}

// ByKeyboard reports whether the latest press came from the keyboard.
func (s *Stage) ByKeyboard() bool { return s.input.keyboard }

// Focus names the spot that Enter would press.
func (s *Stage) Focus() SpotName { return s.input.focus }

// FocusOn moves the focus to a spot.
func (s *Stage) FocusOn(name SpotName) { s.input.focus = name }

// KeyDown is for Fyne. It comes once however long the key is held.
func (s *Stage) KeyDown(event *fyne.KeyEvent) {
	s.input.shift = s.input.shift || slices.Contains(shiftKeys, event.Name)
	if slices.Contains(commandKeys, event.Name) {
		s.input.commands = append(s.input.commands, event.Name)
	}
	if len(s.input.commands) > 0 {
		return
	}
	spot, found := topmost(s.frame.Spots, func(spot Spot) bool { return spot.Key != "" && spot.Key == event.Name })
	if !found && slices.Contains(pressKeys, event.Name) {
		s.input.keyboard = true
		if spot, found = s.frame.Spot(s.input.focus); !found {
			s.tab(1)
		}
	}
	if found {
		s.press(spot, spot.Area.Centre(), event.Name)
	}
	s.Redraw()
}

// KeyUp is for Fyne.
func (s *Stage) KeyUp(event *fyne.KeyEvent) {
	s.input.shift = s.input.shift && !slices.Contains(shiftKeys, event.Name)
	s.input.commands = slices.DeleteFunc(s.input.commands, func(key fyne.KeyName) bool { return key == event.Name })
	s.letGo(event.Name)
	s.Redraw()
}

// TypedKey is for Fyne. It repeats while a key is held, which suits moving the focus.
func (s *Stage) TypedKey(event *fyne.KeyEvent) {
	direction, isArrow := arrows[event.Name]
	_, bound := topmost(s.frame.Spots, func(spot Spot) bool { return spot.Key == event.Name })
	if bound || (!isArrow && event.Name != fyne.KeyTab) {
		return
	}
	wasShown := s.input.keyboard
	s.input.keyboard, s.input.idleSince = true, s.clock.Now()
	from, focused := s.input.focused(s.frame)
	switch {
	case focused && !wasShown: // the first key only shows where the focus is
	case focused && isArrow:
		s.steer(from, direction)
	case s.input.shift:
		s.tab(-1)
	default:
		s.tab(1)
	}
	s.restOn(s.input.focus)
	s.Redraw()
}

func (s *Stage) focusable() []Spot {
	return slices.DeleteFunc(slices.Clone(s.frame.Spots), func(spot Spot) bool { return spot.Unseen })
}

func (s *Stage) tab(by int) {
	if spots := s.focusable(); len(spots) > 0 {
		at := slices.IndexFunc(spots, func(spot Spot) bool { return spot.Name == s.input.focus })
		s.input.focus = spots[(at+by+len(spots))%len(spots)].Name
	}
}

// steer moves the focus to the nearest spot beyond its edge, preferring one in line.
func (s *Stage) steer(from Spot, direction Point) {
	nearest, edge := float32(0), (from.Area.W*direction.X*direction.X+from.Area.H*direction.Y*direction.Y)/2
	for _, spot := range s.focusable() {
		dx, dy := spot.Area.Centre().X-from.Area.Centre().X, spot.Area.Centre().Y-from.Area.Centre().Y
		ahead, aside := dx*direction.X+dy*direction.Y, dx*direction.Y+dy*direction.X
		if cost := ahead + 2*max(aside, -aside); ahead > edge && (nearest == 0 || cost < nearest) {
			nearest, s.input.focus = cost, spot.Name
		}
	}
}

// FocusLost is for Fyne. The keys that are down will never be reported up.
func (s *Stage) FocusLost() {
	for key := range s.input.held {
		s.letGo(key)
	}
	s.input.shift, s.input.commands = false, nil
	if s.OnFocusLost != nil {
		s.OnFocusLost()
	}
	s.Redraw()
}

// FocusGained is for Fyne.
func (s *Stage) FocusGained() {}

// TypedRune is for Fyne.
func (s *Stage) TypedRune(rune) {}

// AcceptsTab is for Fyne.
func (s *Stage) AcceptsTab() bool { return true }
