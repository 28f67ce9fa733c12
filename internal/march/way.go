// Package march owns how pieces go along rows and columns, in classic Stratego and its offshoots:
// what stands in a straight move's way, and the two-squares rule.
package march

import (
	"cmp"

	"dinotable/game"
)

// The rules that it refuses by.
const (
	RuleStraight   game.Rule = "straight"
	RuleLake       game.Rule = "lake"
	RuleNoJumping  game.Rule = "no_jumping"
	RuleTwoSquares game.Rule = "two_squares"
)

// Content is what a mover meets on a square.
type Content uint8

// The contents.
const (
	Nothing Content = iota
	Water
	Friend
	Enemy
)

// Straight reports whether a move keeps to one row or one column.
func Straight(move game.Move) bool {
	return (move.From.Col == move.To.Col) != (move.From.Row == move.To.Row)
}

// Towards takes one step along a row, a column or a diagonal.
func Towards(at, goal game.Square) game.Square {
	return at.Plus(game.Square{Col: int8(cmp.Compare(goal.Col, at.Col)), Row: int8(cmp.Compare(goal.Row, at.Row))})
}

// CheckWay refuses a move that is not straight and clear. Any onlooker could see the same.
func CheckWay(move game.Move, on func(game.Square) Content) error {
	if !Straight(move) {
		return RuleStraight.Refuse("Pieces move in a straight line: forward, back or sideways.")
	}
	for at := move.From; at != move.To; {
		at = Towards(at, move.To)
		if content := on(at); content != Nothing && content != Water && at != move.To {
			return RuleNoJumping.Refuse("You can't jump over a piece.")
		} else if err := CheckEnd(content); err != nil {
			return err
		}
	}
	return nil
}

// CheckEnd refuses a move that ends in water or on a friend.
func CheckEnd(content Content) error {
	switch content {
	case Water:
		return RuleLake.Refuse("Nobody can go into a lake, or over it.")
	case Friend:
		return game.RuleOwnOccupied.Refuse("One of your own pieces is in the way.")
	default:
		return nil
	}
}
