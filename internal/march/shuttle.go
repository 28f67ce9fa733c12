package march

import (
	"slices"

	"dinotable/game"
)

// Widest is the most squares along the edge of any board.
const Widest = 13

// bent counts the trips of a move that is not straight, in the place after the last border.
const bent = Widest - 1

// Shuttle is what the two-squares rule remembers of one player. The zero value has seen no move.
type Shuttle struct {
	Latest    game.Move
	crossings [Widest]int32 // turns in a row on which each border along the latest move was crossed
}

// After counts one more move.
func (s *Shuttle) After(move game.Move) Shuttle {
	next := Shuttle{Latest: move}
	if !Straight(move) {
		if next.crossings[bent] = 1; move == s.Latest.Reversed() {
			next.crossings[bent] += s.crossings[bent]
		}
		return next
	}
	sameLine := s.Latest.To == move.From && (s.Latest.From.Row == s.Latest.To.Row) == (move.From.Row == move.To.Row)
	for border, end := borders(move); border < end; border++ {
		if next.crossings[border] = 1; sameLine {
			next.crossings[border] += s.crossings[border]
		}
	}
	return next
}

// Bars reports whether a move would cross a border more than so many turns in a row. 0 is no limit.
func (s *Shuttle) Bars(move game.Move, limit int) bool {
	if limit == 0 || move.From != s.Latest.To {
		return false
	}
	next := s.After(move)
	return int(slices.Max(next.crossings[:])) > limit
}

// borders gives the span of borders that a straight move crosses, numbered along its row or column.
func borders(move game.Move) (first, end int8) {
	if move.From.Row == move.To.Row {
		return min(move.From.Col, move.To.Col), max(move.From.Col, move.To.Col)
	}
	return min(move.From.Row, move.To.Row), max(move.From.Row, move.To.Row)
}

// RefuseShuttle is the refusal of a move that is barred. It is secret if only some pieces could have made the move.
func RefuseShuttle(limit int, secret bool) error {
	refuse := game.Grounds.Refuse
	if secret {
		refuse = game.Grounds.RefuseInSecret
	}
	return refuse(game.Grounds{Rule: RuleTwoSquares, Limit: limit}, "No more back and forth. %d turns in a row is the most.", limit)
}
