// Package editor owns the screen on which a teacher stages a position of any
// game. It draws the real table face up, keeps a draft that may be odd or
// unfinished, and hands out records that begin with that draft.
package editor

import (
	"slices"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/draft"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Game is what the editor needs of an edition.
type Game interface {
	draft.Source
	seating.Sides
	NewTable() table.Table
	Deal(game.Setup, game.Seed) game.Setup
}

// Ways is what the editor needs from the program around it.
type Ways struct {
	Settings  *settings.Settings
	Announcer *announce.Announcer
	Back      func()
	// Each is handed a record of its own: a complete start, the caption, the seed and no actions.
	Play, Study, Save, Worksheet func(*record.Record)
	// Done takes the place of those four, where the position is wanted by another screen. Discarding then guards the way back.
	Done       func(*record.Record)
	Discarding func(work bool, question words.Key, discard func())
	AskCaption func(current record.Sentence, then func(record.Sentence))
	EditRules  func(game.Setup, func(game.Setup))
}

// Screen is the position editor.
type Screen struct {
	ways  Ways
	game  Game
	table table.Table

	work    work
	history []work
	verdict verdict
	kept    []byte // the position as it was opened, or last saved

	tool   widgets.SpotName
	picked draft.Place // what the move tool has taken up, if anything
	grip   grip
	note   draft.Sentence // about the latest press
	pane   draft.Pane

	upright     bool // the latest frame was
	paletteOpen bool // in place of an upright frame's table
}

// work is all that Undo brings back.
type work struct {
	rules   game.Setup // as the teacher chose them
	draft   draft.Draft
	seed    game.Seed
	caption record.Sentence
}

// verdict is what the rules make of a draft.
type verdict struct {
	status   game.Status
	fault    draft.Sentence // why it does not begin; nil if it does
	warnings []draft.Sentence
}

func judge(d draft.Draft, seed game.Seed) verdict {
	opening, err := d.Setup().Begin(seed)
	if err != nil {
		fault := d.Obstacle()
		if fault == nil {
			fault = faultOf(err)
		}
		return verdict{status: game.Opening(d.Turn()), fault: fault}
	}
	return verdict{status: opening.Status(), warnings: d.Warnings(opening.Status())}
}

// faultOf explains why a setup does not begin.
func faultOf(err error) draft.Sentence { return func(w words.Language) string { return w.Fault(err) } }

// New opens the editor on a match's position, or with nil on a freshly dealt
// game. Only the house rules and the map of the setup count, and they must be
// ones that begin.
func New(ways Ways, played Game, rules game.Setup, from game.Position, seed game.Seed) *Screen {
	s := &Screen{ways: ways, game: played, table: played.NewTable(), tool: draft.MoveTool}
	first, err := s.dealt(rules, from, seed)
	if err != nil {
		panic("the editor was given rules that cannot be played: " + err.Error())
	}
	s.show(first)
	s.Kept(s.work.record())
	return s
}

// Kept notes a position that has been saved.
func (s *Screen) Kept(file *record.Record) { s.kept = file.Marshal() }

// Unkept reports whether closing the editor would lose work.
func (s *Screen) Unkept() bool { return !slices.Equal(s.kept, s.work.record().Marshal()) }

// Caption gives the position the caption that it was saved with.
func (s *Screen) Caption(caption record.Sentence) {
	s.work.caption = caption
	s.Kept(s.work.record())
}

// AskToLeave asks only where the editor does not outlast its screen.
func (s *Screen) AskToLeave(leave func()) {
	if s.ways.Done == nil {
		leave()
	} else {
		s.ways.Discarding(s.Unkept(), "common.leave.position", leave)
	}
}

// Enter says what to do.
func (s *Screen) Enter() { s.ways.Announcer.Say(s.word(s.prompt())) }

// Leave stops the voice.
func (s *Screen) Leave() { s.ways.Announcer.Hush() }

func (s *Screen) word(text draft.Sentence) string { return text(s.ways.Settings.Words) }

func (s *Screen) say(key words.Key) string { return s.ways.Settings.Words.Say(key) }

func (s *Screen) show(w work) {
	s.work, s.verdict, s.picked, s.note = w, judge(w.draft, w.seed), "", nil
}

// change goes on to new work. What changes nothing takes no step of Undo.
func (s *Screen) change(next work, effect sound.Effect) {
	if !slices.Equal(next.record().Marshal(), s.work.record().Marshal()) {
		s.history = append(s.history, s.work)
	}
	s.show(next)
	s.ways.Announcer.Play(effect)
}

// apply takes an edit, or says why not.
func (s *Screen) apply(e draft.Edit) {
	if e.Draft == nil {
		s.ways.Announcer.Play(sound.Refuse)
	} else {
		s.change(work{s.work.rules, e.Draft, s.work.seed, s.work.caption}, sound.Step)
	}
	if s.note = e.Note; e.Note != nil {
		s.ways.Announcer.Say(s.word(e.Note))
	}
}

func (s *Screen) undo() {
	last := len(s.history) - 1
	s.show(s.history[last])
	s.history = s.history[:last]
	s.ways.Announcer.Play(sound.Click)
}

// dealt deals a game, and lays over it as much of a position as the rules can hold.
func (s *Screen) dealt(rules game.Setup, from game.Position, seed game.Seed) (work, error) {
	rules = record.RulesOnly(rules)
	opening, err := s.game.Deal(rules, seed).Begin(seed)
	if err != nil {
		return work{}, err
	}
	return work{rules, s.game.NewDraft(rules).With(opening.Position()).With(from), seed, s.work.caption}, nil
}

func (s *Screen) redeal(rules game.Setup, from game.Position, seed game.Seed, effect sound.Effect) {
	if next, err := s.dealt(rules, from, seed); err != nil {
		s.apply(draft.Edit{Note: faultOf(err)})
	} else {
		s.change(next, effect)
	}
}

func (s *Screen) deal() { s.redeal(s.work.rules, nil, s.work.seed.For("another deal"), sound.Deal) }

func (s *Screen) changeRules(rules game.Setup) {
	s.redeal(rules, s.work.draft.Position(), s.work.seed, sound.Step)
}

func (s *Screen) editRules() { s.ways.EditRules(record.RulesOnly(s.work.rules), s.changeRules) }

func (s *Screen) askCaption() {
	s.ways.AskCaption(s.work.caption, func(caption record.Sentence) {
		s.change(work{s.work.rules, s.work.draft, s.work.seed, caption}, sound.Click)
	})
}

func (w work) record() *record.Record {
	return &record.Record{Setup: w.draft.Setup(), Seed: w.seed, Caption: w.caption}
}
