package uitest

import (
	"dinotable/theme"
)

// Desktop stands in for the window system.
type Desktop struct {
	Palette    theme.Palette
	FullScreen bool
}

// Dress notes the window's settings.
func (d *Desktop) Dress(palette theme.Palette, fullScreen bool) {
	d.Palette, d.FullScreen = palette, fullScreen
}
