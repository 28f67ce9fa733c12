package study

import (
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
