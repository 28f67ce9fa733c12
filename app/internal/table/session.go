package table

import (
	"errors"
	"time"

	"dinotable/app/internal/look"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Session is one game on the screen.
type Session struct {
	host     Host
	newTable func() Table
	table    Table
	file     *record.Record
	match    *match.Match
	save     *store.Save
	language words.Language
	players  []seating.Player

	timeline   *Timeline
	cancelWait func() // the computer's turn
	secrecy    secrecy
	news       news
	refusal    *refusal
	hint       *hint     // nil unless one has been asked for this turn
	audience   *audience // nil with no second window
	endedAt    time.Duration
	unveiled   bool     // everything has been shown in a review, so the end stands
	unsaved    *unsaved // nil while the save holds the whole game
}

// news is the latest caption, and the rule that it tells of, if any.
type news struct {
	text  string
	topic game.Rule
}

// refusal is why the latest press did nothing, in the language in use.
type refusal struct {
	game.Grounds
	text string
	at   time.Duration
}

// New seats a game at its table.
func New(host Host, newTable func() Table, loaded store.Game, save *store.Save) *Session {
	s := &Session{host: host, newTable: newTable, table: newTable(), file: loaded.File, match: loaded.Match, save: save}
	s.takeUpLanguage()
	s.timeline = NewTimeline(host.Stage, &host.Settings.Speed, s.announce)
	s.timeline.speaking = host.Announcer.Speaking
	s.secrecy.close()
	return s
}

// takeUpLanguage words what is kept from frame to frame, and drops news in another language.
func (s *Session) takeUpLanguage() {
	s.language = s.host.Settings.Words
	s.players, s.news = s.Players(), news{}
	if s.match.Played() == 0 {
		s.news.text = string(s.file.Caption)
	}
}

func (s *Session) say(key words.Key, args ...words.Arg) string { return s.language.Say(key, args...) }

// Players lists who is at the table, named in the language in use.
func (s *Session) Players() []seating.Player { return look.PlayersIn(s.host.Settings.Words, s.file) }

// Enter takes up the game when its screen appears.
func (s *Session) Enter() {
	if s.language != s.host.Settings.Words {
		s.takeUpLanguage()
	}
	s.settle()
}

// Leave stops all that is going on, and hides every secret.
func (s *Session) Leave() {
	s.interrupt()
	s.host.Announcer.Hush()
}

// Resized jumps to the end of any animation, and hides every secret.
func (s *Session) Resized() {
	busy := s.timeline.Playing() || s.cancelWait != nil
	if s.interrupt(); busy {
		s.settle()
	}
}

func (s *Session) interrupt() {
	s.timeline.Stop()
	s.stopAudience()
	s.stopWaiting()
	s.dropHint()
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

// mostDropped is how many undone actions a new one may erase. Past that, the
// old game keeps its save and play goes on in another: a child may have leant on Undo.
const mostDropped = 8

// act is the one door: apply, save, then animate.
func (s *Session) act(action game.Action) {
	undone := s.match.Len() - s.match.Played()
	if why, refused := errors.AsType[*game.Refusal](s.match.Apply(action)); refused {
		s.refuseDiscreetly(why)
		return
	}
	s.stopWaiting()
	s.dropHint()
	if s.secrecy.begun = false; s.peeks() {
		s.secrecy.close()
	}
	if undone > mostDropped {
		s.save.Close()
		s.save = s.host.NewSave()
	}
	s.Save()
	s.refusal, s.news = nil, news{}
	s.table.Reset()
	s.animate()
}

// animate plays the latest action in both windows.
func (s *Session) animate() {
	played := s.match.Played()
	s.animateAudience(played)
	s.timeline.Play(s.cues(played), s.settle)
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

func (s *Session) refuse(grounds game.Grounds, text string) {
	s.refusal = &refusal{grounds, text, s.host.Stage.Now()}
	s.host.Announcer.Play(sound.Refuse)
	s.host.Announcer.Say(text)
}

// settle does what comes once the table is at rest.
func (s *Session) settle() {
	status := s.match.Status()
	if s.secrecy.holder != status.Turn {
		s.secrecy.holder = game.Nobody
	}
	switch {
	case status.Over():
		s.celebrate()
	case !s.players[status.Turn].Person():
		s.think(status.Turn)
	default:
		s.focusOnOpening()
		// Four hundred spoken turns would wear anyone out.
		const spokenTurns = 4
		if s.file.Setup.Kind() != game.Classic || status.Turns < spokenTurns {
			s.host.Announcer.SayNext(s.prompt())
		}
	}
}

func (s *Session) momentAt(played int, viewer game.Seat) Moment {
	status := s.match.StatusAt(played)
	return Moment{
		View: s.match.ViewAt(played, viewer), Status: status, Viewer: viewer,
		Players: s.players, Settings: *s.host.Settings, Privacy: s.privacy(), Peeks: s.peekButtons(status.Turn),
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

// Draw fills the window with the table, the bar above it, and whatever covers them.
func (s *Session) Draw(f *widgets.Frame) {
	status := s.match.Status()
	switch {
	case s.curtained():
		s.secrecy.latch.drawCurtain(f, s.host, s.players[status.Turn], s.prompt(), func() { s.drawBar(f) }, s.openCurtain)
		return
	case s.timeline.Playing():
		s.timeline.Draw(f)
		f.Block()
		f.Add(widgets.Spot{Name: "skip", Area: f.Bounds, Press: s.skip, Wanted: true, Unseen: true})
	default:
		moment := s.moment()
		s.table.Draw(f, moment)
		f.Guide = s.host.Settings.Hand && moment.Input != nil && (s.file.Setup.Kind() != game.Classic || status.Turns < 2)
		s.offerPeek(f)
		if advice, shown := s.shownAdvice(); shown {
			s.drawAdvice(f, moment, advice.Action)
			f.Guide = f.Guide && !s.overheard() // it would point elsewhere
		}
	}
	if status.Over() && !s.timeline.Playing() {
		s.drawEnding(f)
	} else {
		s.drawBar(f)
	}
	if s.secrecy.latch.lifted {
		s.secrecy.latch.drawLifted(f, s.host, s.players[status.Turn], s.peekCall(), s.beginPeek)
	}
}
