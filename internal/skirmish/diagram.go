package skirmish

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
)

// Colours names the seats, in the order of play. A game has the first so many.
func Colours() []string { return []string{"red", "blue", "green", "yellow"} }

// Notation is how a game's diagrams spell a kind of piece, after its side's letter.
type Notation struct {
	Spell func(Kind) string
	Read  func(code string) (Kind, error)
	Name  func(Rank) string
}

// Codes is the notation of classic Stratego.
func (t *Terms) Codes() Notation {
	return Notation{
		Spell: func(kind Kind) string { return kind.Rank.Code() },
		Name:  Rank.String,
		Read: func(code string) (Kind, error) {
			rank, err := t.Army.ParseRank(code)
			if err != nil {
				return Kind{}, fmt.Errorf("the rank %w", err)
			}
			return t.Kind(rank), nil
		},
	}
}

// signs is how a diagram shows a square with no piece, where that is not a dot.
var signs = map[Ground]string{Outside: "#", Water: "~", Ring: "o", Tower: "^"}

// Diagram writes the board as a file holds it.
func (f *Field) Diagram(n Notation) game.Diagram {
	cell := func(at game.Square) string {
		if piece := f.Board.At(at); !piece.Empty() {
			return Colours()[piece.Side][:1] + n.Spell(piece.Kind)
		}
		if sign, special := signs[f.Ground(at)]; special {
			return sign
		}
		return "."
	}
	width := 3
	for at := range f.Squares() {
		width = max(width, len(cell(at)))
	}
	return f.Draw(width, cell)
}

// ReadBoard puts down the pieces of a diagram, which may be any part of each army. Its errors are *game.SetupError.
func (f *Field) ReadBoard(diagram game.Diagram, n Notation) error {
	var placed [MostSeats]Army
	return f.Read(diagram, func(at game.Square, cell string) error {
		piece, err := f.readCell(at, strings.ToLower(cell), n)
		switch {
		case err != nil || piece.Empty():
			return err
		case !f.Board.At(f.Space(at)).Empty():
			return errors.New("the ring holds only one piece")
		case placed[piece.Side][piece.Rank] == f.Army[piece.Rank]:
			return fmt.Errorf("one %s too many: %s's army has only %d", n.Name(piece.Rank), Colours()[piece.Side], f.Army[piece.Rank])
		}
		placed[piece.Side][piece.Rank]++
		f.Board.Put(f.Space(at), piece)
		return nil
	})
}

func (f *Field) readCell(at game.Square, cell string, n Notation) (Piece, error) {
	ground, colours := f.Ground(at), Colours()[:f.Seats]
	side := slices.IndexFunc(colours, func(colour string) bool { return cell[0] == colour[0] })
	for meant, sign := range signs {
		if cell == sign && meant != ground {
			return Piece{}, fmt.Errorf("%q stands for %v, and this square is %v", cell, meant, ground)
		}
	}
	switch {
	case cell == "." || cell == signs[ground]:
		return Piece{}, nil
	case side < 0:
		return Piece{}, fmt.Errorf("%.20q is not a piece: write the first letter of %s and then a code such as %s, or . for an empty square",
			cell, strings.Join(colours, " or "), n.Spell(Kind{Rank: Marshal}))
	case ground == Water:
		return Piece{}, errors.New("no piece can stand in water")
	case ground == Outside:
		return Piece{}, errors.New("the corners are not part of the board")
	}
	kind, err := n.Read(cell[1:])
	return Piece{Kind: kind, Side: game.Seat(side)}, err
}

// Check refuses the house rules that every offshoot has.
func (t *Terms) Check() error {
	switch {
	case t.TwoSquares < 0:
		return game.BadSetup("rules.two_squares", "it cannot be below 0")
	case t.QuietLimit < 0:
		return game.BadSetup("rules.quiet_limit", "it cannot be below 0")
	}
	return nil
}

// Place is a square, or a space of the castle, as a list in a file holds it.
type Place string

// PlaceAt reads one item of a key's list, counted from 0. Its errors are *game.SetupError.
func (l *Land) PlaceAt(key string, places []Place, item int) (game.Square, error) {
	at, err := l.ParseSpace(string(game.Action(places[item]).Tidy()))
	if err == nil && !l.Holds(at) {
		err = fmt.Errorf("%v is water", at)
	}
	if err != nil {
		return at, &game.SetupError{Key: key, Line: item + 1, Reason: strings.TrimSuffix(err.Error(), ".")}
	}
	return at, nil
}

// Places writes squares for such a list.
func (l *Land) Places(squares []game.Square) []Place {
	places := make([]Place, len(squares))
	for i, at := range squares {
		places[i] = Place(l.Name(at))
	}
	return places
}

// Shuffled lists a whole army in random order, with the dealt powers on the ranks that may have one.
// Files with no board replay through it, so it must never change.
func (t *Terms) Shuffled(chance *game.Chance) (kinds []Kind) {
	for _, rank := range t.Army.Ranks() {
		kinds = append(kinds, slices.Repeat([]Kind{t.Kind(rank)}, int(t.Army[rank]))...)
	}
	game.Shuffle(chance, kinds)
	powers := t.Dealt
	for i := range kinds {
		if len(powers) > 0 && Gifted(kinds[i].Rank) {
			kinds[i].Power, powers = powers[0], powers[1:]
		}
	}
	game.Shuffle(chance, kinds)
	return kinds
}

// Gifted reports whether a rank is one that is dealt a power, in a game that deals any.
func Gifted(rank Rank) bool { return rank >= Sergeant && rank <= Colonel }

// Deploy puts an army on its squares.
func (f *Field) Deploy(side game.Seat, camp []game.Square, kinds []Kind) {
	for i, at := range camp {
		f.Board.Put(at, Piece{Kind: kinds[i], Side: side})
	}
}

// FlagToTheBack swaps an army's Flag onto one of its first so many squares. It returns which.
func FlagToTheBack(kinds []Kind, backRow int, chance *game.Chance) int {
	flag, back := slices.Index(kinds, Kind{Rank: Flag}), chance.Below(backRow)
	kinds[flag], kinds[back] = kinds[back], kinds[flag]
	return back
}
