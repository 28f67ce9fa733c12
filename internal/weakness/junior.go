package weakness

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// Quest lists the weaknesses of a side's rocks. Nothing moves, so they can only seal off the back row.
func Quest(board *junior.Board, side game.Seat, approach junior.Approach) []Weakness {
	if !board.Sealed(side, approach) {
		return nil
	}
	rocks := where(junior.Home(side), func(at game.Square) bool { return board.At(at).Species == junior.Rock })
	keystones := where(rocks, func(at game.Square) bool {
		without := *board
		without.Put(at, junior.Piece{})
		return !without.Sealed(side, approach)
	})
	if keystones == nil { // the wall is more than one rock thick
		return []Weakness{{Sealed, rocks}}
	}
	return []Weakness{{Sealed, keystones}}
}

// Triumph lists the weaknesses of a side's four rows, the gravest first.
func Triumph(board *junior.Board, side game.Seat) []Weakness {
	if sealed := Quest(board, side, junior.Adjacent); sealed != nil {
		return sealed
	}
	home := junior.Home(side)
	rock := func(at game.Square) bool { return board.At(at).Species == junior.Rock }
	front := where(home, func(at game.Square) bool { return at.Row == junior.FrontRow(side) })
	free := flood(junior.Grid(), front, func(at game.Square) bool { return junior.InHome(side, at) && !rock(at) })
	walled := where(home, func(at game.Square) bool { return !board.At(at).Empty() && !rock(at) && !slices.Contains(free, at) })
	return found(Weakness{WalledIn, walled}, Weakness{FrontRock, where(front, rock)})
}
