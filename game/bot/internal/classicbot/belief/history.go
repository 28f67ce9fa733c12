// Package belief owns what one seat of a classic game can make of the hidden
// pieces. People's habits in setups give each piece its first odds, a net reads
// what it has done since, and both are scaled to the ranks that remain.
package belief

import (
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// Odds holds a number for each rank.
type Odds = habit.Odds

// Piece is one piece, as the seat knows it.
type Piece struct {
	Side        game.Seat
	Rank        classic.Rank // classic.Unknown while it is hidden from the seat
	At          core.Square
	Seen, Moved bool
	Odds        Odds // the chance of each rank
	Conduct

	shown  classic.Rank // what both sides know it to be
	origin game.Square
	barred uint16 // the ranks that a silent fight has ruled out, one bit each
	prior  Odds   // by its setup alone
}

// Exposures counts the values of Exposure.
const Exposures = 3

// Exposure is 0 for a hidden piece that has never moved, 1 for one that has, and 2 for a piece that has been seen.
func (p *Piece) Exposure() int { return max(neural.Bit(p.Moved), 2*neural.Bit(p.Seen)) }

// History is what any onlooker has seen of a game. It holds no secret until a seat takes a Picture.
type History struct {
	Quiet    []core.Move // the moves since the last fight
	Sides    [2]Side
	Outcomes Outcomes

	rules  classic.Rules
	board  [256]*Piece
	latest game.Seat // who made the last of the quiet moves
}

// Outcomes is how a fight ends, by attacker and defender.
type Outcomes [16][16]game.Outcome

// Side is one side's part in a history.
type Side struct {
	Standing core.Set
	Last     *Piece // the one that moved last, if any has
	Shuttles int    // how often in a row that one has gone straight back
	Turns    int
	Forays   [Exposures]int // its attacks, by what it knew of the target

	army   []*Piece // the fallen too
	setOut int      // how many have moved
	record [findings]int
	fresh  bool // its pieces' priors still hold
}

// Recall goes through the events that led to a view. With no events it goes by the view
// alone, as it does if goOn, asked before each, says no.
func Recall(view *classic.View, events []game.Event, goOn func() bool) *History {
	h := &History{rules: view.Rules}
	for attacker := classic.Spy; attacker < classic.Unknown; attacker++ {
		for defender := classic.Spy; defender < classic.Unknown; defender++ {
			h.Outcomes[attacker][defender] = view.Rules.Fight(attacker, defender)
		}
	}
	start := rewind(&view.Board, events)
	for at := range classic.Grid().Squares() {
		if piece := start.At(at); !piece.Empty() {
			h.enlist(piece.Side, at)
		}
	}
	for _, event := range events {
		if !goOn() {
			return Recall(view, nil, goOn)
		}
		h.Observe(event)
	}
	return h
}

// rewind finds which squares each side began on.
func rewind(now *classic.Board, events []game.Event) classic.Board {
	board := *now
	for _, event := range slices.Backward(events) {
		switch event := event.(type) {
		case classic.Moved:
			board.Swap(event.From, event.To)
		case classic.Fought:
			board.Put(event.From, classic.Piece{Side: event.By, Rank: classic.Unknown})
			board.Put(event.To, classic.Piece{Side: event.By.Opponent(), Rank: classic.Unknown})
		case classic.Rescued:
			board.Put(event.At, classic.Piece{})
		}
	}
	return board
}

func (h *History) enlist(side game.Seat, at game.Square) *Piece {
	piece := &Piece{Side: side, Rank: classic.Unknown, shown: classic.Unknown, origin: at}
	h.Sides[side].army = append(h.Sides[side].army, piece)
	h.put(piece, core.SquareOf(at))
	return piece
}

func (h *History) put(piece *Piece, at core.Square) {
	side := &h.Sides[piece.Side]
	h.board[at], piece.At, side.Standing = piece, at, side.Standing.Or(core.Only(at))
}

func (h *History) lift(piece *Piece) {
	side := &h.Sides[piece.Side]
	h.board[piece.At], side.Standing = nil, side.Standing.Without(core.Only(piece.At))
}

// At returns the piece on a square, or nil.
func (h *History) At(at core.Square) *Piece { return h.board[at] }

// Vacant is the land that nobody stands on.
func (h *History) Vacant() core.Set {
	return core.Land.Without(h.Sides[0].Standing).Without(h.Sides[1].Standing)
}

// Mover is who made one of the quiet moves.
func (h *History) Mover(i int) game.Seat { return h.latest ^ game.Seat((len(h.Quiet)-1-i)%2) }

// Observe adds the next event.
func (h *History) Observe(event game.Event) {
	switch event := event.(type) {
	case classic.Moved:
		move := core.MoveOf(event.Move)
		mover := h.board[move.From]
		h.watchStep(mover, move)
		h.setOff(mover, move)
		h.put(mover, move.To)
		h.watchStanding(event.By, mover)
		h.Quiet, h.latest = append(h.Quiet, move), event.By
	case classic.Fought:
		h.fight(event)
	case classic.Rescued:
		piece := h.enlist(event.By, event.At)
		piece.origin = game.Square{Row: -1} // it says nothing of the setup
		h.show(piece, event.Rank)
	}
}

// setOff lifts a piece that moves or attacks.
func (h *History) setOff(mover *Piece, move core.Move) {
	side := &h.Sides[mover.Side]
	if side.Shuttles++; side.Last != mover || mover.Trail[0] != move.To {
		side.Shuttles = 0
	}
	if side.Last, side.Turns = mover, side.Turns+1; !mover.Moved {
		mover.Moved, mover.order, side.fresh = true, side.setOut, false
		side.setOut++
	}
	if move.Run() && !mover.Seen {
		side.record[scoutsRun]++
		h.show(mover, classic.Scout)
	}
	mover.leave(move.From, side.Turns)
	h.lift(mover)
}

func (h *History) show(piece *Piece, rank classic.Rank) {
	if side := &h.Sides[piece.Side]; piece.shown != rank {
		side.judge(piece, rank, &h.rules)
		side.fresh = false
	}
	piece.Seen, piece.shown, piece.Rank = true, rank, rank
}

func (h *History) fight(event classic.Fought) {
	move := core.MoveOf(event.Move)
	attacker, defender := h.board[move.From], h.board[move.To]
	h.Sides[event.By].Forays[defender.Exposure()]++
	h.setOff(attacker, move)
	if h.show(attacker, event.Attacker); !event.Silent {
		h.show(defender, event.Defender)
	}
	for rank := classic.Spy; event.Silent && rank < classic.Unknown; rank++ {
		if rank == classic.Flag || h.Outcomes[event.Attacker][rank] != event.Outcome {
			defender.barred, h.Sides[defender.Side].fresh = defender.barred|1<<rank, false
		}
	}
	if event.Outcome != game.DefenderWins {
		h.lift(defender)
	}
	if event.Outcome == game.AttackerWins {
		h.put(attacker, move.To)
	}
	h.Quiet = h.Quiet[:0]
	for _, side := range &h.Sides {
		for _, piece := range side.army {
			piece.Roamed, piece.Chases = 0, 0
		}
	}
}
