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
	ctx, cancel := context.WithCancel(context.Background())
	s.stopWaiting()
	s.cancelWait = cancel
	var action game.Action
	s.host.Stage.Background(func() { action = level.Choose(ctx, known, seed, bot.Budget{}) }, func() {
		if ctx.Err() == nil {
			s.afterPause(pause, func() { s.act(action) })
		}
		cancel()
	})
}

// afterPause calls back when a pause is over and the voice has finished.
func (s *Session) afterPause(pause time.Duration, then func()) {
	s.cancelWait = s.host.Stage.After(s.timeline.Paced(pause), func() {
		if s.host.Announcer.Speaking() {
			s.afterPause(pause/4, then)
		} else {
			then()
		}
	})
}
