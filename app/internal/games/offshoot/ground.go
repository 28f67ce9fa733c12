package offshoot

import (
	"slices"

	"dinotable/assets"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// ground is a board with nothing on it, or some of its rows, as one player has it before her.
type ground struct {
	land  skirmish.Land
	style Style
	near  game.Seat
	seats int
	rows  int8 // that are shown, from her back row
	first int8 // column that is shown, and as many are left off on the right
	rim   float32
}

func (g *ground) cols() int8 { return g.land.Cols - 2*g.first }

// cell is where a square lies, counted from the bottom left.
func (g *ground) cell(at game.Square) game.Square {
	if g.seats == 2 && g.near != 0 {
		return g.land.Opposite(at)
	}
	for range g.near { // the seats sit clockwise
		at = game.Square{Col: g.land.Rows - 1 - at.Row, Row: at.Col}
	}
	return at
}

// fit is the largest area of the board's shape in some room.
func (g *ground) fit(room widgets.Rect) widgets.Rect {
	return room.Inset(g.rim).Fit(float32(g.cols()), float32(g.rows)).Inset(-g.rim)
}

func (g *ground) area(board widgets.Rect, cell game.Square) widgets.Rect {
	inner := board.Inset(g.rim)
	size := inner.W / float32(g.cols())
	return widgets.Rect{X: inner.X + size*float32(cell.Col-g.first), Y: inner.Y + size*float32(g.rows-1-cell.Row), W: size, H: size}
}

// place is where the piece on a space stands. Whoever holds the ring stands before the tower.
func (g *ground) place(board widgets.Rect, at game.Square) widgets.Rect {
	if g.land.Ground(at) == skirmish.Ring {
		at = g.land.Gate()
	} else {
		at = g.cell(at)
	}
	area := g.area(board, at)
	return area.Inset(area.W * max(0.03, g.style.Margin))
}

func (g *ground) castle(board widgets.Rect) widgets.Rect { return g.area(board, g.land.Keep).Scaled(3) }

// Draw makes it a sketch.
func (g ground) Draw(f *widgets.Frame) {
	f.Put(widgets.Box{Fill: g.style.Rim, Edge: theme.Outline, Radius: min(18, g.rim*1.5), Line: 3}, f.Bounds)
	g.each(f, func(_ game.Square, area widgets.Rect) {
		f.Put(widgets.Box{Fill: theme.Mix(g.style.Ground, theme.Outline, 0.5), Radius: 2}, area.Inset(-1.5))
	})
	g.each(f, func(at game.Square, area widgets.Rect) { g.drawSquare(f, at, area) })
	g.each(f, func(at game.Square, area widgets.Rect) {
		switch above := g.cell(at).Plus(game.Square{Row: 1}); {
		case !g.tallLake(at):
		case above.Row == g.rows: // only its near end is shown
			f.Put(widgets.Picture{Name: TileOf(skirmish.Water)}, area.Inset(2))
		case g.land.Ground(g.cell(above)) == skirmish.Water:
			f.Put(widgets.Picture{Name: "lake-tall"}, area.At(0.5, 0).Around(area.W, 2*area.H))
		}
		if slices.Contains(g.style.Marked[:g.seats], at) && g.style.Mark != "" {
			f.Put(widgets.Picture{Name: g.style.Mark}, area.Scaled(0.55))
		}
	})
	if g.land.Ground(g.land.Keep) == skirmish.Tower && g.rows == g.land.Rows {
		f.Put(widgets.Picture{Name: "castle-top"}, g.castle(f.Bounds))
		g.drawTents(f)
	}
	if g.rim >= letteredRim {
		g.drawCoordinates(f)
	}
}

const plainRim, letteredRim = 6, 20

func (g *ground) each(f *widgets.Frame, draw func(game.Square, widgets.Rect)) {
	for at := range g.land.Squares() {
		if cell := g.cell(at); cell.Row < g.rows && cell.Col >= g.first && cell.Col < g.first+g.cols() && g.land.Ground(at) != skirmish.Outside {
			draw(at, g.area(f.Bounds, cell))
		}
	}
}

// tallLake tells the lakes of a grass board from the pools among terrain.
func (g *ground) tallLake(at game.Square) bool {
	return g.land.Ground(at) == skirmish.Water && g.land.Ground(game.Square{}) == skirmish.Grass
}

func (g *ground) drawSquare(f *widgets.Frame, at game.Square, area widgets.Rect) {
	if made := g.land.Ground(at); made > skirmish.Grass || made == skirmish.Water && !g.tallLake(at) {
		f.Put(widgets.Picture{Name: TileOf(made)}, area.Inset(0.6))
		return
	}
	fill := g.style.Ground
	if (at.Col+at.Row)%2 == 0 {
		fill = theme.Mix(fill, theme.White, 0.16)
	}
	f.Put(widgets.Box{Fill: fill}, area.Inset(-0.3))
}

// TileOf is the picture of a square of terrain or water.
func TileOf(made skirmish.Ground) assets.Picture { return assets.Picture("ground-" + made.String()) }

// drawTents pitches each side's in the corner to its left.
func (g *ground) drawTents(f *widgets.Frame) {
	last := g.land.Cols - 2
	for side, at := range []game.Square{{Col: 1, Row: 1}, {Col: 1, Row: last}, {Col: last, Row: last}, {Col: last, Row: 1}}[:g.seats] {
		f.Put(widgets.Picture{Name: assets.Picture("tent-" + skirmish.Colours()[side])}, g.area(f.Bounds, g.cell(at)).Scaled(2.3))
	}
}

func (g *ground) drawCoordinates(f *widgets.Frame) {
	write := func(text string, at widgets.Rect) {
		f.Put(widgets.Label{Text: text, Size: g.rim * 0.68, Colour: g.style.Ink}, at)
	}
	sideways := g.seats > 2 && g.near%2 == 1
	for at := range g.land.Squares() {
		cell, along, up := g.cell(at), at.String()[:1], at.String()[1:]
		if sideways {
			along, up = up, along
		}
		if below := g.area(f.Bounds, cell.Plus(game.Square{Row: -1})); cell.Row == 0 {
			write(along, below.CutTop(g.rim-3))
		}
		if left := g.area(f.Bounds, cell.Plus(game.Square{Col: -1})); cell.Col == 0 {
			write(up, left.CutRight(g.rim-2))
		}
	}
}
