package widgets

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/theme"
)

type haloAtNight struct{}

func (haloAtNight) Draw(f *Frame) {
	f.Put(Flat{theme.RGB(0x000040)}, f.Bounds)
	f.Put(Halo{theme.Sun}, f.Bounds)
}

func TestAHaloLetsWhatIsUnderItShowThrough(t *testing.T) {
	img := Render(Sketched{haloAtNight{}}, Point{40, 40}, 1)
	assert.Equal(t, color.RGBA{B: 0x40, A: 0xff}, img.RGBAAt(1, 1))
	assert.Equal(t, color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, img.RGBAAt(20, 20))
}
