package play

// keepTime lets the clock run for just as long as the person on turn has the table in front of her.
// Every frame asks, since whatever covers the table or uncovers it is followed by one.
func (s *Screen) keepTime() {
	if s.Timeline.Playing() || s.Dialogs.Showing() || s.secrecy.curtained() || s.secrecy.latch.lifted || s.tutor.tip != nil {
		s.Host.Clock.Pause()
	} else {
		s.Host.Clock.Run()
	}
}
