package assets

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"testing"
	"time"

	"github.com/srwiley/rasterx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

func blank(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

// paintStock paints with the library's own scanner.
func paintStock(t testing.TB, picture Picture, img *image.RGBA, area image.Rectangle, pose Pose) {
	t.Helper()
	parsed, err := picture.parse()
	require.NoError(t, err)
	size := img.Rect.Size()
	parsed.trace(fixedBounds{rasterx.NewScannerGV(size.X, size.Y, img, img.Rect)}, area, pose)
}

// fixedBounds keeps a scanner at the size of its image, whatever area is painted.
type fixedBounds struct {
	*rasterx.ScannerGV
}

func (fixedBounds) SetBounds(int, int) {}

func farthestApart(one, other *image.RGBA) (most int) {
	for i := range one.Pix {
		apart := int(one.Pix[i]) - int(other.Pix[i])
		most = max(most, apart, -apart)
	}
	return most
}

func TestEveryPictureComesOutAsTheStockScannerPaintsIt(t *testing.T) {
	const width, height = 520, 40 // any narrower, and the stock scanner works in coarse fixed point
	overhanging := image.Rect(-30, -200, width+30, height+200)
	for _, picture := range Pictures() {
		pose := Pose{Cover: true, Turn: 20}
		got, want := blank(width, height), blank(width, height)
		require.NoError(t, picture.Paint(got, overhanging, pose))
		paintStock(t, picture, want, overhanging, pose)
		assert.LessOrEqual(t, farthestApart(got, want), 4, picture)
	}
}

func TestAPartOfAnImageIsPaintedLikeTheWholeAndNothingBesideIt(t *testing.T) {
	whole, got, want := blank(200, 200), blank(200, 200), blank(200, 200)
	part := image.Rect(70, 50, 134, 120)
	require.NoError(t, Picture("trex").Paint(whole, whole.Rect, Pose{}))
	draw.Draw(want, part, whole, part.Min, draw.Src)
	require.NoError(t, Picture("trex").Paint(got.SubImage(part).(*image.RGBA), got.Rect, Pose{}))
	assert.LessOrEqual(t, farthestApart(got, want), 1)
}

func TestSeeThroughInkBlendsWithWhatLiesUnderIt(t *testing.T) {
	img := blank(4, 1)
	require.NoError(t, Paint(img, img.Rect, `<svg viewBox="0 0 4 1"><rect width="2" height="1" fill="#0000ff"/>
		<rect x="1" width="2.5" height="1" fill="#ff0000" fill-opacity="0.4"/></svg>`, Pose{}))
	for x, want := range []color.RGBA{{0, 0, 255, 255}, {102, 0, 153, 255}, {102, 0, 0, 102}, {51, 0, 0, 51}} {
		assert.Equal(t, want, img.RGBAAt(x, 0), x)
	}
}

func TestAPictureIsPaintedLikeItsSourceHoweverOftenAndAtOnce(t *testing.T) {
	picture := Picture("trex").In(Cheer)
	svg, err := picture.SVG()
	require.NoError(t, err)
	images := []*image.RGBA{blank(300, 300), blank(40, 40), blank(90, 70), blank(300, 300)}
	var painting errgroup.Group
	for _, img := range images {
		painting.Go(func() error { return picture.Paint(img, img.Rect, Pose{}) })
	}
	require.NoError(t, painting.Wait())
	for _, img := range images {
		want := image.NewRGBA(img.Rect)
		require.NoError(t, Paint(want, want.Rect, svg, Pose{}))
		assert.Zero(t, farthestApart(img, want))
	}
	assert.ErrorContains(t, Picture("unicorn").Paint(images[0], images[0].Rect, Pose{}), "unicorn")
}

func TestAPictureIsParsedOnceAndOnlySoManyAreKept(t *testing.T) {
	s := shelf{parsers: map[Picture]func() (drawing, error){}}
	first, err := s.parser("trex")()
	require.NoError(t, err)
	again, _ := s.parser("trex")()
	assert.Same(t, first.icon, again.icon)
	for i := range 2 * shelfRoom {
		s.parser(Picture(strconv.Itoa(i)))
		require.LessOrEqual(t, len(s.parsers), shelfRoom)
	}
}

// compare runs two ways of painting in turns, and reports the first's time as a share of the second's.
func compare(b *testing.B, unit string, ours, baseline func()) {
	b.Helper()
	var spent [2]time.Duration
	for b.Loop() {
		for i, paint := range []func(){ours, baseline} {
			began := time.Now()
			paint()
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[0].Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[0])/float64(spent[1]), unit)
}

func BenchmarkABackdropAt4K(b *testing.B) {
	img, fill := blank(3840, 2160), image.NewUniform(color.White)
	compare(b, "plain-fills",
		func() { require.NoError(b, Picture("scene-home").Paint(img, img.Rect, Pose{Cover: true})) },
		func() { draw.Draw(img, img.Rect, fill, image.Point{}, draw.Src) })
}

func BenchmarkAPictureAgain(b *testing.B) {
	img := blank(96, 96)
	svg, err := Picture("trex").SVG()
	require.NoError(b, err)
	compare(b, "of-parsing-anew",
		func() { require.NoError(b, Picture("trex").Paint(img, img.Rect, Pose{})) },
		func() { require.NoError(b, Paint(img, img.Rect, svg, Pose{})) })
}
