package skirmish

import (
	"dinotable/game"
)

// View is the part of a seat's knowledge that every offshoot has.
type View struct {
	game.Status
	Field
	Seat   game.Seat
	Quiet  int
	Lost   [MostSeats]Army // what the seat has not seen is Unknown
	Absent [MostSeats]int  // how many of those the start left out
	Barred []game.Move     // single steps that the two-squares rule denies the player on turn
	Deeds  []Deed          // the seat's choices
}

// Viewer is the view of any offshoot.
type Viewer interface {
	game.View
	Common() View
	Notation() Notation
}

// Common makes a game's own view a Viewer.
func (v View) Common() View { return v }

// Legal lists the seat's choices. Resign and Draw are open to the player on turn as well, but are not listed.
func (v View) Legal() []game.Action {
	actions := make([]game.Action, len(v.Deeds))
	for i, deed := range v.Deeds {
		actions[i] = v.Write(deed)
	}
	return actions
}

// ViewOf tells a seat of the pieces and of every token. Its choices are the moves that a game allows; nil allows all.
func (t *Table) ViewOf(seat game.Seat, allows func(game.Move) bool) View {
	view := View{Status: t.Now, Field: t.Field, Seat: seat, Quiet: t.Quiet, Lost: t.Fallen, Absent: t.Absent}
	for row := range t.Rows {
		for col, piece := range t.Board[row][:t.Cols] {
			if !piece.Empty() {
				view.Board[row][col] = piece.KnownTo(seat)
			}
		}
	}
	for side, unseen := range t.FallenUnseen[:t.Seats] {
		for rank, count := range unseen {
			if !seat.Sees(game.Seat(side)) {
				rank = int(Unknown)
			}
			view.Lost[side][rank] += count
		}
	}
	if t.Now.Over() {
		return view
	}
	shuttle := &t.shuttles[t.Now.Turn]
	if back := shuttle.Latest.Reversed(); t.Board.At(back.From).BelongsTo(t.Now.Turn) {
		for to := range t.Steps(back.From) {
			if step := (game.Move{From: back.From, To: to}); shuttle.Bars(step, t.TwoSquares) {
				view.Barred = append(view.Barred, step)
			}
		}
	}
	if seat == t.Now.Turn {
		view.Deeds = make([]Deed, 0, 48)
		for move := range t.Moves() {
			if allows == nil || allows(move) {
				view.Deeds = append(view.Deeds, Deed{Move: move})
			}
		}
	}
	return view
}

// Choosing reports whether it is the seat's turn.
func (v *View) Choosing() bool { return !v.Over() && v.Seat == v.Turn }

// Moved is a move onto an empty square.
type Moved struct {
	game.Move
	Piece      Piece
	LastRepeat bool // the two-squares rule now bars going straight back
}

// SeenBy tells everyone, but not what a hidden piece is.
func (e Moved) SeenBy(viewer game.Seat) game.Event {
	e.Piece = e.Piece.KnownTo(viewer)
	return e
}

// Fought is an attack or a shot.
type Fought struct {
	game.Move
	Attacker, Defender Piece
	Outcome            game.Outcome
}

// SeenBy tells everyone, but not what a piece is that the fight did not show.
func (e Fought) SeenBy(viewer game.Seat) game.Event {
	e.Attacker, e.Defender = e.Attacker.KnownTo(viewer), e.Defender.KnownTo(viewer)
	return e
}
