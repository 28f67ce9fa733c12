package remote

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/theme"
	"dinotable/widgets"
)

func TestAPaletteKeepsFlatColoursAndStaysCloseAtEdges(t *testing.T) {
	for name, look := range map[string]widgets.Look{
		"scenery": widgets.Picture{Name: "scene-home"}, "a character": widgets.Picture{Name: "trex"},
		"text": widgets.Label{Text: "Your turn!", Size: 60, Colour: theme.Outline}, "nothing": widgets.Flat{},
	} {
		painted := widgets.Render(look, widgets.Point{X: 400, Y: 300}, 2)
		sent := paletted(painted)
		assert.LessOrEqual(t, len(sent.Palette), 256, name)
		exact, worst := 0, 0
		eachRun(painted, func(s shade, start, length int) {
			at := image.Pt(start%800, start/800)
			r, g, b, a := sent.At(at.X, at.Y).RGBA()
			off := s.apart(shade(r>>8<<24 | g>>8<<16 | b>>8<<8 | a>>8))
			if worst = max(worst, off); off == 0 {
				exact += length
			}
		})
		assert.Greater(t, float64(exact)/(800*600), 0.9, name)
		assert.LessOrEqual(t, worst, 24, name)
	}
}
