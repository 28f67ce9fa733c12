package table

import (
	"iter"
	"regexp"
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Board is the pieces of a game with squares, as the screen shows them.
type Board struct {
	Grid game.Grid
	// Place is the area of the piece on a square.
	Place func(game.Square) widgets.Rect
	// Piece is the look and the side of what stands on a square; the side is
	// Nobody if nothing does.
	Piece func(game.Square) (widgets.Piece, game.Seat)
	// Says is what a square is called aloud. Unless the viewer is alone, it tells only what is public.
	Says func(game.Square) string
	// Has reports whether a square of the grid is a place on the board. Unset, all are.
	Has func(game.Square) bool
}

func (b Board) squares() iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		for at := range b.Grid.Squares() {
			if (b.Has == nil || b.Has(at)) && !yield(at) {
				return
			}
		}
	}
}

// SpotOf names a square's spot.
func SpotOf(at game.Square) widgets.SpotName { return widgets.SpotName(at.String()) }

// SpotsNamed turns words of an action, such as its squares, into spots' names.
func SpotsNamed(names ...string) []widgets.SpotName {
	spots := make([]widgets.SpotName, len(names))
	for i, name := range names {
		spots[i] = widgets.SpotName(name)
	}
	return spots
}

// SquaresOf lists the squares that an action names.
func SquaresOf(action game.Action) []widgets.SpotName {
	return SpotsNamed(square.FindAllString(string(action.Tidy()), -1)...)
}

var square = regexp.MustCompile(`\b[a-z]\d+\b`)

// Draw draws every piece but those on some squares.
func (b Board) Draw(f *widgets.Frame, except ...game.Square) {
	for at := range b.Grid.Squares() {
		if piece, side := b.Piece(at); side != game.Nobody && !slices.Contains(except, at) {
			f.Put(piece, b.Place(at))
		}
	}
}

// Places lists the squares, with coordinates along two edges.
func (b Board) Places() []Place {
	numbered, inward := int8(0), game.Square{Col: 1}
	if b.Place(inward).Y > b.Place(game.Square{}).Y { // the board lies sideways, and has room below
		numbered, inward.Col = b.Grid.Cols-1, -1
	}
	var places []Place
	for at := range b.squares() {
		place := Place{Name: SpotOf(at), Area: b.Place(at)}
		label := func(text string, inward game.Square) {
			place.Labels = append(place.Labels, Coordinate{text, place.Area.Centre().Toward(b.Place(at.Plus(inward)).Centre(), -0.62)})
		}
		if name := at.String(); at.Row == 0 {
			label(name[:1], game.Square{Row: 1})
		}
		if name := at.String(); at.Col == numbered {
			label(name[1:], inward)
		}
		places = append(places, place)
	}
	return places
}

// Ring marks a square.
func (b Board) Ring(f *widgets.Frame, at game.Square, colour theme.Colour) {
	place := b.Place(at)
	if piece, _ := b.Piece(at); piece.Form == widgets.Figure {
		f.Put(widgets.Ring{Colour: colour, Radius: widgets.Round}, place.Fit(1, 1).Inset(-7))
		return
	}
	f.Put(widgets.Ring{Colour: colour, Radius: place.W*0.17 + 3}, place.Inset(-3))
}

// DrawOffered draws the pieces that may be chosen, each raised before a white star. The rest keep their colours.
func (b Board) DrawOffered(f *widgets.Frame, squares []game.Square) {
	light := widgets.Sketched{Sketch: Rays{Count: 14, Inner: 0.88, Fill: theme.White, Edged: true}}
	for _, at := range squares {
		f.Put(light, b.Place(at).Fit(1, 1).Scaled(1.2))
	}
	for _, at := range squares {
		piece, _ := b.Piece(at)
		f.Put(piece, f.Lifted(SpotOf(at), b.Place(at).Scaled(0.92).Moved(0, -3)))
	}
}

// DrawDot marks an empty place that something can go to.
func DrawDot(f *widgets.Frame, place widgets.Rect) {
	f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: widgets.Round, Line: 3}, place.Fit(1, 1).Scaled(0.46))
}

// Marks is what any onlooker knows of a piece.
type Marks struct {
	Origin      game.Square
	Moved, Seen bool
}

// Mark adds to a piece the marks that the settings and the privacy style ask for.
func (m Moment) Mark(piece widgets.Piece, marks Marks) widgets.Piece {
	if m.Settings.Marks {
		piece.Moved, piece.Seen = marks.Moved, marks.Seen
	}
	if m.Privacy == record.KeyCard {
		piece.Tag = marks.Origin.String()
	}
	return piece
}

// Scene draws a table at rest without its pieces, and returns them.
type Scene func(*widgets.Frame) Board

// Slide is the cue of a piece moving to an empty square.
func Slide(scene Scene, move game.Move) Cue {
	return Cue{Length: Millis(260 + 50*move.From.Distance(move.To)), Sound: sound.Step, Draw: func(f *widgets.Frame, t float32) {
		board := scene(f)
		board.Draw(f, move.From)
		piece, _ := board.Piece(move.From)
		from := board.Place(move.From)
		if piece.Form == widgets.Figure {
			if piece.Face == "" { // the plant grows feet
				piece.Mood = assets.Fierce
			}
			f.Put(piece, from.Toward(board.Place(move.To), t).Moved(0, -10*Bounces(t, 2)))
			return
		}
		f.Warp(piece, from.Size(), widgets.Hop(from, board.Place(move.To), 10, t), 1)
	}}
}
