package study

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/widgets"
)

// Draw fills the window.
func (l *Lesson) Draw(f *widgets.Frame) {
	p := page{
		heading: func(at widgets.Rect) { l.drawHeading(f, at) },
		caption: l.caption(), back: l.back, forward: l.forward, skip: l.Timeline.Finish,
		before: []widgets.Button{
			{Name: "reset", Icon: "ui-again", Key: fyne.KeyHome, Press: func() { l.goTo(0) }},
			{Name: "previous", Icon: "ui-back", Repeats: true, Press: l.back},
		},
		after: []widgets.Button{{Name: "next", Icon: "ui-next", Text: l.Say("study.lesson.next"), Tone: widgets.Onward, Wanted: true, Repeats: true, Press: l.forward}},
	}
	switch {
	case l.asking != nil:
		p.table = func(f *widgets.Frame) { l.asking[0].Draw(f, 1) }
		p.answers = l.answers()
	case l.branched():
		p.after[0].Text = l.Say("study.lesson.resume")
	case l.finished() && !l.Timeline.Playing():
		p.after[0] = widgets.Button{Name: "finish", Icon: "ui-check", Text: l.Say("study.lesson.done"), Tone: widgets.Onward, Wanted: true, Press: l.Screens.Back}
		if l.next != nil {
			p.after[0].Icon, p.after[0].Text, p.after[0].Press = "ui-last", l.Say("study.lesson.more"), l.next
		}
	case !l.done && l.action() != "":
		p.after[0].Text = l.Say("study.lesson.show")
	}
	if refused := l.done && l.current().Refused != ""; !l.branched() && (!l.done || refused) {
		p.hints = marksAlong(l.Table.Trace(l.line.Status().Turn, l.action()))
	}
	l.draw(f, p)
}

func (l *Lesson) answers() []widgets.Button {
	question := l.asking[0].Question
	buttons := []widgets.Button{
		{Name: "attacker", Icon: question.Attacker.Face.Face, Text: question.Attacker.Name},
		{Name: "defender", Icon: cmp.Or(question.Defender.Face.Face, "ui-eye-shut"), Text: question.Defender.Name},
		{Name: "neither", Icon: "fx-puff", Text: l.Say("study.lesson.neither")},
	}
	for i, outcome := range []game.Outcome{game.AttackerWins, game.DefenderWins, game.BothFall} {
		buttons[i].Key = fyne.KeyName(fmt.Sprint(i + 1))
		buttons[i].Press = func() {
			if outcome != question.Outcome {
				l.answer("study.lesson.wrong")
				return
			}
			l.Announcer.Play(sound.Match)
			l.answer("study.lesson.right")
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
	f.Text(cmp.Or(l.lesson.Title(l.Settings.Words), l.Say("study.lesson.untitled")), 30, inner)
}
