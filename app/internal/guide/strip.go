package guide

import (
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Strip is a row of pictures, read from left to right.
type Strip []widgets.Look

// Draw draws the strip in the middle of an area.
func (s Strip) Draw(f *widgets.Frame, at widgets.Rect) {
	for i, cell := range at.Row(len(s), at.H, at.H/20) {
		draw(f, s[i], cell)
	}
}

func draw(f *widgets.Frame, look widgets.Look, cell widgets.Rect) {
	square := cell.Fit(1, 1)
	switch look := look.(type) {
	case judged:
		draw(f, look.Look, cell.Scaled(0.88).Moved(-square.W*0.05, -square.W*0.05))
		f.Put(look.verdict, square.At(0.73, 0.73).Around(square.W*0.56, square.W*0.56))
	case widgets.Card:
		f.Put(look, cell.Fit(widgets.CardWidth, widgets.CardHeight))
	case sign:
		f.Put(look.Look, square.Scaled(0.66))
	default:
		f.Put(look, square)
	}
}

// sign is a small picture that joins the others, as a word joins a sentence.
type sign struct {
	widgets.Look
}

// judged is a picture that wears a tick or a stop sign.
type judged struct {
	widgets.Look
	verdict widgets.Look
}

// Allowed gives a picture a tick.
func Allowed(look widgets.Look) widgets.Look { return judged{look, Yes.Look} }

// Barred gives a picture a stop sign.
func Barred(look widgets.Look) widgets.Look { return judged{look, Never.Look} }

// Picture is one of the assets, as it is drawn.
func Picture(name assets.Picture) widgets.Picture { return widgets.Picture{Name: name} }

// The signs.
var (
	Then    = sign{Picture("ui-next")}
	Yes     = sign{Picture("ui-check")}
	Never   = sign{Picture("ui-stop")}
	Gone    = sign{Picture("ui-close")}
	Against = sign{Picture("fx-clash")}
	Level   = sign{widgets.Badge{Text: "=", Fill: theme.White, Ink: theme.Outline}}
	More    = sign{Picture("ui-plus")}
)

// The ways to go are drawn large, so that they still show under a verdict.
var (
	Ahead = Picture("ui-next")
	Back  = Picture("ui-back")
	Slant = widgets.Picture{Name: "ui-next", Turn: -45}
	Hop   = widgets.Picture{Name: "ui-redo", Turn: 90}
	Again = Picture("ui-again")
)

// An empty square, and what is not known.
var (
	EmptySquare = widgets.Box{Fill: theme.RGB(0xC5DF8E), Edge: theme.Outline, Radius: 6, Line: 1.5}
	Puzzle      = widgets.Badge{Text: "?", Fill: theme.Sun, Ink: theme.Outline}
)

// RuleFaceDown stands in for any rule whose name would betray a hidden piece or card.
const RuleFaceDown game.Rule = "face_down"

// Faults pictures what a mover can do wrong, by rule and variant. It is never told
// what a piece is, so it shows a face only where the refusal's sentence names it.
type Faults map[game.Grounds]Strip

// Of pictures one refusal.
func (f Faults) Of(grounds game.Grounds) Strip {
	if strip, found := f[grounds.Rule.Variant(grounds.Variant)]; found {
		return strip
	}
	return Strip{Never} // nothing on the table is at fault, as when the game is over
}

// StepFaults are those of any game in which pieces move.
func StepFaults(own, other widgets.Piece) Faults {
	return Faults{
		{Rule: game.RuleOwnPiece}:    {Barred(other), Allowed(own)},
		{Rule: game.RuleOwnOccupied}: {own, Then, Barred(own)},
		{Rule: RuleFaceDown}:         {own, Barred(Puzzle)},
	}
}
