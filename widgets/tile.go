package widgets

import (
	"dinotable/assets"
	"dinotable/theme"
)

// paintTile puts first what a position is read by: the team's colour, and the
// badge. A tile with a Tint is known by its picture, which then comes first.
func (piece Piece) paintTile(p painter) {
	radius := min(p.W, p.H) * 0.17
	p.put(Slab{piece.Team.Colour, radius}, p.Rect)
	top := painter{p.img, p.scale, p.Fit(1, 1)}
	switch {
	case piece.Face == "" && piece.GuessedFace != "":
		piece.paintTileGuess(top)
	case piece.Face == "":
		piece.paintTileBack(top)
	case piece.Tint.A > 0:
		piece.paintTilePicture(top)
	default:
		piece.paintTileBadge(top)
	}
	if (piece.Face != "" || piece.GuessedFace != "") && piece.Tag != "" {
		p.put(Badge{piece.Tag, theme.White, theme.Outline}, top.part(0.71, 0.84, 0.58, 0.32))
	}
	if piece.Charm != nil {
		size := float32(0.5)
		if piece.Face == "" && piece.GuessedFace == "" && piece.Tag == "" { // there is nothing to read under it
			size = 0.74
		}
		p.put(piece.Charm, top.part(1-size/2, size/2, size, size))
	}
	if piece.Dim {
		p.put(Box{Fill: faded(theme.Outline, 0.38), Radius: radius}, p.Rect)
	}
	piece.paintMarks(p)
}

// part is an area whose centre and size are shares of the painter's.
func (p painter) part(across, down, w, h float32) Rect {
	return p.At(across, down).Around(p.W*w, p.H*h)
}

// paintTileBack is quiet, so that the few tiles that lie face up stand out of a row.
func (piece Piece) paintTileBack(p painter) {
	if piece.Tag != "" {
		size := p.W * 0.42
		if len(piece.Tag) == 1 {
			size = p.W * 0.62
		}
		p.put(Label{Text: piece.Tag, Size: size, Colour: piece.Team.Ink}, p.part(0.5, 0.47, 0.86, 0.8))
		return
	}
	p.put(Box{Fill: theme.Mix(piece.Team.Colour, theme.Outline, 0.16), Radius: Round}, p.part(0.5, 0.47, 0.68, 0.68))
	p.picture(piece.Team.Emblem, p.part(0.5, 0.47, 0.44, 0.44), assets.Pose{})
}

func (piece Piece) paintTileBadge(p painter) {
	portrait := p.part(0.69, 0.63, 0.56, 0.56)
	badge, at := Label{Text: piece.Badge, Size: p.W * 0.7, Colour: piece.Team.Ink}, p.part(0.29, 0.38, 0.6, 0.9)
	switch {
	case len(piece.Badge) > 1:
		badge.Size, at = p.W*0.54, p.part(0.37, 0.29, 0.74, 0.7)
		portrait = p.part(0.72, 0.67, 0.48, 0.48)
	case piece.Tag != "":
		portrait = p.part(0.72, 0.44, 0.5, 0.5)
	case !piece.Seen && piece.Charm == nil: // each of them takes this corner
		p.picture(piece.Team.Emblem, p.part(0.79, 0.2, 0.19, 0.19), assets.Pose{})
	}
	p.picture(piece.Face, portrait, assets.Pose{Mirror: piece.Mirror})
	p.put(badge, at)
}

func (piece Piece) paintTilePicture(p painter) {
	p.put(Box{Fill: piece.Tint, Radius: Round}, p.part(0.52, 0.49, 0.76, 0.76))
	p.picture(piece.Face, p.part(0.53, 0.48, 0.8, 0.8), assets.Pose{Mirror: piece.Mirror})
	p.put(Label{Text: piece.Badge, Size: p.W * 0.3, Colour: piece.Team.Ink}, p.part(0.16, 0.18, 0.3, 0.4))
}
