package magajaja

import (
	"fmt"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// livery is what a homeland's token and task cards have in common: a colour, and a shape that says the same.
type livery struct {
	colour  theme.Colour
	corners int
	reach   func(corner int) float32
	turn    float32
}

var liveries = map[magajaja.Homeland]livery{
	magajaja.Mountains: {theme.RGB(0x8A5FC4), 6, func(int) float32 { return 1.02 }, 0.25},
	magajaja.Sea:       {theme.RGB(0x2B82DB), 64, func(i int) float32 { return 0.84 + 0.16*widgets.Arc(float32(i%8)/8) }, 0},
	magajaja.Forest:    {theme.RGB(0x2A8C4A), 16, func(i int) float32 { return [...]float32{0.86, 0.93, 1.12, 0.93}[i%4] }, 0},
	magajaja.Oasis:     {theme.RGB(0xF08A24), 24, func(i int) float32 { return 1.02 - 0.2*float32(i%2) }, 0},
}

// shape is the homeland's shape, stretched to an area.
func (l livery) shape(at widgets.Rect, fill, edge theme.Colour, line float32) string {
	var points strings.Builder
	for i := range l.corners {
		corner := widgets.Point{X: 0.5, Y: 0.5}.Orbit(l.reach(i)*0.48, l.turn+float32(i)/float32(l.corners))
		corner = at.Inset(line/2).At(corner.X, corner.Y)
		fmt.Fprintf(&points, "%.1f,%.1f ", corner.X, corner.Y)
	}
	return fmt.Sprintf(`<polygon points="%s" fill="%s" stroke="%s" stroke-width="%.1f"/>`, points.String(), table.Hex(fill), table.Hex(edge), line)
}

// lineFor is the width of the outline of something of a size.
func lineFor(size float32) float32 { return min(1.2+size/60, 6) }

// crest is a homeland's picture in its shape.
type crest struct {
	land magajaja.Homeland
}

// Draw makes it a sketch.
func (c crest) Draw(f *widgets.Frame) {
	at, l := f.Bounds.Fit(1, 1), liveries[c.land]
	f.Put(widgets.Shapes(l.shape(widgets.Rect{W: at.W, H: at.H}, l.colour, theme.Outline, lineFor(at.W))), at)
	f.Put(widgets.Sketched{Sketch: medal(c)}, at.Scaled(0.72))
}

// medal is a homeland's picture in a white rim, which parts it from its own colour.
type medal struct {
	land magajaja.Homeland
}

// Draw makes it a sketch.
func (m medal) Draw(f *widgets.Frame) {
	f.Put(widgets.Box{Fill: theme.White, Radius: widgets.Round}, f.Bounds)
	f.Put(widgets.Picture{Name: landPicture(m.land)}, f.Bounds.Scaled(0.94))
}
