package game

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Square is a place on a board; a1 is the zero value.
type Square struct {
	Col, Row int8
}

func (s Square) String() string { return string(rune('a'+s.Col)) + strconv.Itoa(int(s.Row)+1) }

// Plus returns the square at an offset.
func (s Square) Plus(offset Square) Square { return Square{s.Col + offset.Col, s.Row + offset.Row} }

// Distance counts the orthogonal steps between two squares.
func (s Square) Distance(other Square) int {
	return int(max(s.Col-other.Col, other.Col-s.Col) + max(s.Row-other.Row, other.Row-s.Row))
}

// Directions returns the offsets of the four orthogonal steps.
func Directions() [4]Square { return [4]Square{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} }

// Move is a piece's step or attack.
type Move struct {
	From, To Square
}

// Action writes the move as "e4-e5".
func (m Move) Action() Action { return Action(m.From.String() + "-" + m.To.String()) }

// Reversed is the move that goes back.
func (m Move) Reversed() Move { return Move{m.To, m.From} }

// Grid is the shape of a board.
type Grid struct {
	Cols, Rows int8
}

// Contains reports whether the square is on the board.
func (g Grid) Contains(s Square) bool {
	return s.Col >= 0 && s.Col < g.Cols && s.Row >= 0 && s.Row < g.Rows
}

// Squares visits the board row by row from a1.
func (g Grid) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for row := range g.Rows {
			for col := range g.Cols {
				if !yield(Square{col, row}) {
					return
				}
			}
		}
	}
}

// Neighbours visits the squares one orthogonal step away.
func (g Grid) Neighbours(s Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for _, step := range Directions() {
			if next := s.Plus(step); g.Contains(next) && !yield(next) {
				return
			}
		}
	}
}

// ParseSquare reads a tidied word such as "e4". Its errors are *Refusal.
func (g Grid) ParseSquare(word string) (Square, error) {
	if len(word) >= 2 && word[0] >= 'a' && word[0] <= 'z' {
		row, err := strconv.ParseUint(word[1:], 10, 7)
		if square := (Square{int8(word[0] - 'a'), int8(row) - 1}); err == nil && g.Contains(square) {
			return square, nil
		}
	}
	return Square{}, RuleNotation.Refuse("%.20q is not a square from a1 to %v.", word, Square{g.Cols - 1, g.Rows - 1})
}

// ParseMove reads a tidied word such as "e4-e5". Its errors are *Refusal.
func (g Grid) ParseMove(word string) (move Move, err error) {
	from, to, found := strings.Cut(word, "-")
	if !found {
		return move, RuleNotation.Refuse("%.20q is not a move such as a4-a5.", word)
	}
	if move.From, err = g.ParseSquare(from); err != nil {
		return move, err
	}
	move.To, err = g.ParseSquare(to)
	return move, err
}

// Diagram is a board as text: the highest row first, cells parted by spaces.
type Diagram string

// UnmarshalText refuses a blank board, which would silently be dealt instead.
func (d *Diagram) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		return errors.New("it is blank; leave it out to have the pieces dealt")
	}
	*d = Diagram(text)
	return nil
}

// Read hands each cell of a diagram to place, and reports the line of the
// first fault.
func (g Grid) Read(diagram Diagram, place func(at Square, cell string) error) error {
	row := g.Rows
	for i, line := range strings.Split(string(diagram), "\n") {
		fault := func(format string, args ...any) error {
			return &SetupError{Key: "start.board", Line: i + 1, Reason: fmt.Sprintf(format, args...)}
		}
		cells := strings.Fields(line)
		if len(cells) == 0 {
			continue
		}
		if row--; row < 0 {
			return fault("the board has more than %d rows", g.Rows)
		}
		if len(cells) != int(g.Cols) {
			return fault("this row has %d cells; it needs %d", len(cells), g.Cols)
		}
		for col, cell := range cells {
			at := Square{int8(col), row}
			if err := place(at, cell); err != nil {
				return fault("%v: %v", at, err)
			}
		}
	}
	if row > 0 {
		return BadSetup("start.board", "the board has %d rows; it needs %d", g.Rows-row, g.Rows)
	}
	return nil
}

// Draw writes a diagram whose cells are padded to the given width.
func (g Grid) Draw(width int, cell func(Square) string) Diagram {
	var text strings.Builder
	for row := g.Rows - 1; row >= 0; row-- {
		for col := range g.Cols - 1 {
			fmt.Fprintf(&text, "%-*s ", width, cell(Square{col, row}))
		}
		text.WriteString(cell(Square{g.Cols - 1, row}) + "\n")
	}
	return Diagram(text.String())
}
