// Package deal owns sensible setups: armies laid out much as people lay them.
// What it deals is written into the game file, so it is free to improve.
package deal

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// Armies returns the setup with a sensible layout for both sides, in the games
// where the layout is a matter of skill. The setup must be one that begins.
func Armies(setup game.Setup, seed game.Seed) game.Setup {
	chance := seed.Chance("armies")
	switch setup := setup.(type) {
	case *classic.Setup:
		var board classic.Board
		Classic(&board, classic.Red, setup.Rules.Army, &chance)
		Classic(&board, classic.Blue, setup.Rules.Army, &chance)
		return &classic.Setup{Rules: setup.Rules, Start: classic.Start{Turn: setup.Start.Turn, Board: board.Diagram()}}
	case *triumph.Setup:
		var table junior.Table
		Triumph(&table, junior.Orange, setup.Rules.Pieces, &chance)
		Triumph(&table, junior.Purple, setup.Rules.Pieces, &chance)
		start := table.Start(game.Nobody)
		start.Turn = setup.Start.Turn
		return &triumph.Setup{Rules: setup.Rules, Start: triumph.Start{Start: start}}
	}
	return setup
}

// Triumph lays out a side's pieces and eggs so that no rock blocks the front
// row, and a Triceratops or a stronger dinosaur guards the back row.
func Triumph(table *junior.Table, side game.Seat, army junior.Army, chance *game.Chance) {
	const tries = 50 // some house armies allow neither
	rock := func(p junior.Piece) bool { return p.Species == junior.Rock }
	for range tries {
		table.Deal(side, army, junior.Adjacent, chance)
		if !slices.ContainsFunc(table.Board[junior.FrontRow(side)][:], rock) && guarded(&table.Board, side) {
			return
		}
	}
}

func guarded(board *junior.Board, side game.Seat) bool {
	return slices.ContainsFunc(board[junior.BackRow(side)][:], func(p junior.Piece) bool {
		return p.Species >= junior.Triceratops && p.Species != junior.Rock
	})
}
