package study

import (
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/widgets"
)

const (
	stripHeight   = 118
	choicesHeight = 76
	sideWidth     = 224
	answerWidth   = 150 // for a Parasaurolophus

	uprightStripHeight = 216
	uprightSideWidth   = 340
	uprightButtons     = 76
	buttonGap          = 6
)

// division is how the table shares the frame. The side is empty while it is not shown.
type division struct {
	table, side, strip widgets.Rect
}

// divide lets the table reach under the bar, since it keeps room for a bar of its own.
func (d *desk) divide(f *widgets.Frame, hasSide, hasChoices bool) (places division) {
	area, below := f.Bounds, f.BelowBar()
	area.CutTop(18)
	var choices float32
	if hasChoices {
		choices = choicesHeight
	}
	if f.Upright() {
		places.strip = area.CutBottom(uprightStripHeight + choices)
		below.CutBottom(uprightStripHeight + choices)
		if places.table = screen.UprightTable(f, below); hasSide && d.listing {
			places.side = below.CutRight(uprightSideWidth)
		}
		return places
	}
	places.strip = area.CutBottom(stripHeight + choices)
	if below.CutBottom(stripHeight + choices); hasSide {
		places.side = below.CutRight(sideWidth)
		area.CutRight(sideWidth)
	}
	places.table = area
	return places
}

// drawBar draws the way back and the tools, and returns the room for a heading.
func (d *desk) drawBar(f *widgets.Frame, p page) widgets.Rect {
	const toolWidth = 66
	tools := d.tools(p)
	heading := f.Bar([]widgets.Button{screen.BackButton(d.Settings.Words, d.Screens.Back)}, tools)
	if f.Upright() { // the table leaves a second row free in any case
		heading = widgets.Rect{X: 8, Y: widgets.BarHeight - 2, W: f.Bounds.W - 16, H: f.BelowBar().Y - widgets.BarHeight - 6}
	}
	if p.oneView {
		return heading
	}
	if f.Upright() {
		between := widgets.Rect{X: 8 + toolWidth, Y: 8, W: f.Bounds.W - 16 - toolWidth*float32(1+len(tools)), H: 60}
		f.Button(d.viewButton(), between.CutRight(min(between.W, 260)))
		return heading
	}
	f.Button(d.viewButton(), heading.CutRight(140).Inset(2))
	heading.CutRight(buttonGap)
	return heading
}

// drawStrip draws the caption between the buttons, or upright above them.
func (d *desk) drawStrip(f *widgets.Frame, at widgets.Rect, p page) {
	if len(p.choices) > 0 {
		screen.DrawButtons(f, p.choices, at.CutTop(choicesHeight-buttonGap).Row(len(p.choices), 340, buttonGap))
		at.CutTop(buttonGap)
	}
	if f.Upright() {
		row := at.CutBottom(uprightButtons)
		at.CutBottom(buttonGap)
		if len(p.answers) > 0 { // they need the whole width, and the question is short
			screen.DrawButtons(f, p.answers, at.Cells(len(p.answers), 1, buttonGap))
			at = row.CutLeft(row.W * 0.4)
			row.CutLeft(buttonGap)
		}
		drawUprightButtons(f, row, p)
		d.drawCaption(f, at, p.caption)
		return
	}
	width := func(button widgets.Button) float32 {
		const longWord = 10
		if len([]rune(button.Text)) > longWord {
			return 168
		}
		if button.Text != "" {
			return 104
		}
		return 72
	}
	for _, button := range p.before {
		f.Button(button, at.CutLeft(width(button)))
		at.CutLeft(buttonGap)
	}
	for _, button := range slices.Backward(p.after) {
		f.Button(button, at.CutRight(width(button)))
		at.CutRight(buttonGap)
	}
	for _, button := range slices.Backward(p.answers) {
		f.Button(button, at.CutRight(answerWidth))
		at.CutRight(buttonGap)
	}
	d.drawCaption(f, at, p.caption)
}

// drawUprightButtons gives a button with a word twice the width of one without.
func drawUprightButtons(f *widgets.Frame, row widgets.Rect, p page) {
	buttons := slices.Concat(p.before, p.after)
	shares := func(button widgets.Button) float32 {
		if button.Text != "" {
			return 2
		}
		return 1
	}
	var total float32
	for _, button := range buttons {
		total += shares(button)
	}
	share := (row.W + buttonGap) / total
	for _, button := range buttons {
		f.Button(button, row.CutLeft(share*shares(button)-buttonGap))
		row.CutLeft(buttonGap)
	}
}

func (d *desk) drawCaption(f *widgets.Frame, at widgets.Rect, caption string) {
	f.Panel(at)
	inner, size := at.Inset(6).Moved(0, -2), float32(25)
	if *d.ways.Presenting && !f.Upright() {
		size = 30
	}
	if d.refusal != "" {
		f.Put(widgets.Picture{Name: "ui-stop"}, inner.CutLeft(60).Centre().Around(46, 46))
	}
	if d.pen.On && !d.pen.Used {
		caption = d.Say("study.pen")
	}
	const smallest = 18 // a reason may run to several sentences
	room := inner.Centre().Around(inner.W-12, inner.H+6)
	for size > smallest && !(widgets.Label{Text: caption, Size: size}).Fits(room.Size()) {
		size -= 3
	}
	f.Text(caption, size, room)
}
