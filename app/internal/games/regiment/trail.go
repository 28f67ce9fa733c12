package regiment

import (
	"fmt"
	"iter"
	"slices"

	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// LastMove is the latest move or attack, and who made it.
type LastMove struct {
	game.Move
	By     game.Seat
	Fought bool
}

// DrawTrail lights every square of the way. It goes under the pieces.
func (m LastMove) DrawTrail(f *widgets.Frame, squares table.Board) {
	from, to := squares.Place(m.From), squares.Place(m.To)
	way := widgets.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y)}
	way.W, way.H = max(from.X, to.X)+to.W-way.X, max(from.Y, to.Y)+to.H-way.Y
	look := trail{colour: Team(m.By).Colour, backward: to.X < from.X || to.Y < from.Y}
	f.Put(widgets.Sketched{Sketch: look}, way.Inset(-trailMargin))
}

// DrawBattle marks where a battle was: on the survivor's edge, or on the square that both have left.
func (m LastMove) DrawBattle(f *widgets.Frame, squares table.Board) {
	if !m.Fought {
		return
	}
	at := squares.Place(m.To)
	if _, survivor := squares.Piece(m.To); survivor != game.Nobody {
		at = at.Toward(squares.Place(m.From), 0.62/float32(m.From.Distance(m.To))).Scaled(0.66)
	}
	f.Put(widgets.Picture{Name: "fx-clash"}, at)
}

// trailMargin is how far a trail shows round the piece at its end.
const trailMargin = 5

// trail is a pale lane that fills its area, with an arrow from the first square to the last.
type trail struct {
	colour   theme.Colour
	backward bool // it runs up, or to the left
}

// Draw makes it a sketch.
func (t trail) Draw(f *widgets.Frame) {
	area := f.Bounds
	width := min(area.W, area.H)
	f.Put(Lane(width), area)

	from, to := widgets.Point{X: width / 2, Y: width / 2}, widgets.Point{X: area.W - width/2, Y: area.H - width/2}
	if t.backward {
		from, to = to, from
	}
	length := from.Distance(to)
	tail, tip := from.Toward(to, -0.24*width/length), to.Toward(from, 0.52*width/length)
	neck := tip.Toward(tail, 0.22*width/tail.Distance(tip))
	dx, dy := neck.Y-tip.Y, tip.X-neck.X
	f.Put(widgets.Shapes(fmt.Sprintf(`<path d="M%f,%f L%f,%f M%f,%f L%[3]f,%[4]f L%[7]f,%[8]f" fill="none" stroke="%s" stroke-width="%f"/>`,
		tail.X, tail.Y, tip.X, tip.Y, neck.X+dx, neck.Y+dy, neck.X-dx, neck.Y-dy, table.Hex(theme.Mix(t.colour, theme.Outline, 0.15)), width*0.11)), area)
}

// History goes back through the public events, each with the number of its action.
func History(m table.Moment) iter.Seq2[int, game.Event] {
	return func(yield func(int, game.Event) bool) {
		for action := m.Played; action > 0 && m.Past != nil; action-- {
			for _, event := range slices.Backward(m.Past(action)) {
				if !yield(action, event) {
					return
				}
			}
		}
	}
}

// Lane is the pale ground of a trail of some width.
func Lane(width float32) widgets.Box {
	fill := theme.White
	fill.A = 150
	return widgets.Box{Fill: fill, Edge: theme.White, Radius: width * 0.2, Line: 4}
}
