package core

import (
	"math/bits"
	"slices"

	"dinotable/game"
)

// Move is a step, a run or an attack. The zero value is no move.
type Move struct{ From, To Square }

// MoveOf converts the referee's move.
func MoveOf(m game.Move) Move { return Move{SquareOf(m.From), SquareOf(m.To)} }

// Places converts to the referee's move.
func (m Move) Places() game.Move { return game.Move{From: m.From.Place(), To: m.To.Place()} }

// Run reports whether the move is longer than one step.
func (m Move) Run() bool {
	gap := max(m.From, m.To) - min(m.From, m.To)
	return gap != 1 && gap != stride
}

// listLength is ample: a square can be entered from four sides at most.
const listLength = 512

// List has room for every move of any position.
type List [listLength]Move

// Moves lists a side's legal moves from some squares to some others.
func (b *Board) Moves(side game.Seat, from, to Set, list *List) []Move {
	own, enemy := b.Pieces[side&1], b.Pieces[1-side&1]
	movers := own.And(b.Soldiers).And(from)
	to = to.And(Land).Without(own)

	n := list.addSteps(0, movers.up(stride).And(to), Steps[0])
	n = list.addSteps(n, movers.up(1).And(to), Steps[1])
	n = list.addSteps(n, movers.down(stride).And(to), Steps[2])
	n = list.addSteps(n, movers.down(1).And(to), Steps[3])

	if scouts := movers.And(b.Scouts); scouts.Any() {
		vacant := Land.Without(own).Without(enemy)
		if !b.scoutStrike {
			to = to.And(vacant)
		}
		// All Scouts run at once, a square at a time.
		for front, gap := scouts.up(stride).And(vacant), 2*Steps[0]; front.Any(); front, gap = front.And(vacant), gap+Steps[0] {
			front = front.up(stride)
			n = list.addSteps(n, front.And(to), gap)
		}
		for front, gap := scouts.up(1).And(vacant), 2*Steps[1]; front.Any(); front, gap = front.And(vacant), gap+Steps[1] {
			front = front.up(1)
			n = list.addSteps(n, front.And(to), gap)
		}
		for front, gap := scouts.down(stride).And(vacant), 2*Steps[2]; front.Any(); front, gap = front.And(vacant), gap+Steps[2] {
			front = front.down(stride)
			n = list.addSteps(n, front.And(to), gap)
		}
		for front, gap := scouts.down(1).And(vacant), 2*Steps[3]; front.Any(); front, gap = front.And(vacant), gap+Steps[3] {
			front = front.down(1)
			n = list.addSteps(n, front.And(to), gap)
		}
	}
	return b.withoutShuttles(side, list[:n])
}

func (l *List) addSteps(n uint, ends Set, gap Square) uint {
	for word := ends.low; word != 0; word &= word - 1 {
		to := Square(bits.TrailingZeros64(word))
		l[n%listLength] = Move{to - gap, to}
		n++
	}
	for word := ends.high; word != 0; word &= word - 1 {
		to := Square(64 + bits.TrailingZeros64(word))
		l[n%listLength] = Move{to - gap, to}
		n++
	}
	return n
}

// Sight returns the first square that is not vacant in a straight line.
func (b *Board) Sight(from, step Square) Square {
	at := from + step
	for b.cells[at] == Vacant {
		at += step
	}
	return at
}

// The nine borders along a line each have a counter of seven bits.
const (
	counterBits   = 7
	oneInEach     = (1<<(9*counterBits) - 1) / (1<<counterBits - 1)
	mostCrossings = 1<<(counterBits-1) - 1 // a higher limit lies beyond any search
)

// shuttle is what the two-squares rule needs to know of a side's past.
type shuttle struct {
	crossings uint64
	at        Square
	sideways  bool
	spent     bool // some counter has reached the limit
}

func (s shuttle) hash() uint64 { return scramble(s.crossings<<1 + uint64(s.at)) }

func (s shuttle) after(move Move) shuttle {
	first, end := min(move.From, move.To), max(move.From, move.To)
	next := shuttle{at: move.To, sideways: end-first < stride, crossings: oneInEach}
	if next.sideways {
		first, end = first%stride, end%stride
	} else {
		first, end = first/stride, end/stride
	}
	if s.at == move.From && s.sideways == next.sideways {
		next.crossings += s.crossings
	}
	next.crossings &= 1<<(end*counterBits) - 1<<(first*counterBits)
	return next
}

func (s shuttle) exceeds(limit uint64) bool {
	return (s.crossings+(mostCrossings-limit)*oneInEach)&(oneInEach<<(counterBits-1)) != 0
}

// Note counts a move for the two-squares rule. Make does so itself: this is for
// the moves that led to the position.
func (b *Board) Note(side game.Seat, move Move) {
	if b.twoSquares != 0 {
		next := b.shuttles[side&1].after(move)
		next.spent = next.exceeds(b.twoSquares - 1)
		b.shuttles[side&1] = next
	}
}

// Rest stands for a side's move elsewhere, until the Layout is restored.
func (b *Board) Rest(side game.Seat) { b.shuttles[side&1] = shuttle{} }

func (b *Board) withoutShuttles(side game.Seat, moves []Move) []Move {
	latest := &b.shuttles[side&1]
	if !latest.spent {
		return moves
	}
	return slices.DeleteFunc(moves, func(move Move) bool {
		return move.From == latest.at && latest.after(move).exceeds(b.twoSquares)
	})
}
