package study

import (
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// describe puts an action briefly, and without its secrets.
func (r *Review) describe(action game.Action) string {
	parts := action.Words()
	verb, last := parts[0], parts[len(parts)-1]
	from, to, steps := strings.Cut(verb, "-")
	switch {
	case steps:
		return r.say("study.action.move", words.Text("From", from), words.Text("To", to))
	case verb == "draw" && len(parts) > 1:
		cards, _ := strconv.Atoi(last) // the referee has read it
		return r.say("study.action.draw_cards", words.Count(cards))
	case slices.Contains(parts, "egg"):
		return r.say("study.action.egg", words.Text("Number", last))
	case !strings.ContainsAny(verb, "0123456789"):
		return r.say(words.Key("study.action.verb."+verb), words.Text("To", last))
	case len(parts) > 1: // an egg's route
		return r.say("study.action.move", words.Text("From", verb), words.Text("To", last))
	}
	return verb // the square of a piece that is turned over
}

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
	played, undone := r.line.Actions()
	actions, rows := slices.Concat(played, undone), int(inner.H/rowHeight)
	if len(actions) == 0 && !r.sealed {
		f.Text(r.say("study.review.no_moves"), 18, inner)
	}
	first := max(0, min(len(played)-rows/2, len(actions)-rows))
	for number := first + 1; number <= min(len(actions), first+rows); number++ {
		row, ink := inner.CutTop(rowHeight), f.Palette.Ink
		if number == len(played) {
			f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 10, Line: 2}, row)
			ink = theme.Outline
		}
		f.Add(widgets.Spot{Name: widgets.SpotName("move " + strconv.Itoa(number)), Area: row, Unseen: true, Press: func() { r.seek(number) }})
		f.Put(widgets.Label{Text: strconv.Itoa(number), Size: 14, Colour: ink}, row.CutLeft(40))
		f.Put(r.actor(number).Portrait(), row.CutLeft(rowHeight).Inset(2))
		row.CutLeft(6)
		f.Put(widgets.Label{Text: r.describe(actions[number-1]), Size: 18, Colour: ink, Left: true}, row)
	}
}

func (r *Review) drawBranches(f *widgets.Frame, at widgets.Rect) {
	for i, place := range at.Row(len(r.lines), 64, 4) {
		line, text := r.lines[i], string(rune('A'+i-1))
		button := widgets.Option(widgets.SpotName("branch "+text), "", text, line == r.line, func() {
			from := max(r.line.from, line.from) // where the two part
			r.line = line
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
		text := r.say(words.Key("study.speed." + speed))
		f.Button(widgets.Option(widgets.SpotName(speed), "", text, r.speed == speed, func() { r.speed = speed }), place)
	}
}
