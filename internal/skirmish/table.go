package skirmish

import (
	"iter"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/march"
)

// Table is the part of a state that every offshoot has. It shares nothing that changes, so a copy is a new state.
type Table struct {
	Field
	Now   game.Status
	Quiet int // turns since a piece was lost
	// Fallen and FallenUnseen count each side's losses. What a start leaves out of an army fell unseen, or it would tell what is left.
	Fallen, FallenUnseen [MostSeats]Army
	Absent               [MostSeats]int // how many the start left out

	shuttles [MostSeats]march.Shuttle
}

// NewTable begins a game on a field.
func NewTable(field *Field, first game.Seat) Table {
	t := Table{Field: *field, Now: game.Opening(first)}
	for side := range game.Seat(t.Seats) {
		missing := &t.FallenUnseen[side]
		*missing = t.Army
		for at := range t.Pieces(side) {
			t.Board[at.Row][at.Col].Origin = at
			missing[t.Board.At(at).Rank]--
		}
		t.Absent[side] = missing.Size()
	}
	return t
}

// Status says where the game stands.
func (t *Table) Status() game.Status { return t.Now }

// Apply plays an action on a copy of a state.
func Apply[S any, P interface {
	*S
	game.State
}](state P, action game.Action, play func(P, game.Action) ([]game.Event, error)) (game.State, []game.Event, error) {
	if err := state.Status().CheckOpen(); err != nil {
		return nil, nil, err
	}
	next := P(new(*state))
	events, err := play(next, action)
	if err != nil {
		return nil, nil, err
	}
	return next, events, nil
}

// Moves visits the moves and attacks that CheckMove allows.
func (t *Table) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		var room [2 * march.Widest]game.Square
		for from := range t.Pieces(t.Now.Turn) {
			piece := t.Board.At(from)
			if !piece.Rank.Mobile() {
				continue
			}
			for _, to := range t.Reach(room[:0], from, piece.Power) {
				if move := (game.Move{From: from, To: to}); !t.shuttles[piece.Side].Bars(move, t.TwoSquares) && !yield(move) {
					return
				}
			}
		}
	}
}

// Play makes a move that has been checked, and returns a Moved or a Fought. Only a power goes further than a step, so that shows the piece.
func (t *Table) Play(move game.Move) game.Event {
	player, piece := t.Now.Turn, &t.Board[move.From.Row][move.From.Col]
	piece.Moved, piece.Seen = true, piece.Seen || !t.Adjoins(move)
	t.shuttles[player] = t.shuttles[player].After(move)
	if !t.Board.At(move.To).Empty() {
		return t.fight(move)
	}
	moved := Moved{Move: move, Piece: *piece, LastRepeat: t.shuttles[player].Bars(move.Reversed(), t.TwoSquares)}
	t.Board.Swap(move.From, move.To)
	t.Quiet++
	return moved
}

func (t *Table) fight(move game.Move) Fought {
	attacker, defender := &t.Board[move.From.Row][move.From.Col], &t.Board[move.To.Row][move.To.Col]
	attacker.Seen = attacker.Seen || !t.Blind
	defender.Seen = defender.Seen || !t.Blind || defender.Rank == Flag
	fought := Fought{Move: move, Attacker: *attacker, Defender: *defender, Outcome: t.Fight(attacker.Kind, defender.Kind, move.To)}
	if fought.Outcome == game.AttackerWins {
		t.Board.Swap(move.From, move.To)
	}
	if t.Remove(move.From); fought.Outcome == game.BothFall {
		t.Remove(move.To)
	}
	if fought.Defender.Rank == Flag {
		t.Now = t.Now.Ended(t.Now.Turn, classic.ReasonFlag)
	}
	return fought
}

// Remove takes a piece out of the game.
func (t *Table) Remove(at game.Square) {
	if piece := t.Board.At(at); piece.Seen {
		t.Fallen[piece.Side][piece.Rank]++
	} else {
		t.FallenUnseen[piece.Side][piece.Rank]++
	}
	t.Board.Put(at, Piece{})
	t.Quiet = 0
}

// Linger counts a turn in which no piece moves.
func (t *Table) Linger() {
	t.Rest()
	t.Quiet++
}

// Rest ends any going back and forth by the player on turn.
func (t *Table) Rest() { t.shuttles[t.Now.Turn] = march.Shuttle{} }

// TooQuiet reports whether the quiet limit has been reached.
func (t *Table) TooQuiet() bool { return t.QuietLimit > 0 && t.Quiet >= t.QuietLimit }

// Any reports whether a sequence has an item.
func Any[T any](items iter.Seq[T]) bool {
	for range items {
		return true
	}
	return false
}
