package table

import (
	"fmt"
	"strings"

	"dinotable/theme"
	"dinotable/widgets"
)

// Rays is a star of many points.
type Rays struct {
	Count int
	Inner float32 // how far out the dips between the points lie, as a share
	Fill  theme.Colour
	Edged bool
}

// Draw makes it a sketch.
func (r Rays) Draw(f *widgets.Frame) {
	size := f.Bounds.W
	line := max(1.5, size/50)
	var points strings.Builder
	for i := range 2 * r.Count {
		reach := size/2 - line
		if i%2 == 1 {
			reach *= r.Inner
		}
		at := widgets.Point{X: size / 2, Y: size / 2}.Orbit(reach, float32(i)/float32(2*r.Count))
		fmt.Fprintf(&points, "%.1f,%.1f ", at.X, at.Y)
	}
	edge := ""
	if r.Edged {
		edge = fmt.Sprintf(`stroke="%s" stroke-width="%.1f"`, Hex(theme.Outline), line)
	}
	f.Put(widgets.Shapes(fmt.Sprintf(`<polygon points="%s" fill="%s" %s/>`, points.String(), Hex(r.Fill), edge)), f.Bounds)
}

// Hex writes a colour for widgets.Shapes.
func Hex(c theme.Colour) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
