package table

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Session is one game on the screen.
type Session struct {
	host     Host
	newTable func() Table
	table    Table
	file     *record.Record
	match    *match.Match
	save     *store.Save
	players  []look.Player

	timeline   *Timeline
	cancelWait func() // the computer's turn
	secrecy    secrecy
	news       news
	refusal    *game.Refusal
	audience   *audience // nil with no second window
	refusedAt  time.Duration
	endedAt    time.Duration
	saveFailed bool
}

// news is the latest caption, and the rule that it tells of, if any.
type news struct {
	text  string
	topic game.Rule
}

// New seats a game at its table.
func New(host Host, newTable func() Table, loaded store.Game, save *store.Save) *Session {
	s := &Session{host: host, newTable: newTable, table: newTable(), file: loaded.File, match: loaded.Match, save: save, players: look.Players(loaded.File)}
	s.timeline = NewTimeline(host.Stage, &host.Settings.Speed, s.announce)
	s.secrecy.close()
	if s.match.Played() == 0 {
		s.news.text = string(s.file.Caption)
	}
	return s
}

// Enter takes up the game when its screen appears.
func (s *Session) Enter() { s.settle() }

// Leave stops all that is going on, and hides every secret.
func (s *Session) Leave() {
	s.interrupt()
	s.host.Announcer.Hush()
}

// Close gives up the save.
func (s *Session) Close() { s.save.Close() }

// Resized jumps to the end of any animation, and hides every secret.
func (s *Session) Resized() {
	s.interrupt()
	s.settle()
}

// Save writes the game as it stands. The first failure is told; play goes on,
// and every later action tries again.
func (s *Session) Save() {
	s.file.Actions, s.file.Undone = s.match.Actions()
	err := s.save.Write(s.file)
	if err != nil && !s.saveFailed {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		s.host.Tell("This game cannot be saved just now (" + err.Error() + "). You can play on: it will be saved as soon as that is possible.")
	}
	s.saveFailed = err != nil
}

func (s *Session) interrupt() {
	s.timeline.Stop()
	s.stopAudience()
	s.stopWaiting()
	s.secrecy.close()
	s.table.Reset()
	s.refusal = nil
}

func (s *Session) stopWaiting() {
	if s.cancelWait != nil {
		s.cancelWait()
		s.cancelWait = nil
	}
}

// act is the one door: apply, save, then animate.
func (s *Session) act(action game.Action) {
	if refusal, refused := errors.AsType[*game.Refusal](s.match.Apply(action)); refused {
		s.refuse(s.discreet(refusal))
		return
	}
	s.Save()
	s.refusal, s.news = nil, news{}
	s.secrecy.stopPeeking()
	s.table.Reset()
	s.animate()
}

// cues animates the action that led to the moment after a number of actions.
func (s *Session) cues(played int) []Cue {
	viewer := s.viewer(played - 1)
	return s.table.Cues(s.momentAt(played-1, viewer), s.momentAt(played, viewer), s.match.EventsAt(played, viewer))
}

func (s *Session) announce(cue Cue) {
	s.host.Announcer.Play(cue.Sound)
	if cue.Caption == "" {
		return
	}
	if s.news = (news{cue.Caption, cue.Topic}); !cue.Quiet {
		s.host.Announcer.Say(cue.Caption)
	}
}

func (s *Session) skip() {
	s.stopAudience()
	s.host.Stage.Hush()
	s.timeline.Finish()
}

func (s *Session) refuse(refusal *game.Refusal) {
	s.refusal, s.refusedAt = refusal, s.host.Stage.Now()
	s.host.Announcer.Play(sound.Refuse)
	s.host.Announcer.Say(refusal.Message)
}

// settle does what comes once the table is at rest.
func (s *Session) settle() {
	status := s.match.Status()
	switch {
	case status.Over():
		s.secrecy.close()
		s.celebrate()
	case !s.players[status.Turn].Person():
		s.think(status.Turn)
	default:
		if s.secrecy.holder != status.Turn {
			s.secrecy.holder = game.Nobody
		}
		// Four hundred spoken turns would wear anyone out.
		const spokenTurns = 4
		if s.file.Setup.Kind() != game.Classic || status.Turns < spokenTurns {
			s.host.Announcer.SayNext(s.prompt())
		}
	}
}

// think has a bot choose off the UI goroutine, and plays its choice once a
// child has had time to look.
func (s *Session) think(seat game.Seat) {
	const pause = 650 * time.Millisecond
	level, view, seed := s.players[seat].Level, s.match.View(seat), bot.SeedFor(s.file.Seed, s.match.Played())
	ctx, cancel := context.WithCancel(context.Background())
	s.stopWaiting()
	s.cancelWait = cancel
	var action game.Action
	s.host.Stage.Background(func() { action = level.Choose(ctx, view, seed) }, func() {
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

func (s *Session) momentAt(played int, viewer game.Seat) Moment {
	return Moment{
		View: s.match.ViewAt(played, viewer), Status: s.match.StatusAt(played), Viewer: viewer,
		Players: s.players, Settings: *s.host.Settings, Privacy: s.privacy(), Peeks: s.peekButton,
	}
}

// moment is what the table may show and do now.
func (s *Session) moment() Moment {
	m := s.momentAt(s.match.Played(), s.viewer(s.match.Played()))
	turn := m.Status.Turn
	if m.Status.Over() || !s.players[turn].Person() {
		return m
	}
	m.Input = input{s}
	if m.Viewer.Sees(turn) {
		m.Own = s.match.View(turn)
	}
	return m
}
