package table

import (
	"context"
	"time"

	"dinotable/game"
	"dinotable/game/bot"
)

// think has a bot choose off the UI goroutine, and plays its choice once a
// child has had time to look.
func (s *Session) think(seat game.Seat) {
	const pause = 650 * time.Millisecond
	level, known, seed := s.players[seat].Level, s.match.Knowledge(seat), bot.SeedFor(s.file.Seed, s.match.Played())
	budget, due := s.host.Thinking, s.host.Stage.Now()+s.timeline.Paced(pause)
	ctx, cancel := context.WithCancel(context.Background())
	s.stopWaiting()
	s.cancelWait = cancel
	var action game.Action
	s.host.Stage.Background(func() { action = level.Choose(ctx, known, seed, budget) }, func() {
		if ctx.Err() == nil {
			s.afterPause(max(0, due-s.host.Stage.Now()), func() { s.act(action) })
		}
		cancel()
	})
}

// afterPause calls back when a pause is over and the voice has finished.
func (s *Session) afterPause(pause time.Duration, then func()) {
	const poll = 150 * time.Millisecond
	s.cancelWait = s.host.Stage.After(pause, func() {
		if s.host.Announcer.Speaking() {
			s.afterPause(poll, then)
		} else {
			then()
		}
	})
}
