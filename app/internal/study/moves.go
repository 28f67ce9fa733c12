package study

import (
	"fmt"
	"strconv"
	"strings"

	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// describe puts an action briefly, and without its secrets.
func describe(action game.Action) string {
	switch words := action.Words(); {
	case words[0] == "swap":
		return "a secret swap"
	case words[0] == "place":
		return "fly to " + words[1]
	case len(words) > 2 && words[0][0] <= '9':
		return words[0] + " to " + words[len(words)-1]
	}
	return strings.Replace(string(action), "-", " to ", 1)
}

// drawMoves draws the branches, the moves round the present one, and the speed.
func (r *Review) drawMoves(f *widgets.Frame, at widgets.Rect) {
	const rowHeight = 32
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(4)
	r.drawSpeeds(f, inner.CutBottom(42))
	inner.CutBottom(6)
	if len(r.lines) > 1 {
		r.drawBranches(f, inner.CutTop(44))
		inner.CutTop(6)
	}
	played, undone := r.line.Actions()
	actions, rows := append(played, undone...), int(inner.H/rowHeight) //nolint:gocritic // played has no spare room, so this copies
	if len(actions) == 0 {
		f.Text("Make a move on the table, and it is listed here.", 18, inner)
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
		f.Put(widgets.Label{Text: describe(actions[number-1]), Size: 18, Colour: ink, Left: true}, row)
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
		speed, text := []store.Speed{store.Slow, store.Normal, store.Fast}[i], []string{"Slow", "Usual", "Fast"}[i]
		f.Button(widgets.Option(widgets.SpotName(speed), "", text, r.speed == speed, func() { r.speed = speed }), place)
	}
}

// drawGraph draws each side's material or score, which is also the slider.
func (r *Review) drawGraph(f *widgets.Frame, at widgets.Rect) {
	f.Put(widgets.Slab{Fill: theme.Cream, Radius: 16}, at)
	inner, last := at.Inset(7).Moved(0, -2), r.line.Len()
	count := widgets.Label{Text: fmt.Sprintf("Move %d of %d", r.line.Played(), last), Size: 18, Colour: theme.Outline}
	f.Put(count, inner.CutLeft(104))
	if last == 0 {
		return
	}
	faces := inner.CutRight(inner.H/2*float32((len(r.players)+1)/2)+4).Cells((len(r.players)+1)/2, 2, 1)
	for seat, player := range r.players {
		f.Put(widgets.Avatar{Face: player.Face, Ring: r.graph().Colours[seat]}, faces[seat])
	}
	inner.CutRight(8)
	f.Put(r.graph(), inner)
	knob := inner.At(float32(r.line.Played())/float32(last), 0.5).Around(12, inner.H+8)
	f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 6, Line: 2}, knob)
	f.Add(widgets.Spot{Name: "slider", Area: inner.Inset(-6), Unseen: true, Repeats: true, Slide: func(to widgets.Point) {
		r.seek(int((to.X-inner.X)/inner.W*float32(last) + 0.5))
	}})
}

func (r *Review) graph() *widgets.Graph {
	const mostPoints = 240
	if r.line.graph != nil {
		return r.line.graph
	}
	graph := &widgets.Graph{Lines: make([][]int, len(r.players))}
	for seat, player := range r.players {
		if player.Team.Emblem == "" {
			player.Team = []theme.Team{theme.Orange, theme.Purple, theme.Red, theme.Blue}[seat]
		}
		graph.Colours = append(graph.Colours, player.Team.Colour)
	}
	points := min(r.line.Len(), mostPoints)
	for point := range points + 1 {
		for seat, value := range r.table.Standing(r.line.ViewAt(point*r.line.Len()/points, game.Nobody)) {
			graph.Lines[seat] = append(graph.Lines[seat], value)
		}
	}
	r.line.graph = graph
	return graph
}
