package table

import (
	"fmt"
	"strings"

	"dinotable/widgets"
)

// Curve is the data of an SVG path that bends smoothly round some points, and closes.
func Curve(points []widgets.Point) string {
	var path strings.Builder
	start := points[len(points)-1].Toward(points[0], 0.5)
	fmt.Fprintf(&path, "M%.1f %.1f", start.X, start.Y)
	for i, bend := range points {
		end := bend.Toward(points[(i+1)%len(points)], 0.5)
		fmt.Fprintf(&path, "Q%.1f %.1f %.1f %.1f", bend.X, bend.Y, end.X, end.Y)
	}
	return path.String() + "Z"
}
