package assets_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/assets"
)

func paint(t *testing.T, svg string, size int, pose assets.Pose) *image.RGBA {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	require.NoError(t, assets.Paint(img, img.Bounds(), svg, pose))
	return img
}

func covered(img *image.RGBA) (share float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		share += float64(img.Pix[i]) / 255 / float64(len(img.Pix)/4)
	}
	return share
}

func TestEveryPictureIsDrawnAndDiffersFromTheRest(t *testing.T) {
	seen := map[string]assets.Picture{}
	for _, picture := range assets.Pictures() {
		svg, err := picture.SVG()
		require.NoError(t, err)
		assert.NotRegexp(t, "<text|Gradient|clip-path|<mask|<filter|evenodd", svg, "%s uses what the rasteriser ignores", picture)
		img := paint(t, svg, 48, assets.Pose{})
		assert.Greater(t, covered(img), 0.08, picture)
		assert.Empty(t, seen[string(img.Pix)], picture)
		seen[string(img.Pix)] = picture
	}
}

func TestAMissingPictureIsNamed(t *testing.T) {
	_, err := assets.Picture("unicorn").SVG()
	assert.ErrorContains(t, err, "unicorn")
}

func TestOutlinesGrowWithThePicture(t *testing.T) {
	const line = `<svg viewBox="0 0 10 10"><path d="M0 5H10" stroke="#000000" stroke-width="2"/></svg>`
	for _, size := range []int{20, 400} {
		assert.InDelta(t, 0.2, covered(paint(t, line, size, assets.Pose{})), 0.01)
	}
}

func TestAPoseMirrorsTurnsAndCovers(t *testing.T) {
	const leftHalf = `<svg viewBox="0 0 20 10"><rect width="10" height="10" fill="#ff0000"/></svg>`
	red := color.RGBA{R: 0xff, A: 0xff}
	for pose, at := range map[assets.Pose]image.Point{{}: {2, 10}, {Mirror: true}: {17, 10}, {Turn: 90}: {10, 2}, {Cover: true}: {2, 1}} {
		img := paint(t, leftHalf, 20, pose)
		assert.Equal(t, red, img.RGBAAt(at.X, at.Y), pose)
		assert.Zero(t, img.RGBAAt(19-at.X, 19-at.Y), pose)
	}
}
