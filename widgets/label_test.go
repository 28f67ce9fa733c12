package widgets

import (
	"image"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/require"

	"dinotable/theme"
)

func TestTheEdgeOfTextIsTheTextStampedRoundInACircle(t *testing.T) {
	const radius, stamps = 5, 24
	text := Render(Label{Text: "Dino", Size: 40, Colour: theme.Outline}, Point{120, 50}, 1)
	want := image.NewAlpha16(text.Rect)
	for i := range stamps {
		shift := Point{}.Orbit(radius, float32(i)/stamps)
		draw.Draw(want, want.Rect, text, image.Pt(round(shift.X), round(shift.Y)), draw.Over)
	}
	got := stampedRound(text, radius)
	for i := range 120 * 50 {
		x, y := i%120, i/120
		require.InDelta(t, want.Alpha16At(x, y).A>>8, got.AlphaAt(x, y).A, 4, "but for rounding, at %d,%d", x, y)
	}
}
