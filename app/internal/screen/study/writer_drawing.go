package study

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Draw fills the window.
func (w *Writer) Draw(f *widgets.Frame) {
	step, at := w.current(), w.now.step
	p := page{
		heading: func(at widgets.Rect) { w.drawHeading(f, at) },
		side:    func(at widgets.Rect) { w.drawSteps(f, at) },
		caption: w.caption(), skip: w.Timeline.Finish,
		back: func() { w.choose(at - 1) }, forward: func() { w.choose(at + 1) }, scroll: func(by int) { w.choose(w.now.step + by) },
		before: []widgets.Button{{Name: "say", Icon: "ui-speaker", Text: w.Say("writer.say"), Small: true, Wanted: step.Say == "", Press: w.askLine}},
		after: []widgets.Button{
			{Name: "question", Icon: "fx-question", Text: w.Say("writer.question.button"), Small: true, Tone: screen.ToggleTone(asks(step)), Press: w.chooseQuestion},
			{Name: "then", Icon: "ui-next", Text: w.Say("writer.then"), Small: true, Tone: screen.ToggleTone(step.Then != ""), Press: screen.PressIf(step.Action() != "" || step.Answer != "" || step.Then != "", w.askAfterwards)},
		},
		ownTools: []widgets.Button{{Name: "preview", Icon: "ui-play", Text: w.Say("writer.preview"), Press: w.preview}},
	}
	if step.Action() != "" && !w.now.draft.Broken(at) {
		p.hints = screen.MarksAlong(w.Table.Trace(w.line.Status().Turn, step.Action())...)
	}
	w.draw(f, p)
}

func (w *Writer) caption() string {
	switch step := w.current(); {
	case w.refusal != "":
		return w.refusal
	case w.Timeline.Playing():
		return w.news
	case w.now.draft.Broken(w.now.step):
		return w.whyBroken()
	case step.Say != "":
		return string(step.Say)
	case step.Action() != "":
		return w.Say("writer.prompt.line")
	}
	return w.Say("writer.prompt.blank")
}

func (w *Writer) drawHeading(f *widgets.Frame, at widgets.Rect) {
	const saveWidth = 150
	save := widgets.Button{Name: "save", Icon: "ui-check", Text: w.Say("editor.button.save"), Small: true, Press: w.save}
	if w.unkept() {
		save.Icon, save.Tone = "ui-shelf", widgets.Onward
	}
	f.Button(save, at.CutRight(saveWidth))
	at.CutRight(buttonGap)
	undo := screen.PressIf(len(w.history) > 0, w.undo)
	f.Button(widgets.Button{Name: "undo", Icon: "ui-undo", Says: w.Say("writer.undo"), Key: fyne.KeyZ, Repeats: true, Press: undo}, at.CutRight(at.H))
	at.CutRight(buttonGap)
	f.Button(widgets.Button{Name: "restage", Icon: "ui-map", Says: w.Say("writer.restage"), Press: w.restage}, at.CutRight(at.H))
	at.CutRight(buttonGap)
	title := cmp.Or(string(w.file.Title), w.Say("writer.ask.title"))
	f.Button(widgets.Button{Name: "title", Icon: "ui-edit", Text: title, Small: true, Press: func() { w.askTitle(func() {}) }}, at)
}

// drawSteps lists the steps round the chosen one, above the buttons that arrange them.
func (w *Writer) drawSteps(f *widgets.Frame, at widgets.Rect) {
	const height = 56
	f.Panel(at)
	inner, steps := at.Inset(10), w.now.draft.Steps()
	inner.CutBottom(4)
	buttons := []widgets.Button{
		{Name: "add step", Icon: "ui-plus", Says: w.Say("writer.step.add"), Press: screen.PressIf(len(steps) < lesson.MostSteps, w.addStep)},
		{Name: "remove step", Icon: "ui-bin", Says: w.Say("writer.step.remove"), Press: w.removeStep},
		{Name: "earlier", Text: w.Say("own.earlier"), Repeats: true, Press: w.swapWith(w.now.step - 1)},
		{Name: "later", Text: w.Say("own.later"), Repeats: true, Press: w.swapWith(w.now.step + 1)},
	}
	for i, place := range inner.CutBottom(2*height+4).Cells(2, 2, 4) {
		buttons[i].Tone, buttons[i].Small = widgets.Inset, true
		f.Button(buttons[i], place)
	}
	inner.CutBottom(6)
	f.Scroll(widgets.Scroller{Area: inner, Step: func(by int) { w.choose(w.now.step + by) }, Row: height})
	rows := int(inner.H / height)
	first := max(0, min(w.now.step-rows/2, len(steps)-rows))
	for i := first; i < min(len(steps), first+rows); i++ {
		w.drawStep(f, i, steps[i], inner.CutTop(height))
	}
}

func (w *Writer) drawStep(f *widgets.Frame, index int, step record.Step, row widgets.Rect) {
	box, ink := widgets.Box{Fill: f.Palette.Well, Radius: 10}, f.Palette.Ink
	if index == w.now.step {
		box, ink = widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 10, Line: 2}, theme.Outline
	}
	f.Put(box, row.Inset(2))
	number := strconv.Itoa(index + 1)
	f.Add(widgets.Spot{Name: widgets.SpotName("step " + number), Says: w.Say("writer.step.name", words.Number("Step", index+1)), Area: row, Press: func() { w.choose(index) }})
	row = row.Inset(5)
	f.Put(widgets.Label{Text: number, Size: 20, Colour: ink}, row.CutLeft(26))
	if sign := w.signOf(index, step); sign != "" {
		f.Put(widgets.Picture{Name: sign}, row.CutRight(26).Fit(1, 1))
	}
	row.CutLeft(3)
	if step.Action() != "" {
		f.Put(widgets.Label{Text: w.Table.Describe(w.Settings.Words, step.Action()), Size: 16, Colour: ink, Left: true}, row.CutBottom(row.H/2))
	}
	f.Put(opening(widgets.Label{Text: string(step.Say), Size: 16, Colour: ink, Left: true}, row.Size()), row)
}

func (w *Writer) signOf(index int, step record.Step) assets.Picture {
	switch {
	case w.now.draft.Broken(index):
		return "ui-warning"
	case asks(step):
		return "fx-question"
	case step.Marks != "":
		return "ui-edit"
	}
	return ""
}

// opening cuts a label down to the first words that fit at its own size.
func opening(label widgets.Label, room widgets.Point) widgets.Label {
	const wrapLoss = 0.8
	letters, most := []rune(label.Text), room.X
	if room.Y > 2.5*label.Size {
		most *= 2 * wrapLoss
	}
	if width := label.Width(); width > most {
		label.Text = string(letters[:max(0, int(float32(len(letters))*most/width)-3)]) + "…"
	}
	return label
}
