package widgets

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/theme"
)

var lifeSize = viewport{density: 1, scale: 1, stretch: Point{1, 1}}

// crowd is scenery, forty pieces at rest, and one more at a place.
func crowd(x float32) []Sprite {
	f := &Frame{Bounds: Rect{W: 200, H: 160}}
	f.Put(Flat{theme.Leaf}, f.Bounds)
	for _, at := range f.Bounds.Cells(8, 5, 2) {
		f.Put(Piece{Team: theme.Red}, at)
	}
	f.Put(Piece{Team: theme.Blue}, Rect{x, 50, 40, 40})
	return f.Sprites
}

func capture(t *testing.T, d *display) image.Image {
	t.Helper()
	window := test.NewTempWindow(t, container.NewWithoutLayout(d.objects...))
	window.SetPadded(false)
	window.Resize(fyne.NewSize(200, 160))
	return window.Canvas().Capture()
}

func TestMergingWhatHoldsStillChangesNoPixel(t *testing.T) {
	test.NewTempApp(t)
	var plain, merged display
	plain.show(crowd(20), lifeSize, false)
	merged.show(crowd(10), lifeSize, true)
	merged.show(crowd(20), lifeSize, true)
	require.Len(t, merged.objects, 3)

	want, got := capture(t, &plain), capture(t, &merged)
	for i := range 200 * 160 {
		r, g, b, _ := want.At(i%200, i/200).RGBA()
		r2, g2, b2, _ := got.At(i%200, i/200).RGBA()
		require.InDelta(t, r+g+b, r2+g2+b2, 6*0x101, "but for rounding, at %d,%d", i%200, i/200)
	}
}

func TestAChangeUnderneathUndoesTheMerge(t *testing.T) {
	test.NewTempApp(t)
	var d display
	d.show(crowd(10), lifeSize, true)
	d.show(crowd(20), lifeSize, true)
	changed := crowd(30)
	changed[5].Look = Piece{Team: theme.Red, Face: "trex"}
	d.show(changed, lifeSize, true)
	assert.Len(t, d.objects, len(changed)+1)
}

func TestOldTexturesAreDroppedAndThoseInUseKept(t *testing.T) {
	test.NewTempApp(t)
	var d display
	kept := Sprite{Flat{theme.Sun}, Point{10, 10}, Rect{W: 10, H: 10}, 1}
	d.show([]Sprite{kept}, lifeSize, false)
	first := d.textures[lifeSize.key(kept)]
	for shade := range uint32(20) {
		d.show([]Sprite{{Flat{theme.RGB(shade)}, Point{leastWidth, leastHeight}, Rect{W: leastWidth, H: leastHeight}, 1}, kept}, lifeSize, false)
	}
	assert.LessOrEqual(t, len(d.textures), 5)
	assert.Same(t, first, d.textures[lifeSize.key(kept)])
}

func TestALabelWrapsThenShrinksAndOnlyThenIsCutShort(t *testing.T) {
	area := Point{200, 50}
	layOut := func(text string) ([]string, float32, bool) { return Label{Text: text, Size: 20}.layOut(area) }

	lines, size, fits := layOut("Roll the die and find a dinosaur")
	assert.Equal(t, []string{"Roll the die and", "find a dinosaur"}, lines)
	assert.True(t, fits && size == 20)

	_, size, fits = layOut("Parasaurolophus-hunting")
	assert.True(t, fits && size < 20)

	lines, _, fits = layOut(strings.Repeat("egg ", 100))
	assert.False(t, fits)
	assert.True(t, strings.HasSuffix(lines[len(lines)-1], "…"))
}

func TestOnlyAScriptThatOurFontLacksCallsOnTheSystems(t *testing.T) {
	assert.IsType(t, ourPen{}, penFor("Zoë Łukasz Ж Ω\n×2…", 20))
	pen := penFor("美咲 שרה", 20)
	assert.IsType(t, systemPen{}, pen)
	assert.Greater(t, pen.width("美咲 שרה"), pen.width("美咲"))
}

func TestWhatIsPreparedIsWholeWhenShownAndNotPaintedAgain(t *testing.T) {
	test.NewTempApp(t)
	var d display
	sprites := crowd(10)
	prepared := d.paint(sprites, lifeSize)
	d.show(sprites, lifeSize, false)
	for i, sprite := range sprites {
		texture := d.textures[lifeSize.key(sprite)]
		assert.Same(t, prepared[i], texture)
		size := Point{float32(texture.img.Rect.Dx()), float32(texture.img.Rect.Dy())}
		require.True(t, slices.Equal(Render(sprite.Look, size, 1).Pix, texture.img.Pix), i)
	}
}
