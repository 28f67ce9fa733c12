package widgets

import (
	"strconv"

	"dinotable/assets"
	"dinotable/theme"
)

// Form is how a piece is drawn.
type Form uint8

// The forms.
const (
	Portrait Form = iota // a card with a picture in the team's frame
	Tile                 // the team's colour all over, and the badge before the picture
	Figure               // a character that stands on the ground, or the team's hiding place
)

// Piece is a playing piece. With no Face it lies face down.
type Piece struct {
	Team   theme.Team
	Face   assets.Picture
	Tint   theme.Colour // behind the face; cream if unset
	Badge  string       // the strength or the rank's number
	Mirror bool         // the face looks left
	Tag    string       // a neutral label, worn on either side
	Dim    bool         // in shadow, so that others stand out
	Moved  bool         // marked as having moved
	Seen   bool         // marked as having been shown
	Form   Form
	// Hideout is what a Figure hides behind, and Mood is its expression, or the hideout's.
	Hideout assets.Picture
	Mood    assets.Mood
	Pips    int // a Figure's strength, for those who cannot read its badge
	// GuessedFace and GuessedBadge are pencilled on the back of a Tile.
	GuessedFace  assets.Picture
	GuessedBadge string

	// Charm is worn on a Tile's corner, on either side.
	Charm Look
}

// Back is the piece face down.
func (piece Piece) Back() Piece {
	return Piece{Team: piece.Team, Tag: piece.Tag, Moved: piece.Moved, Seen: piece.Seen, Form: piece.Form, Hideout: piece.Hideout}
}

func (piece Piece) paint(p painter) {
	switch piece.Form {
	case Tile:
		piece.paintTile(p)
	case Figure:
		piece.paintFigure(p)
	default:
		piece.paintPortrait(p)
	}
}

func (piece Piece) paintPortrait(p painter) {
	unit := min(p.W, p.H)
	p.put(Slab{piece.Team.Colour, unit * 0.17}, p.Rect)
	inner := p.Inset(unit * 0.095)
	inner.CutBottom(unit * 0.035)
	if piece.Face == "" {
		piece.paintBack(p, inner)
	} else {
		piece.paintFace(p, inner)
	}
	if piece.Dim {
		p.put(Box{Fill: faded(theme.Outline, 0.38), Radius: unit * 0.17}, p.Rect)
	}
	piece.paintMarks(p)
}

func (piece Piece) paintMarks(p painter) {
	mark := max(13, min(p.W, p.H)*0.24)
	if piece.Seen && piece.Charm == nil { // which has the same corner
		p.picture("ui-eye", p.At(1, 0).Around(mark*1.2, mark*1.2).Moved(-mark*0.7, mark*0.6), assets.Pose{})
	}
	if piece.Moved {
		dot := Box{Fill: theme.White, Edge: theme.Outline, Radius: Round, Line: 1.5}
		p.put(dot, p.At(0, 1).Around(mark*0.7, mark*0.7).Moved(mark*0.7, -mark*0.8))
	}
}

func (piece Piece) paintBack(p painter, inner Rect) {
	if piece.Tag != "" {
		p.put(Label{Text: piece.Tag, Size: inner.W * 0.5, Colour: piece.Team.Ink}, inner)
		return
	}
	p.put(Box{Edge: faded(theme.Cream, 0.3), Radius: inner.W * 0.13, Line: max(1, inner.W/36)}, inner)
	p.picture(piece.Team.Emblem, inner.Scaled(0.66), assets.Pose{})
}

func (piece Piece) paintFace(p painter, inner Rect) {
	unit := min(p.W, p.H)
	tint := theme.Cream
	if piece.Tint.A > 0 {
		tint = theme.Mix(theme.Cream, piece.Tint, 0.3)
	}
	p.put(Box{Fill: tint, Radius: unit * 0.11}, inner)
	portrait := inner.Fit(1, 1)
	portrait.Y = inner.Y + inner.H - portrait.H
	p.picture(piece.Face, portrait, assets.Pose{Mirror: piece.Mirror})

	// The team shows by its emblem as well as by its colour.
	crest := p.At(1, 1).Around(unit*0.25, unit*0.25).Moved(-unit*0.16, -unit*0.2)
	p.put(Box{Fill: piece.Team.Colour, Radius: Round}, crest)
	p.picture(piece.Team.Emblem, crest.Scaled(0.7), assets.Pose{})
	if piece.Tag != "" {
		p.put(Badge{piece.Tag, theme.White, theme.Outline}, Rect{p.X + unit*0.44, p.Y + p.H - unit*0.34, unit * 0.56, unit * 0.32})
	}
	if piece.Badge != "" {
		size := min(max(unit*0.32, min(25, unit*0.44)), 44)
		corner := Rect{p.X + 1, p.Y + 1, size, size}
		if piece.Mirror {
			corner.X = p.X + p.W - size - 1
		}
		p.put(Badge{piece.Badge, theme.White, theme.Outline}, corner)
	}
}

// Pile draws a piece that stands for several, with their count; a count of 0
// leaves only its ghost.
func (f *Frame) Pile(piece Piece, count int, at Rect) {
	if count == 0 {
		f.Warp(piece, at.Size(), at, 0.2)
		return
	}
	f.Put(piece, at)
	if count > 1 {
		f.Put(Badge{"×" + strconv.Itoa(count), theme.White, theme.Outline}, at.At(0.78, 0.9).Around(30, 20))
	}
}
