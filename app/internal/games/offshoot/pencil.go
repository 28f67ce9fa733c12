package offshoot

import (
	"dinotable/app/internal/games/regiment"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

func (s Scene) mayGuess(turn Turn) bool { return regiment.MayGuess(s.Moment) && turn.Only == nil }

// faceDown goes by what the screen shows, so a partner's piece and one that has been hidden again can be guessed too.
func (s Scene) faceDown(piece skirmish.Piece) bool { return !piece.Empty() && s.Shown(piece) == Hidden }

func (s Scene) notation() skirmish.Notation { return s.View.(skirmish.Viewer).Notation() }

// guessOn is the rank that the viewer has pencilled on a piece that lies face down, or None.
func (s Scene) guessOn(piece skirmish.Piece) skirmish.Rank {
	if len(s.Pencilled) == 0 || !s.faceDown(piece) {
		return skirmish.None
	}
	code := regiment.Guessed(s.Moment, s.Field.NameOf(piece))
	if code == "" {
		return skirmish.None
	}
	kind, _ := s.notation().Read(code) // the host has checked it
	return kind.Rank
}

// pencilAt takes a press on a piece that lies face down, unless a piece or a tool is in hand.
func (b *board) pencilAt(s Scene, turn Turn, at game.Square) (taken bool) {
	_, picked := b.Picked()
	return b.pencil.Press(s.Moment, at, !picked && b.tool == skirmish.Go && s.mayGuess(turn) && s.faceDown(s.Field.Board.At(at)))
}

func (b *board) drawPicker(f *widgets.Frame, s Scene, l *layout, at game.Square) {
	piece := s.Field.Board.At(at)
	picker := regiment.Picker{Moment: s.Moment, Piece: s.Field.NameOf(piece), Close: b.Reset}
	for _, rank := range s.Field.Army.Ranks() {
		kind := skirmish.Kind{Rank: rank}
		picker.Offers = append(picker.Offers, regiment.Offer{
			Code: s.notation().Spell(kind), Look: s.flavour.Look(piece.Side, kind, s.Settings.Numbering), Noun: s.flavour.Noun(rank), Chosen: s.guessOn(piece) == rank,
		})
	}
	picker.Draw(f, l.ground.place(l.board, at), l.board)
}
