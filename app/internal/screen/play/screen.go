// Package play owns the screens of a game in progress, on the laptop or a phone. It listens
// to the host, animates what it is told, and decides whose view the screen may show.
package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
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
	place
	laptop  *Screen // the screen that the room hears; on the laptop, this one
	game    table.Game
	ways    Ways
	players []seating.Player
}

func (s *sitting) onTurn() seating.Player { return s.players[s.Host.Status().Turn] }

func (s *sitting) people() []game.Seat { return seating.People(s.players) }

// here lists the people who play at this screen.
func (s *sitting) here() []game.Seat { return s.seatsHere(s.players) }

func (s *sitting) sitsHere(seat game.Seat) bool { return slices.Contains(s.here(), seat) }

// ourTurn reports whether the game waits for a person at this screen.
func (s *sitting) ourTurn() bool { return s.sitsHere(s.Host.Status().Turn) }

func (s *sitting) computersTurn() bool { return !s.Host.Status().Over() && !s.onTurn().Person() }

// Screen is one game on the screen.
type Screen struct {
	*sitting
	secrecy   *secrecy
	questions *questions
	peek      peek
	adviser   *adviser
	caption   *caption
	unsaved   *unsaved
	ending    *ending
	tutor     *tutor
	audience  *Audience // nil with no second window

	file       *record.Record
	language   words.Language // of the players' names and the news
	away       bool           // another window has had the keyboard, and nobody has come back to a timed game
	covered    bool           // by another screen, while the game may go on on phones
	seatsMoved bool           // since it was covered
	cancelWait func()         // before a computer's move
	deafeners  []func()
}

// New seats a host's game at the laptop. Of the file it reads only who plays, and how.
func New(shell *screen.Shell, party *phones.Party, of table.Game, hosted *host.Host, file *record.Record, ways Ways) *Screen {
	return newScreen(&sitting{Shell: shell, place: place{party: party}, game: of, ways: ways}, hosted, file)
}

func newScreen(at *sitting, hosted *host.Host, file *record.Record) *Screen {
	s := &Screen{sitting: at, secrecy: newSecrecy(at, file), unsaved: &unsaved{sitting: at}, file: file, cancelWait: func() {}}
	at.laptop = cmp.Or(at.laptop, s)
	s.questions = &questions{secrecy: s.secrecy, withdraw: func() {}, open: game.Nobody}
	s.peek, s.adviser = peek{s.secrecy}, &adviser{secrecy: s.secrecy}
	s.caption, s.ending = &caption{secrecy: s.secrecy}, &ending{sitting: at, wishes: wishes{}}
	s.tutor = &tutor{secrecy: s.secrecy, kind: file.Setup.Kind(), since: hosted.Played()}
	at.Showing = screen.Showing{
		Host: hosted, Table: at.game.NewTable(), Timeline: screen.NewTimeline(at.Stage, &at.Settings.Speed, s.caption.announce),
		Dress: func(m *table.Moment) {
			m.Players, m.Settings, m.Privacy, m.Peeks = s.players, *s.Settings, s.secrecy.privacy(), s.peek.buttons(m.Status.Turn)
			m.Settings.Numbering = at.ways.Family.Numbering(m.Viewer)
			m.Alone = !s.secrecy.overheard()
		},
	}
	s.Timeline.Speaking = at.laptop.Announcer.Speaking // so that every screen keeps in step
	s.takeUpLanguage()
	s.unsaved.check()
	s.deafeners = append(s.deafeners, hosted.Listener(game.Nobody).Hear(s.hear))
	for _, seat := range s.people() {
		if s.phone == nil || s.sitsHere(seat) {
			s.deafeners = append(s.deafeners, hosted.Listener(seat).Hear(s.hearQuestion))
		}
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

// Enter takes up the game when its screen appears. Seats may have moved meanwhile.
func (s *Screen) Enter() {
	if s.language != s.Settings.Words {
		s.takeUpLanguage()
	}
	s.covered = false
	s.Announcer.Accompany(s.game.Traits().Tune)
	if s.party.InUse() || s.seatsMoved {
		s.questions.catchUp()
	}
	if s.seatsMoved = false; !s.Timeline.Playing() {
		s.settle()
	}
	s.grantRematch()
}

// Leave stops all that is going on here, and hides every secret. Those on phones play on.
func (s *Screen) Leave() {
	s.covered = true
	s.pauseClock()
	s.interrupt()
	s.secrecy.close()
	s.tutor.dismiss()
	s.Announcer.Hush()
	s.Announcer.Accompany(0)
	if s.party.InUse() && s.computersTurn() {
		s.letComputerPlay()
	}
}

// SeatsMoved follows a seat's going to a phone, or coming back.
func (s *Screen) SeatsMoved() {
	s.seatsMoved = true
	s.questions.dropIfGone()
	s.audience.goPublic()
	clear(s.ending.wishes)
}

// Resized jumps to the end of any animation, and hides every secret.
func (s *Screen) Resized() {
	busy := s.Timeline.Playing() || s.computersTurn()
	s.secrecy.close()
	if s.interrupt(); busy {
		s.settle()
	}
}

// FocusLost stops the clock and ends a peek: whoever comes back to the window may be anyone.
func (s *Screen) FocusLost() {
	s.away = true
	s.pauseClock()
	s.secrecy.latch.shut()
	s.peek.end()
}

// AskToLeave lets nobody leave moves behind without knowing.
func (s *Screen) AskToLeave(leave func()) { s.unsaved.askToLeave(leave) }

// Close stops listening. The laptop gives up the save.
func (s *Screen) Close() {
	s.interrupt()
	for _, deafen := range s.deafeners {
		deafen()
	}
	if s.phone == nil {
		s.Host.Saving.Close()
	}
}

func (s *Screen) interrupt() {
	s.Timeline.Stop()
	s.audience.stop()
	if s.phone == nil {
		s.Host.Computers.Hold()
	}
	s.secrecy.handOver()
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
	if cause == host.DrawDeclined || cause == host.UndoDeclined {
		s.caption.tellDeclined(cause, s.Host.Decliner())
		return
	}
	s.caption.news = news{}
	s.movedOn()
	s.questions.drop()
	clear(s.ending.wishes)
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

// hearQuestion is told what only one seat is.
func (s *Screen) hearQuestion(cause host.Cause, _ host.Report) {
	if cause == host.UndoAsked || cause == host.DrawOffered {
		s.questions.catchUp()
	}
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
	if s.secrecy.holder != status.Turn && !s.secrecy.unshared() {
		s.secrecy.holder = game.Nobody
	}
	if s.ourTurn() && (s.Host.Played() == 0 || s.Host.StatusAt(s.Host.Played()-1).Turn != status.Turn) {
		s.buzz()
	}
	switch {
	case status.Over():
		s.ending.celebrate()
		s.Announcer.SayNext(s.prompt())
	case !s.covered && s.tutor.teach(s.settle):
		s.peek.takeFocus()
	case s.computersTurn():
		s.letComputerPlay()
	default:
		s.peek.takeFocus()
		if !s.game.Traits().Long || status.Turns < spokenTurns || s.phone != nil {
			s.Announcer.SayNext(s.prompt())
		}
	}
}

// letComputerPlay holds a computer's move back until a child has had time to look, and the voice has finished.
// It also waits while people are asked about an undo, since it would make their answers late.
func (s *Screen) letComputerPlay() {
	const pause, poll = 650 * time.Millisecond, 150 * time.Millisecond
	if s.phone != nil {
		return
	}
	due := s.Stage.Now() + s.Timeline.Paced(pause)
	s.cancelWait()
	s.Host.Computers.Proceed(func(move func() error) {
		var try func()
		try = func() {
			if s.Announcer.Speaking() || s.questions.weighingUndo() {
				s.cancelWait = s.Stage.After(poll, try)
			} else {
				s.caption.refuseFor(move())
			}
		}
		s.cancelWait = s.Stage.After(max(0, due-s.Stage.Now()), try)
	})
}

// repeatButton says something again. On a phone it has the laptop say its own caption, which holds no secret.
func (s *sitting) repeatButton(speech string) widgets.Button {
	return widgets.Button{Name: "repeat", Says: s.Say("bar.repeat"), Icon: "ui-speaker", Tone: widgets.Inset, Key: fyne.KeyR, Press: func() {
		if s.Announcer.Say(speech); s.phone != nil {
			_, news, prompt := s.laptop.caption.lines(s.laptop.prompt())
			s.laptop.Announcer.Say(strings.TrimSpace(news + " " + prompt))
		}
	}}
}
