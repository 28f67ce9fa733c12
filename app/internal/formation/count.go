package formation

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game"
)

// Piece is a kind of piece in one game.
type Piece interface {
	comparable
	fmt.Stringer
	Code() string
}

// UnknownPiece is the flaw of one of the cells, which spells none of the kinds.
func UnknownPiece[P Piece](cells []string, cell int, kinds []P) *Flaw {
	text, at := cells[cell], SquareOf(cell, len(cells))
	codes := make([]string, len(kinds))
	for i, kind := range kinds {
		codes[i] = kind.Code()
	}
	why := game.ParseWord(new(string), []byte(text), codes...)
	if i := slices.IndexFunc(kinds, func(kind P) bool { return strings.EqualFold(text, kind.String()) }); i >= 0 {
		why = fmt.Errorf("%q is not a code; did you mean %q?", text, codes[i])
	}
	row := Rows - int(at.Row)
	return NewFlaw(fmt.Sprintf("%v: %v", at, why), "import.unknown", words.Number("Row", row), words.Text("Cell", fmt.Sprintf("%.20s", text))).inRow(row)
}

// Tally is what a setup's cells hold, beside the army that they should be.
type Tally[P Piece] struct {
	Placed []P // for each cell
	Kinds  []P // in the order of a rulebook
	Wanted func(P) int
	Noun   func(P) words.Noun
}

// over is how many of a kind are too many, and is below 0 if there are too few.
func (t Tally[P]) over(kind P) int {
	over := -t.Wanted(kind)
	for _, placed := range t.Placed {
		if placed == kind {
			over++
		}
	}
	return over
}

// Gap is how many pieces are too many or too few.
func (t Tally[P]) Gap() (gap int) {
	for _, kind := range t.Kinds {
		gap += max(t.over(kind), -t.over(kind))
	}
	return gap
}

// Miscount names the first piece too many and the first kind that is short,
// which after one slip are what was typed and what was meant. It is nil for a whole army.
func (t Tally[P]) Miscount() *Flaw {
	var (
		wrong   Flaw
		kinds   []P
		reasons []string
	)
	seen := map[P]int{}
	for i, kind := range t.Placed {
		if seen[kind]++; slices.Contains(t.Kinds, kind) && seen[kind] > t.Wanted(kind) {
			at := SquareOf(i, len(t.Placed))
			wrong.row, kinds = Rows-int(at.Row), append(kinds, kind)
			reasons = append(reasons, fmt.Sprintf("%v: one %v too many: the army has only %d", at, kind, t.Wanted(kind)))
			break
		}
	}
	if i := slices.IndexFunc(t.Kinds, func(kind P) bool { return t.over(kind) < 0 }); i >= 0 {
		short, wanted := t.Kinds[i], t.Wanted(t.Kinds[i])
		kinds = append(kinds, short)
		reasons = append(reasons, fmt.Sprintf("the army has %d of the %v, and this setup has %d", wanted, short, wanted+t.over(short)))
	}
	if kinds == nil {
		return nil
	}
	wrong.Reason = strings.Join(reasons, "; ")
	wrong.Say = func(w words.Language) string {
		var sentences []string
		for _, kind := range kinds {
			sentences = append(sentences, t.sayCount(w, kind))
		}
		return strings.Join(sentences, " ")
	}
	return &wrong
}

func (t Tally[P]) sayCount(w words.Language, kind P) string {
	named, needs, over := words.Thing("Piece", t.Noun(kind)), words.Number("Needs", t.Wanted(kind)), t.over(kind)
	if over > 0 {
		return w.Say("import.too_many", named, words.Count(over), needs)
	}
	return w.Say("import.too_few", named, words.Count(-over), needs)
}
