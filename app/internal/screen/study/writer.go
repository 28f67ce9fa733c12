package study

import (
	"errors"
	"slices"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// WriterWays is where writing a lesson leads.
type WriterWays struct {
	Preview func(*lesson.Lesson)
	// Keep calls kept once the lesson is on the disk.
	Keep func(file *record.Record, kept func())
	// Restage has a position edited.
	Restage func(rules game.Setup, from game.Position, then func(*record.Record))
}

// Writer is where a teacher makes a lesson. Its table shows the chosen step as the pupils will find it:
// a move that is played there becomes the step's own, and the pen and the view button work on the step.
type Writer struct {
	*desk
	game    lesson.Game
	leads   WriterWays
	now     writing
	history []writing
	kept    []byte
}

// writing is all that Undo brings back.
type writing struct {
	draft lesson.Draft
	step  int
}

// NewWriter opens a lesson, or begins one after a file's actions.
func NewWriter(shell *screen.Shell, of lesson.Game, leads WriterWays, file *record.Record) *Writer {
	draft := lesson.NewDraft(of, file)
	w := &Writer{desk: newDesk(shell, of, Ways{Presenting: new(bool)}, draft.File(), draft.Before(0)), game: of, leads: leads, kept: draft.File().Marshal()}
	w.act, w.drew, w.switched = w.play, w.keepMarks, w.keepView
	w.show(writing{draft, 0})
	return w
}

// Enter does nothing.
func (w *Writer) Enter() {}

// Leave stops.
func (w *Writer) Leave() { w.show(w.now) }

// AskToLeave asks before changes are thrown away.
func (w *Writer) AskToLeave(leave func()) { w.Dialogs.Discarding(w.unkept(), "writer.leave", leave) }

func (w *Writer) unkept() bool { return !slices.Equal(w.kept, w.now.draft.File().Marshal()) }

func (w *Writer) current() record.Step { return w.now.draft.Steps()[w.now.step] }

func (w *Writer) show(now writing) {
	w.rest()
	w.now, w.file, w.viewer = now, now.draft.File(), now.draft.Viewer(now.step)
	w.players = seating.Players(w.of, w.Settings.Words, w.file)
	w.lines = []*line{newLine(w.file, now.draft.Before(now.step), 0)}
	w.take(w.lines[0])
	w.line.marks[w.line.Played()] = w.current().Marks.List()
}

func (w *Writer) choose(step int) {
	w.show(writing{w.now.draft, max(0, min(step, len(w.now.draft.Steps())-1))})
}

func (w *Writer) change(draft lesson.Draft, step int) {
	w.history = append(w.history, w.now)
	w.show(writing{draft, min(step, len(draft.Steps())-1)})
}

func (w *Writer) undo() {
	last := len(w.history) - 1
	w.show(w.history[last])
	w.history = w.history[:last]
}

func (w *Writer) changeStep(change func(*record.Step)) {
	steps := w.now.draft.Steps()
	change(&steps[w.now.step])
	w.change(w.now.draft.WithSteps(steps), w.now.step)
}

func (w *Writer) keepMarks() {
	marks := record.MarksOf(w.line.marks[w.line.Played()])
	w.changeStep(func(step *record.Step) { step.Marks = marks })
}

func (w *Writer) keepView() {
	view := map[game.Seat]record.Viewer{game.Referee: record.All, game.Nobody: record.Public}[w.viewer]
	if view == "" {
		view = record.Viewer(w.file.Setup.SeatNames()[w.viewer])
	}
	w.changeStep(func(step *record.Step) { step.View = view })
}

// play gives the step a move, shows it, and goes on to the next step, which is a new one after the last.
func (w *Writer) play(action game.Action) {
	if refusal, refused := errors.AsType[*game.Refusal](w.line.Submit(w.line.Status().Turn, w.line.Stamp(), action)); refused {
		w.refuse(w.Settings.Words.Refusal(refusal))
		return
	}
	cues, steps, at := w.cues(), w.now.draft.Steps(), w.now.step
	switch step := &steps[at]; {
	case step.Try != "":
		step.Try = action
	case step.Find != "":
		step.Find = action
	default:
		step.Play, step.Refused = action, ""
	}
	steps[at].Ask = steps[at].Ask && w.now.draft.WithSteps(steps).Battle(at)
	if at == len(steps)-1 && len(steps) < lesson.MostSteps {
		steps = append(steps, record.Step{View: steps[at].View})
	}
	w.change(w.now.draft.WithSteps(steps), at+1)
	w.Timeline.Play(cues, func() {})
}

func (w *Writer) addStep() {
	w.change(w.now.draft.WithSteps(slices.Insert(w.now.draft.Steps(), w.now.step+1, record.Step{View: w.current().View})), w.now.step+1)
}

func (w *Writer) removeStep() {
	w.change(w.now.draft.WithSteps(slices.Delete(w.now.draft.Steps(), w.now.step, w.now.step+1)), w.now.step)
}

// swapWith is nil where there is no such step.
func (w *Writer) swapWith(other int) func() {
	steps := w.now.draft.Steps()
	return screen.PressIf(other >= 0 && other < len(steps), func() {
		steps[w.now.step], steps[other] = steps[other], steps[w.now.step]
		w.change(w.now.draft.WithSteps(steps), other)
	})
}

func (w *Writer) askLine() {
	screen.AskText(w.Shell, w.Say("writer.ask.say"), w.current().Say, func(line record.Sentence) {
		w.changeStep(func(step *record.Step) { step.Say = line })
	})
}

func (w *Writer) askAfterwards() {
	screen.AskText(w.Shell, w.Say("writer.ask.then"), w.current().Then, func(line record.Sentence) {
		w.changeStep(func(step *record.Step) { step.Then = line })
	})
}

func (w *Writer) askTitle(then func()) {
	screen.AskText(w.Shell, w.Say("writer.ask.title"), w.file.Title, func(title record.Name) {
		w.change(w.now.draft.WithTitle(title), w.now.step)
		then()
	})
}

func (w *Writer) restage() {
	w.leads.Restage(record.RulesOnly(w.file.Setup), w.now.draft.Before(0).Position(), func(staged *record.Record) {
		w.change(w.now.draft.WithStart(staged), w.now.step)
	})
}

// finished returns the lesson, or else goes to the step that must be mended, says so, and returns nil.
func (w *Writer) finished() *lesson.Lesson {
	for step := range w.now.draft.Steps() {
		if w.now.draft.Broken(step) {
			w.choose(step)
			w.Announcer.Play(sound.Refuse)
			w.Dialogs.Tell(w.whyBroken())
			return nil
		}
	}
	taught, err := lesson.New(w.game, w.file)
	switch {
	case len(w.file.Steps) == 0:
		w.Dialogs.Tell(w.Say("writer.empty"))
	case err != nil:
		w.Dialogs.TellWhy("ui.shelf.failed", err)
	}
	return taught
}

func (w *Writer) whyBroken() string {
	number, step := words.Number("Step", w.now.step+1), w.current()
	if step.Say == "" && (step.Action() == "" || step.Answer != "") {
		return w.Say("writer.broken.silent", number)
	}
	return w.Say("writer.broken.move", number)
}

func (w *Writer) preview() {
	if taught := w.finished(); taught != nil {
		w.leads.Preview(taught)
	}
}

func (w *Writer) save() {
	keep := func() { w.leads.Keep(w.file, func() { w.kept = w.file.Marshal() }) }
	switch {
	case w.finished() == nil:
	case w.file.Title == "":
		w.askTitle(keep)
	default:
		keep()
	}
}
