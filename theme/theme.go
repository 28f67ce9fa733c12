// Package theme owns the colours and the font: the palettes that our widgets
// paint with, and the Fyne theme that matches them.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	stock "fyne.io/fyne/v2/theme"

	"dinotable/assets"
)

// Colour is a colour with straight alpha.
type Colour = color.NRGBA

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix blends from one colour toward another, by a share from 0 to 1.
func Mix(from, to Colour, share float32) Colour {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return Colour{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// The colours of the things on the table, which are the same by day and by night.
var (
	Outline = RGB(0x33241C)
	Cream   = RGB(0xFFF6E0)
	White   = RGB(0xFFFFFF)
	Sun     = RGB(0xFFD93D) // what is chosen, or can be
	Leaf    = RGB(0x2B7D32) // the way on
	Lamp    = RGB(0x3EE6F0) // a hint
	Alarm   = RGB(0xB3200F)
)

// Palette holds the colours that change between light and dark.
type Palette struct {
	Paper Colour // panels
	Well  Colour // hollows and resting buttons on a panel
	Ink   Colour // text on Paper and Well
	Dusk  Colour // laid over the scenery
}

// The palettes.
var (
	Light = Palette{Paper: Cream, Well: RGB(0xF0DDB3), Ink: Outline}
	// Projector is for presenter mode, where a weak lamp washes colours out.
	Projector = Palette{Paper: White, Well: RGB(0xE6E6E6), Ink: RGB(0x000000)}
	Dark      = Palette{Paper: RGB(0x353050), Well: RGB(0x524B75), Ink: Cream, Dusk: Colour{R: 0x12, G: 0x14, B: 0x3C, A: 0x9C}}
)

// Team is a side's colour, and the emblem that says the same without colour.
type Team struct {
	Colour Colour
	Ink    Colour // text on Colour
	Emblem assets.Picture
}

// The teams. The two of a game also differ in lightness, so they stay apart in grey.
var (
	Orange = Team{Colour: RGB(0xE69F00), Ink: Outline, Emblem: "emblem-orange"}
	Purple = Team{Colour: RGB(0x5B2A86), Ink: Cream, Emblem: "emblem-purple"}
	Red    = Team{Colour: RGB(0xF2694A), Ink: Outline, Emblem: "emblem-red"}
	Blue   = Team{Colour: RGB(0x1A428C), Ink: Cream, Emblem: "emblem-blue"}
	Green  = Team{Colour: RGB(0x0B7A55), Ink: Cream, Emblem: "emblem-green"}
	Yellow = Team{Colour: RGB(0xFFD84A), Ink: Outline, Emblem: "emblem-yellow"}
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
