package junior

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
)

// Start is a starting position. Whatever it leaves out is dealt from the seed.
type Start struct {
	Turn       Colour       `toml:"turn" json:"turn,omitempty"`
	OrangeEggs *Eggs        `toml:"orange_eggs" json:"orange_eggs"`
	PurpleEggs *Eggs        `toml:"purple_eggs" json:"purple_eggs"`
	Board      game.Diagram `toml:"board" json:"board"`
}

// First is the side that starts, given the house rule.
func (s Start) First(rule Colour) game.Seat { return cmp.Or(s.Turn, rule).seat() }

// Lay checks the position and sets it out.
func (s Start) Lay(army Army, approach Approach, seed game.Seed) (Table, error) {
	var table Table
	if err := army.check(); err != nil {
		return table, err
	}
	chance := seed.Chance("deal")
	table.Deal(Orange, army, approach, &chance)
	table.Deal(Purple, army, approach, &chance)

	for side, eggs := range [2]*Eggs{s.OrangeEggs, s.PurpleEggs} {
		if eggs == nil {
			continue
		}
		if err := eggs.check(); err != nil {
			return table, game.BadSetup("start."+SeatNames()[side]+"_eggs", "%v", err)
		}
		table.Eggs[side] = *eggs
	}
	if s.Board == "" {
		return table, nil
	}
	var err error
	table.Board, err = readBoard(s.Board, army, approach)
	return table, err
}

func (e Eggs) check() error {
	for i, egg := range e {
		if egg != NoEgg && slices.Contains(e[:i], egg) {
			return fmt.Errorf("%q is there twice; a side has one of each egg", egg)
		}
	}
	if !slices.Contains(e[:], Stolen) {
		return fmt.Errorf("there is no %q egg to find", Stolen)
	}
	return nil
}

func readBoard(diagram game.Diagram, army Army, approach Approach) (Board, error) {
	var board Board
	var placed [2]Army
	err := Grid().Read(diagram, func(at game.Square, cell string) error {
		piece, err := parseCell(cell)
		if err != nil || piece.Empty() {
			return err
		}
		board.Put(at, piece)
		placed[piece.Side][piece.Species-1]++
		if allowed := army.Count(piece.Species); placed[piece.Side].Count(piece.Species) > allowed {
			return fmt.Errorf("one %v too many: %s has only %d", piece.Species, ColourOf(piece.Side), allowed)
		}
		return nil
	})
	if err != nil {
		return board, err
	}
	for _, side := range []game.Seat{Orange, Purple} {
		if placed[side].Count(Rock) >= Cols && board.Sealed(side, approach) {
			return board, game.Flaw{Name: "sealed_" + string(ColourOf(side))}.At("start.board", "%s's rocks seal off the back row", ColourOf(side))
		}
	}
	return board, nil
}

func parseCell(cell string) (Piece, error) {
	for _, side := range []game.Seat{Orange, Purple} {
		for species := None; species <= Rock; species++ {
			if piece := (Piece{Side: side, Species: species}); strings.EqualFold(cell, piece.cell()) {
				return piece, nil
			}
		}
	}
	return Piece{}, fmt.Errorf("%.20q is not a piece: write o or p and then 1-6 or X, or . for an empty square", cell)
}
