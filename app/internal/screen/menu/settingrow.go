package menu

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/assets"
	"dinotable/widgets"
)

// settingRow is one setting with its choices.
type settingRow struct {
	icon        assets.Picture
	label, line string // its name, and what it does
	buttons     []widgets.Button
}

// drawSettingRows fills an area from the top, with rows that are no taller than they can use.
func drawSettingRows(f *widgets.Frame, at widgets.Rect, columns int, rows []settingRow) {
	const tallest = 260
	lines := (len(rows) + columns - 1) / columns
	cells := at.CutTop(min(at.H, float32(lines)*tallest)).Cells(columns, lines, settingsGap)
	for i, row := range rows {
		row.draw(f, cells[i])
	}
}

// draw puts the buttons beside the words where the room is long or low, and otherwise below them.
func (r settingRow) draw(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner, count := at.Centre().Around(at.W-28, at.H-20).Moved(0, -2), len(r.buttons)
	var buttons widgets.Rect
	if at.W > 800 || at.H < 100 {
		height := min(0.9*inner.H, 96)
		buttons = inner.CutRight(float32(count) * max(84, 1.3*height))
		buttons = buttons.Centre().Around(buttons.W, height)
		inner.CutRight(settingsGap)
	} else {
		inner = inner.Inset(at.H/20 - 7)
		buttons = inner.CutBottom(max(56, 0.46*inner.H))
		inner.CutBottom(4)
	}
	screen.DrawButtons(f, r.buttons, buttons.Cells(count, 1, 6))
	r.drawHeading(f, inner)
}

// drawAsStrip gives all the room to the buttons.
func (r settingRow) drawAsStrip(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Centre().Around(at.W-28, at.H-20).Moved(0, -2)
	f.Put(guide.Picture(r.icon), inner.CutLeft(64).Fit(1, 1))
	inner.CutLeft(12)
	screen.DrawButtons(f, r.buttons, inner.Cells(len(r.buttons), 1, 6))
}

// drawAsList is for more choices than fit side by side.
func (r settingRow) drawAsList(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(16).Moved(0, -2)
	r.drawHeading(f, inner.CutTop(72))
	inner.CutTop(settingsGap)
	screen.DrawButtons(f, r.buttons, inner.Cells(2, (len(r.buttons)+1)/2, settingsGap))
}

func (r settingRow) drawHeading(f *widgets.Frame, at widgets.Rect) {
	side := min(at.H, 92)
	f.Put(guide.Picture(r.icon), at.CutLeft(side).Fit(1, 1))
	at.CutLeft(12)
	if r.line == "" {
		f.Prose(r.label, 26, at)
		return
	}
	labelSize, lineSize := float32(21), float32(17)
	if at.H > 80 {
		labelSize, lineSize = 26, 19
	}
	labelHeight, lineHeight := 1.3*labelSize, 1.3*lineSize
	if !fitsOnOneLine(r.line, lineSize, at.W) {
		lineHeight *= 2
	}
	at = at.Centre().Around(at.W, min(at.H, labelHeight+lineHeight))
	f.Prose(r.label, labelSize, at.CutTop(labelHeight))
	f.Prose(r.line, lineSize, at)
}

// fitsOnOneLine reports whether text does so without shrinking.
func fitsOnOneLine(text string, size, width float32) bool {
	line := widgets.Sprite{Look: widgets.Label{Text: text, Size: size}, Size: widgets.Point{X: width, Y: 1.3 * size}}
	return line.Lettering().Size == size
}
