package offshoot

import (
	"strings"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// Scene is the table as the screen shows it.
type Scene struct {
	table.Moment
	Field   *skirmish.View
	flavour Flavour
	about   skirmish.Power // of the piece in hand, if the screen may show it
}

func sceneOf(m table.Moment, flavour Flavour) Scene {
	return Scene{Moment: m, Field: ViewOf(m.View), flavour: flavour}
}

// With is the scene after a change that no view shows, such as halfway through an action.
func (s Scene) With(change func(*skirmish.View)) Scene {
	s.Field = new(*s.Field)
	change(s.Field)
	return s
}

func (s Scene) layOut(f *widgets.Frame) *layout {
	return layOut(f, s.Moment, s.Field, s.flavour.Style())
}

// Draw draws all but the pieces, and returns them.
func (s Scene) Draw(f *widgets.Frame) table.Board { return s.drawIn(f, s.layOut(f)) }

func (s Scene) drawIn(f *widgets.Frame, l *layout) table.Board {
	f.Scenery(l.ground.style.Scenery, widgets.Sketched{Sketch: l.ground}, l.board)
	for side := range game.Seat(s.Field.Seats) {
		s.drawCard(f, side, l.cards[side])
	}
	if l.notes.W > 0 {
		drawNotes(f, s.notes(), s.about, l.notes)
	}
	squares := s.squares(l)
	if holder := s.holder(); holder != game.Nobody {
		l.outlineRing(f, regiment.Team(holder).Colour)
	}
	for at := range s.Field.Squares() {
		if s.Field.Tokens.At(at) == 0 {
			continue
		}
		if token := s.flavour.Token(s, at); token != nil {
			f.Put(token, squares.Place(at).Scaled(s.tokenSize(at)))
		}
	}
	return squares
}

// tokenSize lets a token show round the piece that stands on it.
func (s Scene) tokenSize(at game.Square) float32 {
	if s.Field.Board.At(at).Empty() {
		return 1.05
	}
	return 1.16
}

// holder is whose piece is on the ring.
func (s Scene) holder() game.Seat {
	if gate := s.Field.Gate(); s.Field.Ground(gate) == skirmish.Ring && !s.Field.Board.At(gate).Empty() {
		return s.Field.Board.At(gate).Side
	}
	return game.Nobody
}

func (s Scene) notes() []Note { return s.flavour.Notes(s.Settings.Words, s.View, s.Settings.Numbering) }

func (s Scene) squares(l *layout) table.Board {
	return table.Board{
		Grid: s.Field.Grid, Piece: s.piece, Says: s.says,
		Place: func(at game.Square) widgets.Rect { return l.ground.place(l.board, at) },
		Has:   func(at game.Square) bool { return s.Field.Holds(at) || s.Field.Ground(at) == skirmish.Water },
	}
}

func (s Scene) piece(at game.Square) (widgets.Piece, game.Seat) {
	piece := s.Field.Board.At(at)
	if piece.Empty() {
		return widgets.Piece{}, game.Nobody
	}
	return s.Look(piece, s.Shown(piece), at), piece.Side
}

// Look is a piece as some kind, with all that it wears on a square.
func (s Scene) Look(piece skirmish.Piece, as skirmish.Kind, at game.Square) widgets.Piece {
	look := s.flavour.Look(piece.Side, as, s.Settings.Numbering)
	if charm := s.flavour.Charm(s, piece, at); charm != nil {
		look.Charm = charm
	}
	if guessed := s.guessOn(piece); as == Hidden && guessed != skirmish.None {
		face := s.flavour.Look(piece.Side, skirmish.Kind{Rank: guessed}, s.Settings.Numbering)
		look.GuessedFace, look.GuessedBadge = face.Face, face.Badge
	}
	return s.Mark(look, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen})
}

// Shown is Hidden for a piece that lies face down, even if it was once seen. What Vision has shown stays face up.
func (s Scene) Shown(piece skirmish.Piece) skirmish.Kind {
	if s.Viewer.Sees(piece.Side) || piece.Glimpsed || s.Recalls(piece.Side) {
		return piece.Kind
	}
	return Hidden
}

// Acted is what a piece may be in a scene that everybody at the screen sees and hears. Unless that
// scene shows it, one that was seen earlier is for the others to remember.
func (s Scene) Acted(piece skirmish.Piece, shows bool) skirmish.Kind {
	if s.Viewer == game.Referee || s.Alone && s.Viewer == piece.Side || piece.Seen && (shows || s.Reviewing || s.Recalls(piece.Side)) {
		return piece.Kind
	}
	return Hidden
}

// MayTell reports whether the voice may say what the piece on a square is.
func (s Scene) MayTell(piece skirmish.Piece) bool {
	return !piece.Empty() && s.Shown(piece) != Hidden && s.MayName(piece.Side, piece.Seen)
}

// Piece fills the {{.Piece}} of a message.
func (s Scene) Piece(rank skirmish.Rank) words.Arg { return words.Thing("Piece", s.flavour.Noun(rank)) }

// says names a square to the room, so it tells a rank only if that is no secret there.
func (s Scene) says(at game.Square) string {
	piece, name := s.Field.Board.At(at), SpaceName(s.Settings.Words, s.Field.Name(at))
	switch square := words.Text("Square", name); {
	case s.Field.Ground(at) == skirmish.Water:
		name = s.Say("classic.says.lake", square)
	case s.MayTell(piece):
		name = s.Say("classic.says.known", square, s.Players[piece.Side].Named(), s.Piece(piece.Rank))
	case s.guessOn(piece) != skirmish.None && s.Alone:
		name = s.Say("classic.says.guessed", square, s.Players[piece.Side].Named(), s.Piece(s.guessOn(piece)))
	case !piece.Empty():
		name = s.Say("classic.says.hidden", square, s.Players[piece.Side].Named())
	}
	if more := s.flavour.Says(s, at); more != "" {
		return name + ". " + more
	}
	return name
}

// SpaceName words the castle's spaces, and leaves a square as it is.
func SpaceName(w words.Language, name string) string {
	if strings.ContainsAny(name, "0123456789") {
		return name
	}
	return w.Say(words.Key("offshoot.space." + name))
}
