//go:build cgo

package desktop

import (
	"fyne.io/fyne/v2"

	"dinotable/theme"
)

// system is ui.Desktop on Fyne.
type system struct {
	program fyne.App
	window  fyne.Window
	palette theme.Palette
}

func (s *system) Dress(palette theme.Palette, fullScreen bool) {
	if palette != s.palette {
		s.palette = palette
		s.program.Settings().SetTheme(palette.Fyne())
	}
	if fullScreen != s.window.FullScreen() {
		s.window.SetFullScreen(fullScreen)
	}
}
