package junior

import (
	"fmt"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

// The colours of the ground.
var (
	thicket  = theme.RGB(0x5FA94B)
	verge    = theme.RGB(0x82C05A)
	glade    = theme.RGB(0xA9D76F)
	sunlit   = theme.RGB(0xC0E58B)
	sand     = theme.RGB(0xF1DDA4)
	earth    = theme.RGB(0xD2B172)
	water    = theme.RGB(0x5FBFE6)
	shallows = theme.RGB(0x9BDCF3)
	dawn     = theme.RGB(0xFFF0A0)
)

// floor is the jungle's ground, which fills the window: a glade that a stream runs through.
type floor struct {
	Layout
	squares bool // pieces move, so each square shows
	dusk    theme.Colour
}

func (l Layout) drawFloor(f *widgets.Frame, squares bool) {
	f.Put(widgets.Sketched{Sketch: floor{l, squares, f.Palette.Dusk}}, f.Bounds)
}

func (g floor) Draw(f *widgets.Frame) {
	f.Put(widgets.Flat{Colour: thicket}, f.Bounds.Inset(-1))
	var svg strings.Builder
	clearing := g.Board.Inset(-14)
	svg.WriteString(blob(clearing.Inset(-g.nests*0.62), 110, 1, verge))
	svg.WriteString(blob(clearing, 64, 2, glade))
	for at := range junior.Grid().Squares() {
		if g.squares && at.Row != streamRow {
			svg.WriteString(blob(g.cell(at).Inset(6), 0, int(at.Row*4+at.Col), theme.Mix(sunlit, sand, 0.45*float32((at.Row+at.Col)%2))))
		}
	}
	g.writeStream(&svg, f.Bounds)
	f.Put(widgets.Shapes(svg.String()), f.Bounds)
	g.drawPlants(f)
	if g.dusk.A > 0 {
		f.Put(widgets.Flat{Colour: g.dusk}, f.Bounds.Inset(-1))
	}
}

const streamRow = junior.Rows / 2

// stone is the middle of a column's stepping stone.
func (l Layout) stone(col int8) widgets.Point {
	return l.cell(game.Square{Col: col, Row: streamRow}).At(0.5+0.05*float32(col%2*2-1), 0.58)
}

// writeStream runs the stream from edge to edge of the window, with a flat stone at each square.
func (g floor) writeStream(svg *strings.Builder, window widgets.Rect) {
	ford := g.cell(game.Square{Row: streamRow})
	bed := widgets.Rect{X: ford.X, Y: -120, W: ford.W, H: window.H + 240}
	if g.Upright {
		bed = widgets.Rect{X: -120, Y: ford.Y, W: window.W + 240, H: ford.H}
	}
	svg.WriteString(blob(bed.Inset(-2), 52, 3, sand))
	svg.WriteString(blob(bed.Inset(6), 52, 3, water))
	for col := range int8(junior.Cols) {
		cell := g.cell(game.Square{Col: col, Row: streamRow})
		size := min(cell.W, cell.H)
		stone := g.stone(col).Around(size*(0.66+0.05*float32(col%3)), size*0.5)
		svg.WriteString(blob(stone.Inset(-size*0.07), 0, int(col), shallows))
		svg.WriteString(blob(stone.Moved(0, size*0.04), 0, int(col), theme.RGB(0x9E9A8C)))
		svg.WriteString(blob(stone, 0, int(col), theme.RGB(0xD6D1C0)))
		ripple := cell.At(0.62-0.4*float32(col%2), 0.13)
		fmt.Fprintf(svg, `<path d="M%.1f %.1fq6 6 12 0q6 6 12 0" fill="none" stroke="#ffffff" stroke-width="2.5" stroke-opacity="0.8"/>`, ripple.X-6, ripple.Y)
	}
}

// drawPlants lines the window with leaves, and strews small things where no piece stands.
func (g floor) drawPlants(f *widgets.Frame) {
	const spacing, leaves = 118, 170
	small := []assets.Picture{"deco-tuft", "deco-flowers", "deco-tuft", "deco-mushroom", "deco-tuft", "deco-pebbles", "deco-flowers"}
	ford := g.cell(game.Square{Row: streamRow})
	dry := func(at widgets.Point, margin float32) bool {
		if g.Upright {
			return at.Y < ford.Y-margin || at.Y > ford.Y+ford.H+margin
		}
		return at.X < ford.X-margin || at.X > ford.X+ford.W+margin
	}
	for i, at := range rim(g.Board.Inset(-20), spacing) {
		if dry(at, 20) {
			f.Put(widgets.Picture{Name: small[i%len(small)]}, at.Around(38, 38).Moved(9*scatter(i), 5*scatter(i+3)))
		}
	}
	for col := range int8(junior.Cols - 1) { // between the stepping stones
		between := g.cell(game.Square{Col: col, Row: streamRow}).Toward(g.cell(game.Square{Col: col + 1, Row: streamRow}), 0.54)
		aside := 0.28 + 0.44*float32(col%2)
		at := between.At(aside, 0.5)
		if g.Upright {
			at = between.At(0.5, aside)
		}
		f.Put(widgets.Picture{Name: [...]assets.Picture{"deco-lily", "deco-reeds"}[col%2]}, at.Around(34, 34))
	}
	for i, at := range rim(f.Bounds.Inset(-14), spacing) {
		turn := 25 * scatter(i)
		switch {
		case at.X < 0:
			turn += 90
		case at.X > f.Bounds.W:
			turn -= 90
		case at.Y < 0:
			turn += 180
		}
		if dry(at, 50) {
			f.Put(widgets.Picture{Name: "deco-leaves", Turn: int(turn), Mirror: i%2 == 0}, at.Around(leaves, leaves).Scaled(0.85+0.15*scatter(i+5)))
		}
	}
}

// scatter is between -1 and 1, with no pattern that the eye finds, and the same every time.
func scatter(i int) float32 { return widgets.Wave(float32(i*i*7%97), 0.381966) }

// rim lists points round a rectangle, clockwise, about so far apart.
func rim(r widgets.Rect, spacing float32) (points []widgets.Point) {
	corners := [...]widgets.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0)}
	for side, from := range corners[:4] {
		to := corners[side+1]
		steps := max(1, int(from.Distance(to)/spacing))
		for step := range steps {
			points = append(points, from.Toward(to, float32(step)/float32(steps)))
		}
	}
	return points
}

// blob is a rectangle as nature would draw it, with a bulge about so often along its edge; 0 makes a pebble.
func blob(r widgets.Rect, bulges float32, seed int, fill theme.Colour) string {
	wobble := bulges / 8
	if bulges == 0 {
		bulges, wobble = max(r.W, r.H), min(r.W, r.H)*0.1
		r = r.Scaled(1.06)
	}
	points := rim(r, bulges)
	for i := range points {
		points[i].X += wobble * scatter(i+seed*7)
		points[i].Y += wobble * scatter(i+seed*5+11)
	}
	return fmt.Sprintf(`<path fill="%s" d="%s"/>`, table.Hex(fill), table.Curve(points))
}
