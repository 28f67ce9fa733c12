package classic

import (
	"strings"

	"dinotable/app/internal/games/regiment"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func (s scene) mayGuess() bool { return regiment.MayGuess(s.Moment) && !s.view.Rescuing }

// faceDown goes by what the screen shows: a piece that was seen and has been hidden again is worth a note too.
func (s scene) faceDown(piece classic.Piece) bool {
	return !piece.Empty() && s.shownRank(piece) == classic.Unknown
}

// guessOn is the rank that the viewer has pencilled on a piece that lies face down, or None.
func (s scene) guessOn(piece classic.Piece) classic.Rank {
	if len(s.Pencilled) == 0 || !s.faceDown(piece) {
		return classic.None
	}
	code := regiment.Guessed(s.Moment, piece.Name())
	for _, rank := range classic.Ranks() {
		if strings.EqualFold(rank.Code(), code) {
			return rank
		}
	}
	return classic.None
}

// pencilAt takes a press on an enemy that lies face down, unless a piece is in hand to attack it.
func (b *board) pencilAt(s scene, at game.Square) (taken bool) {
	_, picked := b.Picked()
	return b.pencil.Press(s.Moment, at, !picked && s.mayGuess() && s.faceDown(s.view.Board.At(at)))
}

// drawPencil draws its button, in the panel of the side that is guessed at, and the ranks to choose from.
func (b *board) drawPencil(f *widgets.Frame, s scene, l layout) {
	regiment.DrawFitting(f, b.pencil.Button(s.Moment, b.Reset), l.seats[s.view.Turn.Opponent()].button, wordedWidth)
	at, aimed := b.pencil.Aimed()
	if !aimed {
		return
	}
	piece := s.view.Board.At(at)
	picker := regiment.Picker{Moment: s.Moment, Piece: piece.Name(), Close: b.Reset}
	for _, rank := range classic.Ranks() {
		if s.view.Rules.Army[rank] > 0 {
			picker.Offers = append(picker.Offers, regiment.Offer{
				Code: rank.Code(), Look: regiment.Soldier(piece.Side, rank, s.Settings.Numbering), Noun: regiment.Noun(rank), Chosen: s.guessOn(piece) == rank,
			})
		}
	}
	picker.Draw(f, l.place(at), l.board)
}
