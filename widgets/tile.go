package widgets

func (piece Piece) paintTile(p painter) { piece.paintPortrait(p) }
