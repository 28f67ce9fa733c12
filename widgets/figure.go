package widgets

func (piece Piece) paintFigure(p painter) { piece.paintPortrait(p) }
