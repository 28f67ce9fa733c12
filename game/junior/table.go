package junior

import "dinotable/game"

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
