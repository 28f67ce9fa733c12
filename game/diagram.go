package game

import (
	"errors"
	"fmt"
	"strings"
)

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
