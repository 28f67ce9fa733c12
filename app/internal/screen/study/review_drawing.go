package study

import (
	"strconv"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawGraph draws each side's material or score, which is also the slider.
func (r *Review) drawGraph(f *widgets.Frame, at widgets.Rect) {
	f.Put(widgets.Slab{Fill: theme.Cream, Radius: 16}, at)
	inner, last := at.Inset(7).Moved(0, -2), r.line.Len()
	if last == 0 {
		f.Put(widgets.Label{Text: r.Say("study.review.staged"), Size: 24, Colour: theme.Outline}, inner)
		return
	}
	count := r.Say("study.review.count", words.Number("Played", r.line.Played()), words.Number("Last", last))
	f.Put(widgets.Label{Text: count, Size: 18, Colour: theme.Outline}, inner.CutLeft(104))
	inner.CutLeft(8) // for the knob
	faces := inner.CutRight(inner.H/2*float32((len(r.players)+1)/2)+4).Cells((len(r.players)+1)/2, 2, 1)
	for seat, player := range r.players {
		f.Put(widgets.Avatar{Face: player.Face, Ring: r.graph().Colours[seat]}, faces[seat])
	}
	inner.CutRight(8)
	f.Put(r.graph(), inner)
	for _, moment := range r.turning.moments {
		if icon := r.verdictOn(moment.Number); icon != "" {
			f.Put(widgets.Picture{Name: icon}, inner.At(float32(moment.Number)/float32(last), 0.5).Around(28, 28))
		}
	}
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
			player.Team = []theme.Team{theme.Orange, theme.Purple, theme.Red, theme.Blue}[seat%4]
		}
		graph.Colours = append(graph.Colours, player.Team.Colour)
	}
	points := min(r.line.Len(), mostPoints)
	for point := range points + 1 {
		for seat, value := range r.Table.Standing(r.line.Listener(game.Nobody).At(point * r.line.Len() / points).View) {
			graph.Lines[seat] = append(graph.Lines[seat], value)
		}
	}
	r.line.graph = graph
	return graph
}

// rowHeight is that of a move in the list, which upright is pressed with a finger.
func rowHeight(f *widgets.Frame) float32 {
	if f.Upright() {
		return 48
	}
	return 32
}

// drawMoves draws the branches, the moves round the present one, and the speed.
func (r *Review) drawMoves(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(4)
	height := rowHeight(f)
	r.drawSpeeds(f, inner.CutBottom(height+10))
	inner.CutBottom(6)
	if len(r.lines) > 1 {
		r.drawBranches(f, inner.CutTop(height+12))
		inner.CutTop(6)
	}
	f.Scroll(widgets.Scroller{Area: inner, Step: r.scroll, Row: height})
	played, actions, rows := r.line.Played(), r.line.Actions(), int(inner.H/height)
	if len(actions) == 0 && !r.sealed {
		f.Text(r.Say("study.review.no_moves"), 18, inner)
	}
	first := max(0, min(played-rows/2, len(actions)-rows))
	for number := first + 1; number <= min(len(actions), first+rows); number++ {
		row, ink := inner.CutTop(height), f.Palette.Ink
		if number == played {
			f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 10, Line: 2}, row)
			ink = theme.Outline
		}
		f.Add(widgets.Spot{Name: widgets.SpotName("move " + strconv.Itoa(number)), Area: row, Unseen: true, Press: func() { r.seek(number) }})
		f.Put(widgets.Label{Text: strconv.Itoa(number), Size: height * 0.44, Colour: ink}, row.CutLeft(height*1.25))
		f.Put(r.actor(number).Portrait(), row.CutLeft(height).Inset(2))
		if row.CutLeft(6); r.verdictOn(number) != "" {
			f.Put(widgets.Picture{Name: r.verdictOn(number)}, row.CutRight(height*0.8).Fit(1, 1))
		}
		f.Put(widgets.Label{Text: r.Table.Describe(r.Settings.Words, actions[number-1]), Size: 9 + height*0.28, Colour: ink, Left: true}, row)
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
		button.Says = r.Say("name.study.branch", words.Text("Letter", text))
		if i == 0 {
			button.Name, button.Icon, button.Text, button.Says = "the game", "ui-home", "", r.Say("name.study.game")
		}
		f.Button(button, place)
	}
}

func (r *Review) drawSpeeds(f *widgets.Frame, at widgets.Rect) {
	for i, place := range at.Cells(3, 1, 4) {
		speed := []settings.Speed{settings.Slow, settings.Normal, settings.Fast}[i]
		text := r.Say(words.Key("study.speed." + speed))
		option := widgets.Option(widgets.SpotName(speed), "", text, r.speed == speed, func() { r.speed = speed })
		f.Button(screen.Saying(option, r.Say(words.Key("name.study.speed."+speed))), place)
	}
}
