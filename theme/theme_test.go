package theme_test

import (
	"math"
	"testing"

	stock "fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"dinotable/theme"
)

// contrast is WCAG's ratio of two colours' relative luminances.
func contrast(one, other theme.Colour) float64 {
	luminance := func(c theme.Colour) float64 {
		linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(one)/luminance(other), luminance(other)/luminance(one))
}

func TestAllTextHasEnoughContrast(t *testing.T) {
	pairs := [][2]theme.Colour{{theme.White, theme.Leaf}, {theme.Outline, theme.Sun}}
	for _, palette := range []theme.Palette{theme.Light, theme.Dark} {
		pairs = append(pairs, [2]theme.Colour{palette.Ink, palette.Paper}, [2]theme.Colour{palette.Ink, palette.Well})
	}
	for _, team := range []theme.Team{theme.Orange, theme.Purple, theme.Red, theme.Blue} {
		pairs = append(pairs, [2]theme.Colour{team.Ink, team.Colour})
	}
	for _, pair := range pairs {
		assert.GreaterOrEqual(t, contrast(pair[0], pair[1]), 4.5, pair)
	}
}

func TestOpposingTeamsStayApartInGrey(t *testing.T) {
	assert.Greater(t, contrast(theme.Orange.Colour, theme.Purple.Colour), 3.0)
	assert.Greater(t, contrast(theme.Red.Colour, theme.Blue.Colour), 3.0)
}

func TestFynesWidgetsFollowThePaletteAndNotTheSystem(t *testing.T) {
	assert.Equal(t, theme.Dark.Paper, theme.Dark.Fyne().Color(stock.ColorNameBackground, stock.VariantLight))
	assert.Equal(t, theme.Light.Ink, theme.Light.Fyne().Color(stock.ColorNameForeground, stock.VariantDark))
}
