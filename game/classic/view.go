package classic

import (
	"cmp"
	"slices"

	"dinotable/game"
)

// View is what one seat knows, were its memory perfect.
type View struct {
	game.Status
	Seat   game.Seat
	Rules  Rules
	Board  Board
	Lost   [2][]Piece  // each side's captured pieces, weakest first
	Last   game.Move   // the latest move or attack; zero if there is none
	Barred []game.Move // single steps that a repetition rule denies the player on turn
	Moves  []game.Move // the seat's legal moves and attacks

	Rescuing  bool          // the player on turn must rescue or pass
	Landings  []game.Square // where a rescued piece may go
	Rescuable []Rank        // what the seat may bring back
}

func (s *state) View(seat game.Seat) game.View {
	view := View{Status: s.status, Seat: seat, Rules: *s.rules, Last: s.last}
	for at := range Grid().Squares() {
		view.Board.Put(at, s.board.At(at).seenBy(seat))
	}
	for side, lost := range s.lost {
		view.Lost[side] = make([]Piece, len(lost))
		for i, piece := range lost {
			view.Lost[side][i] = piece.seenBy(seat)
		}
		slices.SortStableFunc(view.Lost[side], func(a, b Piece) int { return cmp.Compare(a.Rank, b.Rank) })
	}
	switch {
	case s.status.Over():
	case s.rescuing:
		view.Rescuing, view.Landings = true, s.landings()
		if seat == s.status.Turn {
			view.Rescuable = s.rescuable()
		}
	default:
		view.Barred = s.barredSteps()
		if seat == s.status.Turn {
			view.Moves = slices.AppendSeq(make([]game.Move, 0, 48), s.legalMoves())
		}
	}
	return view
}

// barredSteps is public: only pieces that have moved can repeat themselves.
func (s *state) barredSteps() []game.Move {
	var barred []game.Move
	for from := range s.board.soldiers(s.status.Turn) {
		if !s.board.At(from).Moved {
			continue
		}
		for to := range s.board.Lines(from, 1) {
			if move := (game.Move{From: from, To: to}); s.repeats(move) != "" {
				barred = append(barred, move)
			}
		}
	}
	return barred
}

// Legal lists the seat's choices. Resign and AgreeDraw are open to the player
// on turn as well, but are not moves of the game and are not listed.
func (v View) Legal() []game.Action {
	actions := make([]game.Action, 0, len(v.Moves))
	for _, move := range v.Moves {
		actions = append(actions, move.Action())
	}
	if v.Rescuing && v.Seat == v.Turn {
		actions = append(actions, Pass)
	}
	for _, rank := range v.Rescuable {
		for _, at := range v.Landings {
			actions = append(actions, Rescue(rank, at))
		}
	}
	return actions
}

// Moved is a move onto an empty square.
type Moved struct {
	By game.Seat
	game.Move
	LastRepeat bool // the two-squares rule now bars going straight back
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Fought is an attack.
type Fought struct {
	By game.Seat
	game.Move
	Attacker, Defender Rank
	Outcome            game.Outcome
	Silent             bool // the defender did not show its rank
}

// SeenBy keeps a silent defender's rank for its owner.
func (e Fought) SeenBy(viewer game.Seat) game.Event {
	if e.Silent && !viewer.Sees(e.By.Opponent()) {
		e.Defender = Unknown
	}
	return e
}

// Rescued is a captured piece coming back.
type Rescued struct {
	By   game.Seat
	Rank Rank
	At   game.Square
}

// SeenBy tells everyone.
func (e Rescued) SeenBy(game.Seat) game.Event { return e }
