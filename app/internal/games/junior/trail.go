package junior

import (
	"fmt"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

// trail is the trodden earth of one square, which runs on to each neighbour that is open.
type trail struct {
	open    [4]bool // right, down, left and up on the screen
	heading int     // of the footprints
}

func (t trail) Draw(f *widgets.Frame) {
	size, middle := min(f.Bounds.W, f.Bounds.H), f.Bounds.Size().Toward(widgets.Point{}, 0.5)
	var svg strings.Builder
	for layer, colour := range []theme.Colour{earth, sand} {
		width := size * (0.56 - 0.1*float32(layer))
		for way, open := range t.open {
			if end := middle.Orbit(2*size, float32(way)/4); open {
				fmt.Fprintf(&svg, `<path d="M%.1f %.1fL%.1f %.1f" fill="none" stroke="%s" stroke-width="%.1f"/>`, middle.X, middle.Y, end.X, end.Y, table.Hex(colour), width)
			}
		}
		svg.WriteString(blob(middle.Around(width*1.5, width*1.5), 0, 1, colour))
	}
	f.Put(widgets.Shapes(svg.String()), f.Bounds)
	drawTracks(f, f.Bounds, t.heading)
}

// drawTracks draws two footprints, one ahead of the other.
func drawTracks(f *widgets.Frame, at widgets.Rect, heading int) {
	size := min(at.W, at.H)
	for _, turns := range []float32{0.11, 0.61} {
		f.Put(widgets.Picture{Name: "fx-track", Turn: heading}, at.Centre().Orbit(size*0.17, float32(heading)/360+turns).Around(size*0.27, size*0.27))
	}
}

// DrawTrails shows the way that each player has dug from the stream toward the other's eggs.
func (s Scene) DrawTrails(f *widgets.Frame, l Layout) {
	for _, side := range Sides {
		for _, at := range junior.Home(side) {
			if !s.Board.At(at).Empty() {
				continue
			}
			dug := trail{heading: l.Heading(side)}
			for next := range junior.Grid().Neighbours(at) {
				dug.open[l.way(at, next)] = s.Board.At(next).Empty()
			}
			if at.Row == junior.BackRow(side) {
				dug.open[(dug.heading+360)%360/90] = true
			}
			f.Put(widgets.Sketched{Sketch: dug}, l.cell(at).Inset(-0.5))
		}
	}
}

// way counts the quarter turns clockwise from the screen's right to a neighbour.
func (l Layout) way(from, to game.Square) int {
	switch one, other := l.cell(from).Centre(), l.cell(to).Centre(); {
	case other.X > one.X+1:
		return 0
	case other.Y > one.Y+1:
		return 1
	case other.X < one.X-1:
		return 2
	}
	return 3
}

// DrawLastMove leaves an arrow where the last move began.
func (l Layout) DrawLastMove(f *widgets.Frame, last game.Move) {
	if last.From != last.To {
		at := l.cell(last.From).Toward(l.cell(last.To), 0.1).Fit(1, 1).Scaled(0.42)
		f.Put(widgets.Picture{Name: "ui-arrow", Turn: 90 * l.way(last.From, last.To)}, at)
	}
}

// DrawCrossing points from the stepping stones to a side's eggs.
func (l Layout) DrawCrossing(f *widgets.Frame, toward game.Seat) {
	for col := range int8(junior.Cols) {
		cell := l.cell(game.Square{Col: col, Row: streamRow})
		size := min(cell.W, cell.H) * 0.36
		f.Put(widgets.Picture{Name: "ui-arrow", Turn: l.Heading(toward)}, l.stone(col).Around(size, size))
	}
}
