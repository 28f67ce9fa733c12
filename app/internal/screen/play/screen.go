// Package play owns the screens of a game in progress on a shared screen. It listens
// to the host, animates what it is told, and decides whose view the screen may show.
package play

import (
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Ways is where a game leads.
type Ways struct {
	Home, OpenRules, OpenSettings, Rematch func()
	Explain                                func(game.Rule)
	Review                                 func(*match.Match)
	// SaveElsewhere writes the game to a place of the user's choosing.
	SaveElsewhere func(saved func())
	// NextStep offers something other than a rematch at the end, or is zero. If it is Wanted, it comes first.
	NextStep func() widgets.Button
	// Family is what the game does for those who play it.
	Family Family
}

// sitting is what the parts of the screen share: the game, and who is at it.
type sitting struct {
	*screen.Shell
	screen.Showing
	game    table.Game
	ways    Ways
	players []seating.Player
}

func (s *sitting) onTurn() seating.Player { return s.players[s.Host.Status().Turn] }

// personsTurn reports whether the game waits for a person.
func (s *sitting) personsTurn() bool { return !s.Host.Status().Over() && s.onTurn().Person() }

// Screen is one game on the screen.
type Screen struct {
	*sitting
	secrecy  *secrecy
	peek     peek
	adviser  *adviser
	caption  *caption
	unsaved  *unsaved
	ending   *ending
	tutor    *tutor
	audience *Audience // nil with no second window

	file       *record.Record
	language   words.Language // of the players' names and the news
	away       bool           // another window has had the keyboard, and nobody has come back to a timed game
	cancelWait func()         // before a computer's move
}

// New seats a host's game at its table. Of the file it reads only who plays, and how.
func New(shell *screen.Shell, of table.Game, hosted *host.Host, file *record.Record, ways Ways) *Screen {
	at := &sitting{Shell: shell, game: of, ways: ways, players: seating.Players(of, shell.Settings.Words, file)}
	s := &Screen{sitting: at, secrecy: newSecrecy(at, file), unsaved: &unsaved{sitting: at}, file: file, cancelWait: func() {}}
	s.peek, s.adviser = peek{s.secrecy}, &adviser{secrecy: s.secrecy}
	s.caption, s.ending = &caption{secrecy: s.secrecy}, &ending{sitting: at}
	s.tutor = &tutor{secrecy: s.secrecy, kind: file.Setup.Kind(), since: hosted.Played()}
	at.Showing = screen.Showing{
		Host: hosted, Table: of.NewTable(), Timeline: screen.NewTimeline(shell.Stage, &shell.Settings.Speed, s.caption.announce),
		Dress: func(m *table.Moment) {
			m.Players, m.Settings, m.Privacy, m.Peeks = s.players, *s.Settings, s.secrecy.privacy, s.peek.buttons(m.Status.Turn)
			m.Settings.Numbering = ways.Family.Numbering(m.Viewer)
			m.Alone = !s.secrecy.overheard()
		},
	}
	s.Timeline.Speaking = shell.Announcer.Speaking
	s.takeUpLanguage()
	s.unsaved.check()
	hosted.Listener(game.Nobody).Hear(s.hear)
	for _, seat := range seating.People(s.players) {
		hosted.Listener(seat).Hear(s.secrecy.askConsent)
	}
	return s
}

// takeUpLanguage words what is kept from frame to frame, and drops news in another language.
func (s *Screen) takeUpLanguage() {
	s.language = s.Settings.Words
	s.players, s.caption.news = s.Players(), news{}
	if s.Host.Played() == 0 {
		s.caption.news.text = string(s.file.Caption)
	}
}

// Players lists who is at the table, named in the language in use.
func (s *Screen) Players() []seating.Player { return seating.Players(s.game, s.Settings.Words, s.file) }

// Enter takes up the game when its screen appears.
func (s *Screen) Enter() {
	if s.language != s.Settings.Words {
		s.takeUpLanguage()
	}
	s.Announcer.Accompany(s.game.Traits().Tune)
	s.settle()
}

// Leave stops all that is going on, and hides every secret.
func (s *Screen) Leave() {
	s.Host.Clock.Pause()
	s.interrupt()
	s.tutor.dismiss()
	s.Announcer.Hush()
	s.Announcer.Accompany(0)
}

// Resized jumps to the end of any animation, and hides every secret.
func (s *Screen) Resized() {
	busy := s.Timeline.Playing() || (!s.Host.Status().Over() && !s.personsTurn())
	if s.interrupt(); busy {
		s.settle()
	}
}

// FocusLost stops the clock and ends a peek: whoever comes back to the window may be anyone.
func (s *Screen) FocusLost() {
	s.away = true
	s.Host.Clock.Pause()
	s.secrecy.latch.shut()
	s.peek.end()
}

// AskToLeave lets nobody leave moves behind without knowing.
func (s *Screen) AskToLeave(leave func()) { s.unsaved.askToLeave(leave) }

// Close gives up the save.
func (s *Screen) Close() { s.Host.Saving.Close() }

func (s *Screen) interrupt() {
	s.Timeline.Stop()
	s.audience.stop()
	s.Host.Computers.Hold()
	s.secrecy.close()
	s.endTurn()
}

// endTurn drops what was meant only for the moment that has passed.
func (s *Screen) endTurn() {
	s.cancelWait()
	s.adviser.drop()
	s.Table.Reset()
	s.caption.refusal = nil
}

// hear follows the game, which the host has saved by now.
func (s *Screen) hear(cause host.Cause, now host.Report) {
	if cause == host.DrawDeclined {
		s.caption.tellDeclined(s.players[s.Host.Decliner()])
		return
	}
	s.caption.news, s.secrecy.undoAsked = news{}, false
	s.unsaved.check()
	s.tutor.dismiss()
	if cause == host.Jumped {
		s.tutor.since = now.Played
		s.interrupt()
		s.Announcer.Hush()
		s.settle()
		return
	}
	s.endTurn()
	if s.secrecy.begun = false; s.secrecy.peeks() {
		s.secrecy.close()
	}
	s.animate(now.Played - 1)
}

// animate plays all that has happened since a number of actions.
func (s *Screen) animate(since int) {
	var cues []table.Cue
	for played := since; played < s.Host.Played(); played++ {
		cues = append(cues, s.Cues(s.secrecy.viewer(played), played+1)...)
	}
	s.Timeline.Play(cues, s.settle)
}

// settle does what comes once the table is at rest.
func (s *Screen) settle() {
	const spokenTurns = 4 // of a long game: four hundred would wear anyone out
	status := s.Host.Status()
	if s.secrecy.holder != status.Turn {
		s.secrecy.holder = game.Nobody
	}
	switch {
	case status.Over():
		s.ending.celebrate()
		s.Announcer.SayNext(s.prompt())
	case s.tutor.teach(s.settle):
		s.peek.takeFocus()
	case !s.personsTurn():
		s.letComputerPlay()
	default:
		s.peek.takeFocus()
		if !s.game.Traits().Long || status.Turns < spokenTurns {
			s.Announcer.SayNext(s.prompt())
		}
	}
}

// letComputerPlay holds a computer's move back until a child has had time to look, and the voice has finished.
// It also waits while people are asked about an undo, since it would make their answers late.
func (s *Screen) letComputerPlay() {
	const pause, poll = 650 * time.Millisecond, 150 * time.Millisecond
	due := s.Stage.Now() + s.Timeline.Paced(pause)
	s.cancelWait()
	s.Host.Computers.Proceed(func(move func() error) {
		var try func()
		try = func() {
			if s.Announcer.Speaking() || (s.secrecy.undoAsked && s.Dialogs.Showing()) {
				s.cancelWait = s.Stage.After(poll, try)
			} else {
				s.caption.refuseFor(move())
			}
		}
		s.cancelWait = s.Stage.After(max(0, due-s.Stage.Now()), try)
	})
}

func (s *sitting) repeatButton(speech string) widgets.Button {
	return widgets.Button{Name: "repeat", Says: s.Say("bar.repeat"), Icon: "ui-speaker", Tone: widgets.Inset, Key: fyne.KeyR, Press: func() { s.Announcer.Say(speech) }}
}
