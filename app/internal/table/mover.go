package table

import (
	"cmp"
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Choices is what a Mover needs to know of the turn.
type Choices struct {
	Side game.Seat
	// Moves are the ones to light up. While pieces are face down they must be
	// the same whatever the pieces are: see Board.Steps.
	Moves  []game.Move
	Barred []game.Move
	Offer  bool // the pieces that can move glow
	// Ahead ranks the moves for the pointing hand: higher is nearer the goal.
	Ahead func(game.Move) int
	// Intercept is offered each press first, and reports whether it has dealt with it. It may be nil.
	Intercept func(game.Square) bool
	// Action is what a move is played as, and Sign marks a piece that it can go to. Unset, they are a move and a battle.
	Action func(game.Move) game.Action
	Sign   assets.Picture
	Input  Input
	Words  words.Language
}

func (c Choices) act(move game.Move) {
	if c.Action == nil {
		c.Input.Act(move.Action())
	} else {
		c.Input.Act(c.Action(move))
	}
}

// Steps lists each single step of a side's pieces to a square that is open and
// not its own. It knows no ranks, so it betrays none.
func (b Board) Steps(side game.Seat, closed func(game.Square) bool) []game.Move {
	var steps []game.Move
	for from := range b.Grid.Squares() {
		if _, owner := b.Piece(from); owner != side {
			continue
		}
		for to := range b.Grid.Neighbours(from) {
			if _, owner := b.Piece(to); owner != side && (closed == nil || !closed(to)) {
				steps = append(steps, game.Move{From: from, To: to})
			}
		}
	}
	return steps
}

// Mover makes a move out of two clicks, or a drag.
type Mover struct {
	from   game.Square
	picked bool
}

// Reset puts the piece down.
func (m *Mover) Reset() { m.picked = false }

// Picked is the square of the piece in hand.
func (m *Mover) Picked() (game.Square, bool) { return m.from, m.picked }

// Draw draws the pieces with the lights of the turn, and makes each square a spot.
func (m *Mover) Draw(f *widgets.Frame, board Board, c Choices) {
	open := slices.DeleteFunc(slices.Clone(c.Moves), func(move game.Move) bool { return slices.Contains(c.Barred, move) })
	lit := slices.DeleteFunc(slices.Clone(open), func(move game.Move) bool { return !m.picked || move.From != m.from })
	moves, going := lit, len(lit) > 0 // else the choice is still open, even with a piece in hand
	var offered []game.Square
	if !going {
		moves = open
		for _, move := range open {
			if c.Offer && !slices.Contains(offered, move.From) {
				offered = append(offered, move.From)
			}
		}
	}
	if m.picked {
		board.Draw(f, append(offered, m.from)...)
	} else {
		board.Draw(f, offered...)
	}
	board.DrawOffered(f, offered)
	if m.picked {
		m.drawLights(f, board, lit, c)
		m.drawPicked(f, board)
	}
	var wanted game.Move
	if len(moves) > 0 {
		wanted = slices.MaxFunc(moves, func(a, b game.Move) int { return c.Ahead(a) - c.Ahead(b) })
	}
	for at := range board.squares() {
		_, side := board.Piece(at)
		spot := widgets.Spot{Name: SpotOf(at), Says: board.Says(at), Area: board.Place(at).Inset(-1.5), Drags: side == c.Side}
		spot.Wanted = len(moves) > 0 && ((going && at == wanted.To) || (!going && at == wanted.From))
		spot.Press = func() { m.press(at, side, c) }
		if m.picked {
			spot.Drop = func() { c.act(game.Move{From: m.from, To: at}) }
		}
		f.Add(spot)
	}
}

// drawPicked lifts the piece in hand, which follows the pointer while it is dragged.
func (m *Mover) drawPicked(f *widgets.Frame, board Board) {
	piece, _ := board.Piece(m.from)
	at := board.Place(m.from).Scaled(1.14)
	if pointer, dragged := f.Dragging(SpotOf(m.from)); dragged {
		at = pointer.Around(at.W, at.H)
	}
	if piece.Form == widgets.Figure {
		f.Put(Sun, at.Fit(1, 1).Scaled(1.24))
		f.Put(piece, at)
		return
	}
	f.Put(piece, at)
	f.Put(widgets.Ring{Colour: theme.White, Radius: at.W*0.17 + 5}, at.Inset(-6))
}

func (m *Mover) drawLights(f *widgets.Frame, board Board, moves []game.Move, c Choices) {
	for _, move := range moves {
		if _, side := board.Piece(move.To); side != game.Nobody {
			board.Ring(f, move.To, theme.Sun)
			f.Put(widgets.Picture{Name: cmp.Or(c.Sign, "fx-clash")}, board.Place(move.To).At(0.76, 0.24).Around(board.Place(move.To).W*0.6, board.Place(move.To).W*0.6))
			continue
		}
		DrawDot(f, board.Place(move.To))
	}
	for _, move := range c.Barred {
		if move.From == m.from {
			f.Put(widgets.Picture{Name: "ui-stop"}, board.Place(move.To).Fit(1, 1).Scaled(0.6))
		}
	}
}

func (m *Mover) press(at game.Square, side game.Seat, c Choices) {
	switch {
	case c.Intercept != nil && c.Intercept(at):
	case side == c.Side:
		m.from, m.picked = at, true
		c.Input.Play(sound.Click)
	case m.picked:
		c.act(game.Move{From: m.from, To: at})
	case side != game.Nobody:
		c.Input.Refuse(game.RuleOwnPiece, c.Words.Say("table.move.own_first"))
	}
}
