package classic

import (
	"slices"
	"strings"

	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// pencil is a guess on its way. It is part of the table and no dialog, so
// it is put away with a peek, and the clock goes on while it is out.
type pencil struct {
	held  bool // by its button, and waits for a piece
	aimed bool // at a piece, and waits for a rank
	at    game.Square
}

// mayGuess reports whether the player on turn has the screen, and so may see her guesses change.
func (s scene) mayGuess() bool {
	return s.Input != nil && !s.Studying && s.Viewer == s.view.Turn && !s.view.Rescuing
}

// faceDown goes by what the screen shows: a piece that was seen and has been hidden again is worth a note too.
func (s scene) faceDown(piece classic.Piece) bool {
	return !piece.Empty() && s.shownRank(piece) == classic.Unknown
}

// guessOn is the rank that the viewer has pencilled on a piece that lies face down, or None.
func (s scene) guessOn(piece classic.Piece) classic.Rank {
	if len(s.Pencilled) == 0 || !s.faceDown(piece) {
		return classic.None
	}
	name := piece.Name()
	i := slices.IndexFunc(s.Pencilled, func(guess game.Guess) bool { return guess.Piece == name })
	for _, rank := range classic.Ranks() {
		if i >= 0 && strings.EqualFold(rank.Code(), s.Pencilled[i].Rank) {
			return rank
		}
	}
	return classic.None
}

// pencilAt takes a press on an enemy that lies face down, unless a piece is in hand to attack it.
// Any other press puts the pencil away, and does what it always does.
func (b *board) pencilAt(s scene, at game.Square) (taken bool) {
	_, picked := b.Picked()
	b.pencil = pencil{}
	if picked || !s.mayGuess() || !s.faceDown(s.view.Board.At(at)) {
		return false
	}
	b.pencil = pencil{aimed: true, at: at}
	s.Input.Play(sound.Click)
	return true
}

// drawPencil draws its button, in the panel of the side that is guessed at, and the ranks to choose from.
func (b *board) drawPencil(f *widgets.Frame, s scene, l layout) {
	out := b.pencil != pencil{}
	button := widgets.Option("guess", "ui-guess", s.Say("classic.guess.button"), out, func() {
		*b = board{pencil: pencil{held: !out}}
		s.Input.Play(sound.Click)
	})
	button.Says, button.Repeats = s.Say("classic.guess.about"), false
	drawFitting(f, button, l.seats[s.view.Turn.Opponent()].button)
	if b.pencil.aimed {
		target := l.place(b.pencil.at)
		f.Put(widgets.Ring{Colour: theme.White, Radius: target.W*0.17 + 4}, target.Inset(-4))
		picker{s, s.view.Board.At(b.pencil.at), b.Reset}.draw(f, target, l.board)
	}
}
