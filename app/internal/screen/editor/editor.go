// Package editor owns the screen on which a teacher stages a position of any
// of the four games. It draws the real table face up, keeps a draft that may
// be odd or unfinished, and hands out records that begin with that draft.
package editor

import (
	"slices"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Host is what the editor needs from the program around it.
type Host struct {
	Settings  *settings.Settings
	Announcer *announce.Announcer
	NewTable  func() table.Table
	Back      func()
	// Each is handed a record of its own: a complete start, the caption, the seed and no actions.
	Play, Study, Save, Worksheet func(*record.Record)
	AskCaption                   func(current record.Sentence, then func(record.Sentence))
	EditRules                    func(game.Setup, func(game.Setup))
}

// Screen is the position editor.
type Screen struct {
	host  Host
	table table.Table

	work    work
	history []work
	verdict verdict
	kept    []byte // the position as it was opened, or last saved

	tool   widgets.SpotName
	picked place // what the move tool has taken up, if anything
	grip   grip
	note   sentence // about the latest press
	panes  panes
}

// work is all that Undo brings back.
type work struct {
	draft   draft
	seed    game.Seed
	caption record.Sentence
}

// New opens the editor on a match's position, or with nil on a freshly dealt
// game. Only the house rules and the map of the setup count, and they must be
// ones that begin.
func New(host Host, rules game.Setup, from game.Position, seed game.Seed) *Screen {
	s := &Screen{host: host, table: host.NewTable(), tool: moveTool}
	s.show(work{draft: newDraft(rules, from, seed), seed: seed})
	s.Kept(s.work.record())
	return s
}

// Kept notes a position that has been saved.
func (s *Screen) Kept(file *record.Record) { s.kept = file.Marshal() }

// Unkept reports whether closing the editor would lose work.
func (s *Screen) Unkept() bool { return !slices.Equal(s.kept, s.work.record().Marshal()) }

// Enter says what to do.
func (s *Screen) Enter() { s.host.Announcer.Say(s.word(s.prompt())) }

// Leave stops the voice.
func (s *Screen) Leave() { s.host.Announcer.Hush() }

func (s *Screen) word(text sentence) string { return text(s.host.Settings.Words) }

func (s *Screen) say(key words.Key, args ...words.Arg) string {
	return s.host.Settings.Words.Say(key, args...)
}

func (s *Screen) show(w work) {
	s.work, s.verdict, s.picked, s.note = w, judge(w.draft, w.seed), "", nil
}

// change goes on to new work. What changes nothing takes no step of Undo.
func (s *Screen) change(next work, effect sound.Effect) {
	if !slices.Equal(next.record().Marshal(), s.work.record().Marshal()) {
		s.history = append(s.history, s.work)
	}
	s.show(next)
	s.host.Announcer.Play(effect)
}

// apply takes an edit, or says why not.
func (s *Screen) apply(e edit) {
	if e.draft == nil {
		s.host.Announcer.Play(sound.Refuse)
	} else {
		s.change(work{e.draft, s.work.seed, s.work.caption}, sound.Step)
	}
	if s.note = e.note; e.note != nil {
		s.host.Announcer.Say(s.word(e.note))
	}
}

func (s *Screen) undo() {
	last := len(s.history) - 1
	s.show(s.history[last])
	s.history = s.history[:last]
	s.host.Announcer.Play(sound.Click)
}

func (s *Screen) deal() {
	seed := s.work.seed.For("another deal")
	s.change(work{newDraft(s.work.draft.rules(), nil, seed), seed, s.work.caption}, sound.Deal)
}

func (s *Screen) askCaption() {
	s.host.AskCaption(s.work.caption, func(caption record.Sentence) {
		s.change(work{s.work.draft, s.work.seed, caption}, sound.Click)
	})
}

func (s *Screen) editRules() {
	s.host.EditRules(s.work.draft.rules(), func(rules game.Setup) {
		s.apply(edit{draft: newDraft(rules, s.work.draft.position(), s.work.seed)})
	})
}

func (w work) record() *record.Record {
	return &record.Record{Setup: w.draft.setup(), Seed: w.seed, Caption: w.caption}
}
