package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Lesson plays a lesson's steps. Any other move makes a branch, and leaves the lesson as it is.
type Lesson struct {
	*desk
	lesson *lesson.Lesson
	next   func() // opens the following lesson; may be nil

	step   int
	done   bool        // the step's action has been shown
	asking []table.Cue // a battle that waits at its first cue for "Who wins?"
	praise string
}

// NewLesson opens a lesson at its first step.
func NewLesson(host Host, taught *lesson.Lesson, next func()) *Lesson {
	l := &Lesson{desk: newDesk(host, taught.File, taught.Match()), lesson: taught, next: next}
	l.act = l.pupilActs
	l.rewind(0)
	return l
}

// Enter says the sentence.
func (l *Lesson) Enter() { l.host.Announcer.Say(l.caption()) }

// Leave stops.
func (l *Lesson) Leave() {
	l.rest()
	l.asking = nil
	l.host.Announcer.Hush()
}

func (l *Lesson) current() record.Step { return l.file.Steps[l.step] }

func (l *Lesson) action() game.Action {
	return l.current().Action().Tidy()
}

func (l *Lesson) branched() bool { return l.line != l.lines[0] }

func (l *Lesson) finished() bool {
	return l.step == len(l.file.Steps)-1 && (l.done || l.action() == "") && l.asking == nil
}

func (l *Lesson) rewind(step int) {
	l.rest()
	l.line, l.lines = l.lines[0], l.lines[:1]
	l.line.Seek(l.lesson.Played(step))
	l.step, l.done, l.asking, l.praise, l.viewer = step, false, nil, "", l.lesson.Viewer(step)
	l.host.Stage.FocusOn("next")
}

func (l *Lesson) goTo(step int) {
	l.rewind(step)
	l.Enter()
}

func (l *Lesson) back() {
	switch {
	case l.branched() && l.line.Played() > l.line.from+1:
		l.rest()
		l.line.Seek(l.line.Played() - 1)
	case l.branched() || l.done || l.step == 0:
		l.goTo(l.step)
	default:
		l.goTo(l.step - 1)
	}
}

func (l *Lesson) forward() {
	switch {
	case l.timeline.Playing():
		l.timeline.Finish()
	case l.asking != nil:
		l.answer("")
	case l.branched():
		l.goTo(l.step)
	case !l.done && l.action() != "":
		l.perform()
	case !l.finished():
		l.goTo(l.step + 1)
	}
}

func (l *Lesson) pupilActs(action game.Action) {
	if l.branched() || l.done || action.Tidy() != l.action() {
		if l.branch(action) {
			l.timeline.Play(l.cues(), l.Enter)
		}
		return
	}
	if l.current().Try != "" {
		l.praise = "Well done!"
	}
	l.perform()
}

// perform makes the step's action, or has it refused.
func (l *Lesson) perform() {
	l.done = true
	l.host.Stage.FocusOn("next")
	if !l.follow(l.action()) {
		l.branch(l.action()) // the referee says why not
		l.table.Reset()
		l.Enter()
		return
	}
	cues := l.cues()
	pause := slices.IndexFunc(cues, func(cue table.Cue) bool { return cue.Question != nil })
	if !l.current().Ask || pause < 0 {
		l.timeline.Play(cues, l.Enter)
		return
	}
	l.timeline.Play(cues[:pause+1], func() {
		l.asking = cues[pause:]
		l.Enter()
	})
}

func (l *Lesson) answer(praise string) {
	rest := l.asking[1:]
	l.asking, l.praise = nil, praise
	l.timeline.Play(rest, l.Enter)
}

func (l *Lesson) caption() string {
	step := l.current()
	switch {
	case l.asking != nil:
		return "Who wins?"
	case l.refusal != nil && l.done && step.Refused != "" && step.Then != "" && !l.branched():
		return string(step.Then)
	case l.refusal != nil:
		return l.refusal.Message
	case l.timeline.Playing():
		return cmp.Or(l.news, string(step.Say))
	case l.branched():
		return strings.TrimSpace(l.news + " This is your own idea. Play on, or go back to the lesson.")
	case l.done:
		return strings.TrimSpace(l.praise + " " + cmp.Or(string(step.Then), l.news))
	}
	return string(step.Say)
}

// Draw fills the window.
func (l *Lesson) Draw(f *widgets.Frame) {
	p := page{
		heading: func(at widgets.Rect) { l.drawHeading(f, at) },
		caption: l.caption(), back: l.back, forward: l.forward, skip: l.timeline.Finish,
		before: []widgets.Button{
			{Name: "reset", Icon: "ui-again", Key: fyne.KeyHome, Press: func() { l.goTo(0) }},
			{Name: "previous", Icon: "ui-back", Repeats: true, Press: l.back},
		},
		after: []widgets.Button{{Name: "next", Icon: "ui-next", Text: "Next", Tone: widgets.Onward, Wanted: true, Repeats: true, Press: l.forward}},
	}
	switch {
	case l.asking != nil:
		p.table = func(f *widgets.Frame) { l.asking[0].Draw(f, 1) }
		p.after = append(l.answers(), p.after...)
	case l.branched():
		p.after[0].Text = "Lesson"
	case l.finished() && !l.timeline.Playing():
		p.after[0] = widgets.Button{Name: "finish", Icon: "ui-check", Text: "Done", Tone: widgets.Onward, Wanted: true, Press: l.host.Back}
		if l.next != nil {
			p.after[0].Icon, p.after[0].Text, p.after[0].Press = "ui-last", "More", l.next
		}
	case !l.done && l.action() != "":
		p.after[0].Text = "Show me"
	}
	if refused := l.done && l.current().Refused != ""; !l.branched() && (!l.done || refused) {
		p.hints = marksFor(l.file.Setup.Kind(), l.line.Status().Turn, l.action())
	}
	l.draw(f, p)
}

func (l *Lesson) answers() []widgets.Button {
	question := l.asking[0].Question
	buttons := []widgets.Button{
		{Name: "attacker", Icon: question.Attacker.Face.Face, Text: question.Attacker.Name},
		{Name: "defender", Icon: cmp.Or(question.Defender.Face.Face, "ui-eye-shut"), Text: question.Defender.Name},
		{Name: "neither", Icon: "fx-puff", Text: "Neither"},
	}
	for i, outcome := range []game.Outcome{game.AttackerWins, game.DefenderWins, game.BothFall} {
		buttons[i].Key = fyne.KeyName(fmt.Sprint(i + 1))
		buttons[i].Press = func() {
			if outcome != question.Outcome {
				l.answer("Not quite.")
				return
			}
			l.host.Announcer.Play(sound.Match)
			l.answer("You were right!")
		}
	}
	return buttons
}

func (l *Lesson) drawHeading(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(7).Moved(0, -2)
	f.Put(widgets.Picture{Name: l.lesson.Icon()}, inner.CutLeft(inner.H))
	f.Button(widgets.Button{Name: "repeat", Icon: "ui-speaker", Tone: widgets.Inset, Key: fyne.KeyR, Press: l.Enter}, inner.CutRight(inner.H))
	f.Text(fmt.Sprintf("%d/%d", l.step+1, len(l.file.Steps)), 24, inner.CutRight(76))
	f.Text(cmp.Or(string(l.file.Title), "A lesson"), 30, inner)
}
