package widgets

import "time"

const (
	guideAfter = 5 * time.Second
	guideTaps  = 2400 * time.Millisecond // then it holds still, so that an idle window draws nothing
)

// drawGuide points a hand at the wanted spot once the player has been idle a while.
func (s *Stage) drawGuide(f *Frame) {
	stop(&s.cancelGuide)
	spot, found := f.Wanted()
	if !f.Guide || !found {
		return
	}
	due := s.input.idleSince + guideAfter
	if f.Now < due {
		s.cancelGuide = s.clock.After(due-f.Now, s.Redraw)
		return
	}
	const size = 96
	tap := (1 + Wave(f.Progress(due, guideTaps)-1.0/12, 3)) * 12
	tip := spot.Area.At(0.6, 0.66)
	if tip.Y+size*0.8 < f.Bounds.H {
		f.Put(Picture{Name: "hand"}, Rect{tip.X - size*0.39, tip.Y + tap, size, size})
		return
	}
	tip = spot.Area.At(0.5, 0.25)
	f.Put(Picture{Name: "hand", Turn: 180}, Rect{tip.X - size*0.61, tip.Y - size - tap, size, size})
}
