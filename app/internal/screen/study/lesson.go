package study

import (
	"cmp"
	"slices"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Lesson plays a lesson's steps. Any other move makes a branch, and leaves the lesson as it is.
type Lesson struct {
	*desk
	lesson *lesson.Lesson
	next   func() // opens the following lesson; may be nil

	step   int
	done   bool        // the step's action has been shown
	asking []table.Cue // a battle that waits at its first cue for "Who wins?"
	praise string      // for the pupil's move or answer; may be empty
	chosen bool        // the step's own question has been answered
}

// NewLesson opens a lesson at its first step.
func NewLesson(shell *screen.Shell, of table.Game, ways Ways, taught *lesson.Lesson, next func()) *Lesson {
	l := &Lesson{desk: newDesk(shell, of, ways, taught.File, taught.Match()), lesson: taught, next: next}
	l.act = l.pupilActs
	l.rewind(0)
	return l
}

// Enter says the sentence.
func (l *Lesson) Enter() {
	if l.Announcer.Say(l.caption()); l.finished() && l.ways.Finished != nil {
		l.ways.Finished(l.lesson)
	}
}

// Leave stops.
func (l *Lesson) Leave() {
	l.rest()
	l.asking = nil
	l.Announcer.Hush()
}

// AskToLeave asks before arrows are thrown away. A pupil's tries last only for their step in any case.
func (l *Lesson) AskToLeave(leave func()) {
	l.Dialogs.Discarding(slices.ContainsFunc(l.lines, (*line).marked), "common.leave.study", leave)
}

func (l *Lesson) current() record.Step { return l.lesson.Step(l.Settings.Words, l.step) }

func (l *Lesson) action() game.Action { return l.file.Steps[l.step].Action() }

func (l *Lesson) branched() bool { return l.line != l.lines[0] }

func (l *Lesson) finished() bool {
	return l.step == len(l.file.Steps)-1 && (l.done || l.action() == "") && l.asking == nil && !l.quizzing()
}

// quizzing reports whether the step's own question waits for an answer.
func (l *Lesson) quizzing() bool {
	return l.file.Steps[l.step].Answer != "" && !l.chosen && !l.branched()
}

// choose answers that question, or with nothing has it answered.
func (l *Lesson) choose(answer record.Name) {
	right := l.current().Answer
	switch l.chosen, l.praise = true, l.Say("study.lesson.answer", words.Text("Answer", string(right))); answer {
	case "":
	case right:
		l.Announcer.Play(sound.Match)
		l.praise = l.Say("study.lesson.right")
	default:
		l.praise = sentences(l.Say("study.lesson.wrong"), l.praise)
	}
	if step := l.current(); step.Play != "" || step.Refused != "" {
		l.perform()
		return
	}
	l.done = l.action() == ""
	l.Enter()
}

func (l *Lesson) rewind(step int) {
	l.rest()
	l.lines = l.lines[:1]
	l.take(l.lines[0])
	l.line.Seek(l.lesson.Played(step))
	l.step, l.done, l.chosen, l.asking, l.praise, l.viewer = step, false, false, nil, "", l.lesson.Viewer(step)
	l.Stage.FocusOn("next")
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
	case l.Timeline.Playing():
		l.Timeline.Finish()
	case l.asking != nil:
		l.answer("")
	case l.quizzing():
		l.choose("")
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
			l.Timeline.Play(l.cues(), l.Enter)
		}
		return
	}
	if step := l.current(); step.Try != "" || step.Find != "" {
		l.praise = l.Say("study.lesson.well_done")
	}
	l.perform()
}

// perform makes the step's action, or has it refused.
func (l *Lesson) perform() {
	l.done, l.chosen = true, true
	l.Stage.FocusOn("next")
	if !l.follow(l.action()) {
		l.branch(l.action()) // the referee says why not
		l.Table.Reset()
		l.Enter()
		return
	}
	cues := l.cues()
	pause := slices.IndexFunc(cues, func(cue table.Cue) bool { return cue.Question != nil })
	if !l.current().Ask || pause < 0 {
		l.Timeline.Play(cues, l.Enter)
		return
	}
	l.Timeline.Play(cues[:pause+1], func() {
		l.asking = cues[pause:]
		l.Enter()
	})
}

func (l *Lesson) answer(praise string) {
	rest := l.asking[1:]
	l.asking, l.praise = nil, praise
	l.Timeline.Play(rest, l.Enter)
}

func (l *Lesson) caption() string {
	step := l.current()
	switch {
	case l.asking != nil:
		return l.Say("study.lesson.who_wins")
	case l.refusal != "" && l.done && step.Refused != "" && step.Then != "" && !l.branched():
		return string(step.Then)
	case l.refusal != "":
		return l.refusal
	case l.Timeline.Playing():
		return cmp.Or(l.news, string(step.Say))
	case l.branched():
		return sentences(l.news, l.Say("study.lesson.own_idea"))
	case l.done:
		return cmp.Or(sentences(l.praise, cmp.Or(string(step.Then), l.news)), string(step.Say))
	case l.praise != "" || step.Say != "" || l.line.Status().Over():
		return cmp.Or(l.praise, string(step.Say))
	}
	return l.Table.Prompt(l.Moment(l.viewer))
}
