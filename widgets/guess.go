package widgets

import (
	"dinotable/assets"
	"dinotable/theme"
)

// paintTileGuess sticks a crooked slip of paper on a tile's back. Its picture is pale and
// its badge is grey and ends in a question mark, so that it is never taken for a face.
func (piece Piece) paintTileGuess(p painter) {
	paper, pencil := theme.RGB(0xFFFDF5), theme.RGB(0x55555F)
	slip := p.part(0.5, 0.47, 0.7, 0.68)
	middle, line := slip.Centre(), max(1, p.W/44)
	p.shapes(`<g transform="rotate(-6,%f,%f)">%s<g stroke-dasharray="%f,%f">%s</g></g>`, middle.X, middle.Y,
		Box{Fill: paper, Radius: p.W * 0.05}.svg(slip), 3*line, 2.5*line, Box{Edge: pencil, Radius: p.W * 0.05, Line: line}.svg(slip))
	portrait, rank := p.part(0.55, 0.6, 0.4, 0.4), p.part(0.46, 0.29, 0.62, 0.42)
	switch {
	case piece.Charm != nil: // which would cover half of the rank
		portrait, rank = p.part(0.34, 0.33, 0.34, 0.34), p.part(0.41, 0.65, 0.5, 0.42)
	case piece.Tag != "":
		portrait.X -= p.W * 0.16
	}
	p.picture(piece.GuessedFace, portrait, assets.Pose{})
	p.put(Box{Fill: faded(paper, 0.2)}, portrait)
	p.put(Label{Text: piece.GuessedBadge + "?", Size: p.W * 0.32, Colour: pencil}, rank)
}
