package classic

import (
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

var sides = [2]game.Seat{classic.Red, classic.Blue}

// scene is the table as the screen shows it.
type scene struct {
	table.Moment
	view classic.View
}

func sceneOf(m table.Moment) scene { return scene{m, viewOf(m.View)} }

// draw draws all but the pieces.
func (s scene) draw(f *widgets.Frame) table.Board { return s.drawIn(f, layOut(f, s.Moment)) }

func (s scene) drawIn(f *widgets.Frame, l layout) table.Board {
	f.Scenery("scene-field", l.ground, l.board)
	if l.list.W > 0 {
		s.drawMoves(f, l.list)
	}
	for _, side := range sides {
		s.drawSeat(f, l, side)
	}
	return table.Board{Grid: classic.Grid(), Place: l.place, Piece: s.piece, Says: s.says}
}

func (s scene) piece(at game.Square) (widgets.Piece, game.Seat) {
	piece := s.view.Board.At(at)
	if piece.Empty() {
		return widgets.Piece{}, game.Nobody
	}
	shown := regiment.Soldier(piece.Side, s.shownRank(piece), s.Settings.Numbering)
	if guessed := s.guessOn(piece); guessed != classic.None {
		face := regiment.Soldier(piece.Side, guessed, s.Settings.Numbering)
		shown.GuessedFace, shown.GuessedBadge = face.Face, face.Badge
	}
	return s.Mark(shown, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen}), piece.Side
}

// shownRank is Unknown for a piece that lies face down, even if it was once seen.
func (s scene) shownRank(piece classic.Piece) classic.Rank {
	if s.Viewer.Sees(piece.Side) || s.Recalls(piece.Side) {
		return piece.Rank
	}
	return classic.Unknown
}

// says names a square to the room, so it tells a rank only if that is no secret there.
func (s scene) says(at game.Square) string {
	piece, square := s.view.Board.At(at), words.Text("Square", at.String())
	switch {
	case classic.Lake(at):
		return s.Say("classic.says.lake", square)
	case piece.Empty():
		return at.String()
	case s.shownRank(piece) != classic.Unknown && s.MayName(piece.Side, piece.Seen):
		return s.Say("classic.says.known", square, s.Players[piece.Side].Named(), pieceArg(piece.Rank))
	case s.guessOn(piece) != classic.None && s.Alone:
		return s.Say("classic.says.guessed", square, s.Players[piece.Side].Named(), pieceArg(s.guessOn(piece)))
	}
	return s.Say("classic.says.hidden", square, s.Players[piece.Side].Named())
}
