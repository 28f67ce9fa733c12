package junior

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
)

// Table is the board and both sides' eggs.
type Table struct {
	Board Board
	Eggs  [2]Eggs // on each side's own volcanos
}

// SeenBy builds the table as a seat may know it: its own pieces and eggs, and
// the pieces that have been shown.
func (t *Table) SeenBy(viewer game.Seat) Table {
	var told Table
	for at := range Grid().Squares() {
		piece := t.Board.At(at)
		if piece.Empty() {
			continue
		}
		sight := Piece{Side: piece.Side, Species: Unknown, Seen: piece.Seen, Moved: piece.Moved, Origin: piece.Origin}
		if piece.Seen || viewer.Sees(piece.Side) {
			sight.Species = piece.Species
		}
		told.Board.Put(at, sight)
	}
	for side, eggs := range t.Eggs {
		for _, volcano := range eggs.Remaining() {
			told.Eggs[side][volcano] = HiddenEgg
			if viewer.Sees(game.Seat(side)) {
				told.Eggs[side][volcano] = eggs[volcano]
			}
		}
	}
	return told
}

// Start writes the table in the keys of a file's [start].
func (t *Table) Start(turn game.Seat) Start {
	orange, purple := t.Eggs[Orange], t.Eggs[Purple]
	return Start{
		Turn:       ColourOf(turn),
		OrangeEggs: &orange,
		PurpleEggs: &purple,
		Board:      Grid().Draw(2, func(s game.Square) string { return t.Board.At(s).cell() }),
	}
}

// Deal shuffles one side's army and eggs onto its home, leaving a way through
// the rocks. The army must be one that Start.Lay accepts.
func (t *Table) Deal(side game.Seat, army Army, approach Approach, chance *game.Chance) {
	var pieces []Species
	for species := Pterodactyl; species <= Rock; species++ {
		for range army.Count(species) {
			pieces = append(pieces, species)
		}
	}
	for sealed := true; sealed; sealed = t.Board.Sealed(side, approach) {
		game.Shuffle(chance, pieces)
		for i, at := range Home(side) {
			t.Board.Put(at, Piece{Side: side, Species: pieces[i]})
		}
	}
	t.Eggs[side] = Eggs{Stolen, Nest, Meteorite}
	game.Shuffle(chance, t.Eggs[side][:])
}

// Start is a starting position. Whatever it leaves out is dealt from the seed.
type Start struct {
	Turn       Colour       `toml:"turn" json:"turn,omitempty"`
	OrangeEggs *Eggs        `toml:"orange_eggs" json:"orange_eggs"`
	PurpleEggs *Eggs        `toml:"purple_eggs" json:"purple_eggs"`
	Board      game.Diagram `toml:"board" json:"board"`
}

// First is the side that starts, given the house rule.
func (s Start) First(rule Colour) game.Seat {
	if cmp.Or(s.Turn, rule) == ColourOf(Purple) {
		return Purple
	}
	return Orange
}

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
