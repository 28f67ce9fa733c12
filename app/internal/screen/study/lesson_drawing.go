package study

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Draw fills the window.
func (l *Lesson) Draw(f *widgets.Frame) {
	p := page{
		heading: func(at widgets.Rect) { l.drawHeading(f, at) },
		caption: l.caption(), back: l.back, forward: l.forward, skip: l.Timeline.Finish, votes: true,
		before: []widgets.Button{
			{Name: "reset", Icon: "ui-again", Says: l.Say("name.study.reset"), Key: fyne.KeyHome, Press: func() { l.goTo(0) }},
			{Name: "previous", Icon: "ui-back", Says: l.Say("name.study.step_back"), Repeats: true, Press: l.back},
		},
		after: []widgets.Button{{
			Name: "next", Icon: "ui-next", Text: l.Say("study.lesson.next"), Says: l.Say("name.study.step_on"),
			Tone: widgets.Onward, Wanted: true, Repeats: true, Press: l.forward,
		}},
	}
	switch {
	case l.asking != nil:
		p.table = func(f *widgets.Frame) { l.asking[0].Draw(f, 1) }
		p.answers = l.answers()
	case l.quizzing():
		p.choices = l.choices()
	case l.branched():
		p.after[0].Text, p.after[0].Says = l.Say("study.lesson.resume"), l.Say("name.study.resume")
	case l.finished() && !l.Timeline.Playing():
		p.after[0] = widgets.Button{Name: "finish", Icon: "ui-check", Text: l.Say("study.lesson.done"), Tone: widgets.Onward, Wanted: true, Press: l.Screens.Back}
		if l.next != nil {
			p.after[0].Icon, p.after[0].Press = "ui-last", l.next
			p.after[0].Text, p.after[0].Says = l.Say("study.lesson.more"), l.Say("name.study.more")
		}
	case !l.done && l.action() != "":
		p.after[0].Text = l.Say("study.lesson.show")
		p.after[0].Says = p.after[0].Text
	}
	p.hints = l.hints()
	l.draw(f, p)
}

// hints is the step's own marks, and its move unless that is for the pupil to work out. Both go once the table has moved on.
func (l *Lesson) hints() []record.Mark {
	step := l.file.Steps[l.step]
	if l.branched() || l.line.Played() != l.lesson.Played(l.step) {
		return nil
	}
	marks := step.Marks.List()
	if l.action() != "" && step.Find == "" && !l.quizzing() {
		marks = append(marks, screen.MarksAlong(l.Table.Trace(l.line.Status().Turn, l.action())...)...)
	}
	return marks
}

func (l *Lesson) choices() (buttons []widgets.Button) {
	const shortAnswer = 16
	for i, answer := range lesson.Choices(l.current()) {
		number := fmt.Sprint(i + 1)
		buttons = append(buttons, widgets.Button{
			Name: widgets.SpotName("answer " + number), Text: string(answer), Small: len(answer) > shortAnswer, Key: fyne.KeyName(number), Press: func() { l.choose(answer) },
		})
	}
	return buttons
}

func (l *Lesson) answers() []widgets.Button {
	question := l.asking[0].Question
	wins := func(name string) string { return l.Say("name.study.wins", words.Text("Name", name)) }
	buttons := []widgets.Button{
		{Name: "attacker", Icon: question.Attacker.Face.Face, Text: question.Attacker.Name, Says: wins(question.Attacker.Name)},
		{Name: "defender", Icon: cmp.Or(question.Defender.Face.Face, "ui-eye-shut"), Text: question.Defender.Name, Says: wins(question.Defender.Name)},
		{Name: "neither", Icon: "fx-puff", Text: l.Say("study.lesson.neither"), Says: l.Say("name.study.neither")},
	}
	for i, outcome := range []game.Outcome{game.AttackerWins, game.DefenderWins, game.BothFall} {
		buttons[i].Key = fyne.KeyName(fmt.Sprint(i + 1))
		buttons[i].Press = func() {
			if outcome != question.Outcome {
				l.answer(l.Say("study.lesson.wrong"))
				return
			}
			l.Announcer.Play(sound.Match)
			l.answer(l.Say("study.lesson.right"))
		}
	}
	return buttons
}

func (l *Lesson) drawHeading(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(7).Moved(0, -2)
	if !*l.ways.Presenting { // the class's button takes its room
		f.Put(widgets.Picture{Name: l.lesson.Icon()}, inner.CutLeft(inner.H))
	}
	f.Button(widgets.Button{Name: "repeat", Icon: "ui-speaker", Says: l.Say("name.study.repeat"), Tone: widgets.Inset, Key: fyne.KeyR, Press: l.Enter}, inner.CutRight(inner.H))
	f.Text(fmt.Sprintf("%d/%d", l.step+1, len(l.file.Steps)), 24, inner.CutRight(76))
	f.Text(cmp.Or(l.lesson.Title(l.Settings.Words), l.Say("study.lesson.untitled")), 30, inner)
}
