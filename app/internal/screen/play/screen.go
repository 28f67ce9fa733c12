// Package play owns the screens of a game in progress, on the laptop or a phone. It listens
// to the host, animates what it is told, and decides whose view the screen may show.
package play

import (
	"cmp"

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
	// Presenting lasts from one screen to the next. It is nil on a phone.
	Presenting *bool
	// Family is what the game does for those who play it.
	Family Family
	// Nameless keeps the players' names from their phones.
	Nameless bool
}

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
	presenter presenter
	audience  *Audience // nil with no second window

	file       *record.Record
	language   words.Language // of the players' names and the news
	away       bool           // another window has had the keyboard, and nobody has come back to a timed game
	covered    bool           // by another screen, while the game may go on on phones
	seatsMoved bool           // since it was covered
	skipping   bool           // to the end, since every person is out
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
	s.caption, s.ending = &caption{secrecy: s.secrecy}, &ending{sitting: at, wishes: wishes{}, decliner: game.Nobody}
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

// followLanguage is needed on a phone too, where no settings page comes between.
func (s *Screen) followLanguage() {
	if s.language != s.Settings.Words {
		s.takeUpLanguage()
	}
}

// Players lists who is at the table, named in the language in use.
func (s *Screen) Players() []seating.Player {
	if s.phone != nil {
		return s.laptop.PlayersOnPhones()
	}
	return seating.Players(s.game, s.Settings.Words, s.file)
}

// PlayersOnPhones is Players as the phones are told of them.
func (s *Screen) PlayersOnPhones() []seating.Player {
	if s.ways.Nameless {
		return seating.Nameless(s.game, s.Settings.Words, s.file)
	}
	return s.Players()
}

// Enter takes up the game when its screen appears. Seats may have moved meanwhile.
func (s *Screen) Enter() {
	s.followLanguage()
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
