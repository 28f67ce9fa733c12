package study

import (
	"strconv"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

const rowHeight = 32

// drawMoves draws the branches, the moves round the present one, and the speed.
func (r *Review) drawMoves(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(4)
	r.drawSpeeds(f, inner.CutBottom(42))
	inner.CutBottom(6)
	if len(r.lines) > 1 {
		r.drawBranches(f, inner.CutTop(44))
		inner.CutTop(6)
	}
	f.Scroll(widgets.Scroller{Area: inner, Step: r.scroll, Row: rowHeight})
	played, actions, rows := r.line.Played(), r.line.Actions(), int(inner.H/rowHeight)
	if len(actions) == 0 && !r.sealed {
		f.Text(r.Say("study.review.no_moves"), 18, inner)
	}
	first := max(0, min(played-rows/2, len(actions)-rows))
	for number := first + 1; number <= min(len(actions), first+rows); number++ {
		row, ink := inner.CutTop(rowHeight), f.Palette.Ink
		if number == played {
			f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 10, Line: 2}, row)
			ink = theme.Outline
		}
		f.Add(widgets.Spot{Name: widgets.SpotName("move " + strconv.Itoa(number)), Area: row, Unseen: true, Press: func() { r.seek(number) }})
		f.Put(widgets.Label{Text: strconv.Itoa(number), Size: 14, Colour: ink}, row.CutLeft(40))
		f.Put(r.actor(number).Portrait(), row.CutLeft(rowHeight).Inset(2))
		row.CutLeft(6)
		f.Put(widgets.Label{Text: r.Table.Describe(r.Settings.Words, actions[number-1]), Size: 18, Colour: ink, Left: true}, row)
	}
}

func (r *Review) drawBranches(f *widgets.Frame, at widgets.Rect) {
	for i, place := range at.Row(len(r.lines), 64, 4) {
		line, text := r.lines[i], string(rune('A'+i-1))
		button := widgets.Option(widgets.SpotName("branch "+text), "", text, line == r.line, func() {
			from := max(r.line.from, line.from) // where the two part
			r.take(line)
			r.seek(from)
		})
		if i == 0 {
			button.Name, button.Icon, button.Text = "the game", "ui-home", ""
		}
		f.Button(button, place)
	}
}

func (r *Review) drawSpeeds(f *widgets.Frame, at widgets.Rect) {
	for i, place := range at.Cells(3, 1, 4) {
		speed := []settings.Speed{settings.Slow, settings.Normal, settings.Fast}[i]
		text := r.Say(words.Key("study.speed." + speed))
		f.Button(widgets.Option(widgets.SpotName(speed), "", text, r.speed == speed, func() { r.speed = speed }), place)
	}
}
