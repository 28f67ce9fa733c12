package regiment

import (
	"fmt"

	"dinotable/theme"
	"dinotable/widgets"
)

// Tally is a rank of a roster, with a full dot for each piece that is left and an empty one for each that is gone.
type Tally struct {
	Piece      widgets.Piece
	Left, Gone int
	Faint      bool
	Palette    theme.Palette
}

// SplitEntry divides an entry of a roster between the tile and the dots under it.
func SplitEntry(entry widgets.Rect) (tile, dots widgets.Rect) {
	const dotsHeight, apart = 12, 5
	size := min(entry.H-dotsHeight-apart, entry.W*0.8, 60)
	dots = entry.Centre().Around(entry.W, size+dotsHeight)
	return dots.CutTop(size).Fit(1, 1), dots
}

// Draw makes it a sketch.
func (t Tally) Draw(f *widgets.Frame) {
	const mostDots = 8
	tile, dots := SplitEntry(f.Bounds)
	f.Put(t.Piece, tile)
	if t.Faint {
		veil := t.Palette.Paper
		veil.A = 200
		f.Put(widgets.Box{Fill: veil, Radius: tile.W * 0.12}, tile)
	}
	count := t.Left + t.Gone
	if count > mostDots {
		f.Put(widgets.Label{Text: fmt.Sprintf("%d / %d", t.Left, count), Size: 15, Colour: t.Palette.Ink}, dots.Inset(-3).Moved(0, 2))
		return
	}
	for i, at := range dots.Row(count, 9.5, 1.2) {
		dot := widgets.Box{Fill: t.Palette.Ink, Radius: widgets.Round}
		if i >= t.Left {
			dot = widgets.Box{Edge: theme.Mix(t.Palette.Paper, t.Palette.Ink, 0.55), Radius: widgets.Round, Line: 1.2}
		}
		f.Put(dot, at.Fit(1, 1))
	}
}
