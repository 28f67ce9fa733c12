package play

import "dinotable/widgets"

// keepTime lets the clock run for just as long as the person on turn has the table in front of her.
// Every frame asks, since whatever covers the table or uncovers it is followed by one.
func (s *Screen) keepTime() {
	if !s.ourTurn() {
		return
	}
	if s.paused() || s.Timeline.Playing() || s.secrecy.curtained() || s.secrecy.latch.lifted || s.tutor.tip != nil || s.party.Away(s.Host.Status().Turn) {
		s.Host.Clock.Pause()
	} else {
		s.Host.Clock.Run()
	}
}

// pauseClock leaves alone the time of somebody at another screen.
func (s *Screen) pauseClock() {
	if s.ourTurn() {
		s.Host.Clock.Pause()
	}
}

// paused reports whether a timed game has been interrupted, by a question or by another window.
func (s *Screen) paused() bool {
	return s.Host.Clock.Timed() && !s.Host.Status().Over() && len(s.here()) > 0 && (s.away || s.Dialogs.Showing())
}

// drawPause hides the table, so that a clock that stands gives no time to think.
func (s *Screen) drawPause(f *widgets.Frame) {
	f.Scenery("scene-curtain", nil, widgets.Rect{})
	if s.Dialogs.Showing() {
		return
	}
	f.Dialog(widgets.Dialog{Picture: "ui-clock", Text: s.Say("table.paused"), Buttons: []widgets.Button{
		{Name: "play on", Icon: "ui-play", Text: s.Say("table.draw.play_on"), Tone: widgets.Onward, Wanted: true, Press: func() { s.away = false }},
	}})
}
