package formation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dinotable/app/internal/words"
)

// row is a typed line that is not blank.
type row struct {
	line  int // from 1
	cells []string
}

// Alphabet is how one game's pieces are typed.
type Alphabet struct {
	Cols   int
	Symbol *regexp.Regexp // matches one piece or empty square, or else one character
	Knows  func(text string) bool
}

func partsCells(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r) }

func (a Alphabet) rows(text string) (rows []row) {
	// NFKC undoes what keyboards and word processors do: wide digits, and "…" for three dots.
	for i, line := range strings.Split(norm.NFKC.String(text), "\n") {
		if cells := a.split(line); len(cells) > 0 {
			rows = append(rows, row{i + 1, cells})
		}
	}
	return rows
}

// split parts a line into cells, with or without anything between them.
func (a Alphabet) split(line string) (cells []string) {
	fields := strings.FieldsFunc(line, partsCells)
	if len(fields) == a.Cols {
		return fields
	}
	for _, field := range fields {
		symbols := a.Symbol.FindAllString(field, -1)
		if !a.mostlyKnows(symbols) { // it is a word
			symbols = []string{field}
		}
		cells = append(cells, symbols...)
	}
	return cells
}

func (a Alphabet) mostlyKnows(cells []string) bool {
	known := 0
	for _, text := range cells {
		if a.Knows(text) {
			known++
		}
	}
	return 3*known > 2*len(cells)
}

// withoutProse drops the title, fence or remark above and below the rows.
func (a Alphabet) withoutProse(rows []row) []row {
	isWords := func(r row) bool { return !a.mostlyKnows(r.cells) }
	fits := func(r row) bool { return len(r.cells) == a.Cols }
	if len(rows) == Rows && !slices.ContainsFunc(rows, func(r row) bool { return isWords(r) && !fits(r) }) {
		return rows // a short or misspelt row is better told as such
	}
	rows = trim(rows, isWords)
	// Dates and rulers are made of the same signs as rows.
	if inner := trim(rows, func(r row) bool { return !fits(r) || a.hasUnknown(r.cells) }); len(inner) == Rows {
		return inner
	}
	return rows
}

func (a Alphabet) hasUnknown(cells []string) bool {
	return slices.ContainsFunc(cells, func(text string) bool { return !a.Knows(text) })
}

// trim drops rows from both ends.
func trim(rows []row, drop func(row) bool) []row {
	for len(rows) > 0 && drop(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && drop(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// cells joins whole rows.
func (a Alphabet) cells(rows []row) (cells []string, err error) {
	if len(rows) == 1 && len(rows[0].cells) == Rows*a.Cols { // a chat or a one-line box took the line ends out
		return rows[0].cells, nil
	}
	if len(rows) != Rows {
		return nil, wrongRowCount(len(rows))
	}
	for i, typed := range rows {
		if has := len(typed.cells); has != a.Cols {
			reason := fmt.Sprintf("this row has %d cells; it needs %d", has, a.Cols)
			return nil, NewFlaw(reason, "import.row_length", words.Number("Row", i+1), words.Count(has), words.Number("Needs", a.Cols)).inRow(i + 1)
		}
		cells = append(cells, typed.cells...)
	}
	return cells, nil
}

func wrongRowCount(rows int) error {
	if rows == 0 {
		return NewFlaw("it has no army: a setup is four rows of numbers and letters", "import.no_rows")
	}
	wrong := NewFlaw(fmt.Sprintf("the army has %d rows; it needs %d", rows, Rows), "import.row_count", words.Count(rows))
	if rows == 1 {
		wrong.Reason = fmt.Sprintf("the army has only one row; it needs %d", Rows)
	} else if rows > Rows {
		wrong.row = Rows + 1
	}
	return wrong
}

// spells reports whether plain text is whole rows of this alphabet.
func (a Alphabet) spells(text string) bool {
	cells, err := a.cells(a.withoutProse(a.rows(text)))
	return err == nil && !a.hasUnknown(cells)
}
