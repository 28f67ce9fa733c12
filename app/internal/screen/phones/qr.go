package phones

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"

	"dinotable/theme"
	"dinotable/widgets"
)

// qr is a link as a QR code, black on white in any palette.
type qr string

func qrCode(link string) widgets.Look { return widgets.Sketched{Sketch: qr(link)} }

func (q qr) Draw(f *widgets.Frame) {
	code, err := qrcode.New(string(q), qrcode.Medium)
	if err != nil {
		return // only for a text far longer than a link
	}
	rows := code.Bitmap()
	module := f.Bounds.W / float32(len(rows))
	var path strings.Builder // one path, so that no seam shows between two squares
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%f,%fh%[3]fv%[3]fh-%[3]fz", float32(x)*module, float32(y)*module, module)
			}
		}
	}
	f.Put(widgets.Box{Fill: theme.White, Radius: module}, f.Bounds)
	f.Put(widgets.Shapes(`<path fill="#000000" d="`+path.String()+`"/>`), f.Bounds)
}
