// Package assets owns the embedded art and turns it into pixels.
package assets

import (
	"cmp"
	"embed"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

//go:embed art/*.svg
var art embed.FS

//go:embed icon.png
var icon string

// Icon is the program's icon as a PNG, rendered from the picture "icon".
func Icon() []byte { return []byte(icon) }

// Picture names one embedded drawing: its file name without ".svg".
type Picture string

// Pictures lists every embedded drawing, in name order.
func Pictures() []Picture {
	entries, _ := art.ReadDir("art") // the embed pattern guarantees the folder
	pictures := make([]Picture, len(entries))
	for i, entry := range entries {
		pictures[i] = Picture(strings.TrimSuffix(entry.Name(), ".svg"))
	}
	return pictures
}

// SVG returns the drawing's source.
func (p Picture) SVG() (string, error) {
	name, mood, _ := strings.Cut(string(p), moodMark)
	source, err := art.ReadFile("art/" + name + ".svg")
	if err != nil {
		return "", fmt.Errorf("no picture is named %q", string(p))
	}
	return inMood(string(source), cmp.Or(Mood(mood), Calm)), nil
}

// Pose says how a drawing sits in its area.
type Pose struct {
	Cover  bool // fill the area and crop, rather than fit inside it
	Mirror bool // flip left to right
	Turn   int  // degrees clockwise about the centre
}

// Paint rasterises an SVG drawing over an image, centred and in proportion. It
// supports flat colours only, which is all that the art uses.
func Paint(img *image.RGBA, area image.Rectangle, svg string, pose Pose) error {
	icon, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		return fmt.Errorf("reading SVG: %w", err)
	}
	box := icon.ViewBox
	width, height := float64(area.Dx()), float64(area.Dy())
	scale := min(width/box.W, height/box.H)
	if pose.Cover {
		scale = max(width/box.W, height/box.H)
	}
	across := scale
	if pose.Mirror {
		across = -scale
	}
	icon.Transform = rasterx.Identity.
		Translate(float64(area.Min.X)+width/2, float64(area.Min.Y)+height/2).
		Rotate(float64(pose.Turn)*math.Pi/180).
		Scale(across, scale).
		Translate(-box.X-box.W/2, -box.Y-box.H/2)
	for i := range icon.SVGPaths { // oksvg transforms a path but not its pen
		path := &icon.SVGPaths[i]
		path.LineWidth *= scale
		path.DashOffset *= scale
		path.Dash = slices.Clone(path.Dash) // paths of one group share the slice
		for j := range path.Dash {
			path.Dash[j] *= scale
		}
	}
	icon.Draw(rasterx.NewDasher(area.Max.X, area.Max.Y, &scanner{target: img}), 1)
	return nil
}
