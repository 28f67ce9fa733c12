package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	stock "fyne.io/fyne/v2/theme"
)

// Font is the face of all our text.
func Font() fyne.Resource { return stock.DefaultTextBoldFont() }

// EmojiFont draws the emoji in players' names. It may be nil.
func EmojiFont() fyne.Resource { return stock.DefaultEmojiFont() }

// Fyne returns the theme that dresses Fyne's own widgets in this palette.
func (p Palette) Fyne() fyne.Theme { return fyneTheme{Theme: stock.DefaultTheme(), palette: p} }

type fyneTheme struct {
	fyne.Theme
	palette Palette
}

func (t fyneTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case stock.ColorNameBackground, stock.ColorNameOverlayBackground, stock.ColorNameMenuBackground:
		return t.palette.Paper
	case stock.ColorNameButton, stock.ColorNameInputBackground, stock.ColorNameHeaderBackground:
		return t.palette.Well
	case stock.ColorNameForeground:
		return t.palette.Ink
	case stock.ColorNamePrimary:
		return Leaf
	case stock.ColorNameForegroundOnPrimary:
		return White
	}
	if t.palette == Dark {
		return t.Theme.Color(name, stock.VariantDark)
	}
	return t.Theme.Color(name, stock.VariantLight)
}

func (t fyneTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case stock.SizeNameText:
		return 18
	case stock.SizeNameInputRadius, stock.SizeNameSelectionRadius:
		return 12
	}
	return t.Theme.Size(name)
}
