package regiment

import (
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

// Pencil is a guess on its way. It is part of the table and no dialog, so
// it is put away with a peek, and the clock goes on while it is out.
type Pencil struct {
	held  bool // by its button, and waits for a piece
	aimed bool // at a piece, and waits for a rank
	at    game.Square
}

// MayGuess reports whether the player on turn has the screen, and so may see her guesses change.
func MayGuess(m table.Moment) bool { return m.Input != nil && !m.Studying && m.Viewer == m.Status.Turn }

// Guessed is the rank that the viewer has pencilled on a piece, as a file spells it. It is empty for none.
func Guessed(m table.Moment, piece string) string {
	if i := slices.IndexFunc(m.Pencilled, func(guess game.Guess) bool { return guess.Piece == piece }); i >= 0 {
		return m.Pencilled[i].Rank
	}
	return ""
}

// Press takes a press on a square, if its piece can be guessed now. Any other press puts the pencil away, and does what it always does.
func (p *Pencil) Press(m table.Moment, at game.Square, guessable bool) (taken bool) {
	if *p = (Pencil{}); guessable {
		*p = Pencil{aimed: true, at: at}
		m.Input.Play(sound.Click)
	}
	return guessable
}

// Aimed is the square of the piece that waits for a rank.
func (p *Pencil) Aimed() (game.Square, bool) { return p.at, p.aimed }

// Button takes the pencil up or puts it away, once the table has been reset.
func (p *Pencil) Button(m table.Moment, reset func()) widgets.Button {
	out := *p != Pencil{}
	button := widgets.Option("guess", "ui-guess", m.Say("classic.guess.button"), out, func() {
		reset()
		*p = Pencil{held: !out}
		m.Input.Play(sound.Click)
	})
	button.Says, button.Repeats = m.Say("classic.guess.about"), false
	return button
}

// Prompt is empty while the pencil is away.
func (p *Pencil) Prompt(m table.Moment) string {
	switch {
	case p.aimed:
		return m.Say("classic.guess.what")
	case p.held:
		return m.Say("classic.guess.which")
	}
	return ""
}
