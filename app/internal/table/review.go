package table

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/game"
	"dinotable/widgets"
)

// review is looking through a game that is over, with everything face up.
type review struct {
	on      bool
	running bool // it steps by itself
}

func (s *Session) startReview() {
	s.review = review{on: true}
	s.interrupt()
	s.news = ""
	s.match.Seek(0)
}

func (s *Session) stepForward() {
	s.interrupt()
	s.news = ""
	s.match.Seek(s.match.Played() + 1)
	s.animate()
}

func (s *Session) continueReview() {
	const pause = 350 * time.Millisecond
	if s.review.running = s.review.running && s.match.Played() < s.match.Len(); s.review.running {
		s.afterPause(pause, s.stepForward)
	}
}

func (s *Session) reviewButtons() []widgets.Button {
	played, last := s.match.Played(), s.match.Len()
	jump := func(to int) func() {
		return func() {
			s.review.running = false
			s.goTo(to)
		}
	}
	buttons := []widgets.Button{
		{Name: "first", Icon: "ui-first", Key: fyne.KeyHome, Press: jump(0)},
		{Name: "back", Icon: "ui-back", Key: fyne.KeyPageUp, Repeats: true, Press: jump(played - 1)},
		{Name: "run", Icon: "ui-play", Tone: widgets.Onward, Wanted: true, Press: func() {
			s.review.running = true
			s.stepForward()
		}},
		{Name: "forward", Icon: "ui-next", Key: fyne.KeyPageDown, Repeats: true, Press: func() {
			s.review.running = false
			s.stepForward()
		}},
		{Name: "last", Icon: "ui-last", Key: fyne.KeyEnd, Press: jump(last)},
	}
	if s.review.running {
		buttons[2].Icon, buttons[2].Press = "ui-pause", jump(played)
	}
	if played == 0 {
		buttons[0].Press, buttons[1].Press = nil, nil
	}
	if played == last {
		buttons[2].Press, buttons[3].Press, buttons[4].Press = nil, nil, nil
	}
	return buttons
}

func (s *Session) reviewCaption() string {
	played, status := s.match.Played(), s.match.Status()
	switch recorded := s.file.Recorded; {
	case status.Over():
		return s.verdict(status.Winner) + " " + s.table.Ending(status)
	case played == s.match.Len() && recorded != nil:
		return "The record says: " + s.verdict(recorded.Winner) + " " + s.table.Ending(status.Ended(recorded.Winner, recorded.Reason))
	}
	return fmt.Sprintf("Move %d of %d", played, s.match.Len())
}

func (s *Session) verdict(winner game.Seat) string {
	if winner == game.Nobody {
		return "It is a draw!"
	}
	return s.players[winner].Name + " wins!"
}
