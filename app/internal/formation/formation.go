// Package formation owns named setups of one side, for classic Stratego and
// Triumph: those that come with the program, and the files that people type.
package formation

import (
	"fmt"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/record"
	"dinotable/game/triumph"
)

// homeRows is how many rows a side fills, in both games.
const homeRows = 4

// Formation is one side's pieces as their owner sees them, so it serves either side.
type Formation struct {
	Name  record.Name
	About string // one line on its idea
	Game  game.Kind
	Path  string // empty if built in

	// The back row comes first, and each row runs from the owner's left.
	ranks   [homeRows][classic.Size]classic.Rank
	species [homeRows][junior.Cols]junior.Species
	eggs    junior.Eggs
}

// Fits reports whether the formation can be placed under a setup's house rules.
func (f Formation) Fits(setup game.Setup) bool {
	switch setup := setup.(type) {
	case *classic.Setup:
		return f.PlaceClassic(new(classic.Board), classic.Red, setup.Rules.Army) == nil
	case *triumph.Setup:
		return f.PlaceTriumph(new(junior.Table), junior.Orange, setup.Rules.Pieces) == nil
	}
	return false
}

func (f Formation) checkGame(kind game.Kind) error {
	if f.Game != kind {
		return fmt.Errorf("this setup is for %s, not %s", f.Game, kind)
	}
	return nil
}

// home is the shape of one side's rows.
func home(board game.Grid) game.Grid { return game.Grid{Cols: board.Cols, Rows: homeRows} }

// onBoard finds a square of a formation on the board. The second side sits
// across the table, so its formation is turned half round.
func onBoard(board game.Grid, side game.Seat, at game.Square) game.Square {
	if side == 0 {
		return at
	}
	return game.Square{Col: board.Cols - 1 - at.Col, Row: board.Rows - 1 - at.Row}
}

func checkCount(piece fmt.Stringer, placed, wanted int) error {
	if placed != wanted {
		return fmt.Errorf("the army has %d of the %v, and this setup has %d", wanted, piece, placed)
	}
	return nil
}
