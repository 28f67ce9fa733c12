package triumph

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// View is what one seat knows, were its memory perfect.
type View struct {
	game.Status
	junior.Table
	Seat    game.Seat
	Rules   Rules
	Lost    [2][]junior.Species // each side's captured pieces, weakest first
	Last    game.Move           // the latest move or attack; zero if there is none
	Barred  []game.Move         // what the back-and-forth rule denies the player on turn
	Moves   []game.Move         // the seat's legal moves and attacks
	Pickers []game.Square       // the seat's dinosaurs that may pick an egg
}

func (s *state) View(seat game.Seat) game.View {
	view := View{Status: s.status, Table: s.table.SeenBy(seat), Seat: seat, Rules: s.rules, Last: s.last}
	for side, lost := range s.lost {
		view.Lost[side] = slices.Sorted(slices.Values(lost))
	}
	if s.status.Over() {
		return view
	}
	player := s.status.Turn
	if move := s.steps[player].barred(); s.table.Board.At(move.From).BelongsTo(player) && s.barred(player, move) {
		view.Barred = []game.Move{move}
	}
	if seat == player {
		legal := s.legal(seat)
		view.Moves, view.Pickers = legal.moves, legal.pickers
	}
	return view
}

// Legal lists the seat's choices.
func (v View) Legal() []game.Action {
	var actions []game.Action
	for _, move := range v.Moves {
		actions = append(actions, move.Action())
	}
	for _, picker := range v.Pickers {
		for _, volcano := range v.Eggs[v.Seat.Opponent()].Remaining() {
			actions = append(actions, Pick(picker, volcano))
		}
	}
	return actions
}

// Moved is a step onto an empty square.
type Moved struct {
	By game.Seat
	game.Move
	LastRepeat bool // stepping straight back is now barred
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Fought is an attack, which shows both pieces.
type Fought struct {
	By game.Seat
	game.Move
	Attacker, Defender junior.Species
	Outcome            game.Outcome
}

// SeenBy tells everyone.
func (e Fought) SeenBy(game.Seat) game.Event { return e }

// Struck is a meteorite removing the dinosaur that picked it.
type Struck struct {
	Side    game.Seat
	At      game.Square
	Species junior.Species
}

// SeenBy tells everyone.
func (e Struck) SeenBy(game.Seat) game.Event { return e }

// Skipped is a turn lost for want of a legal action.
type Skipped struct {
	Side game.Seat
}

// SeenBy tells everyone.
func (e Skipped) SeenBy(game.Seat) game.Event { return e }
