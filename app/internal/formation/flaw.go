package formation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Error says why a setup cannot be read: to a command with the file and the
// line, and to a player in her language.
type Error struct {
	inFile *record.Error
	flaw   *Flaw // nil for a fault that is not in the army
}

func (e *Error) Error() string { return e.inFile.Error() }

// Unwrap returns the *record.Error.
func (e *Error) Unwrap() error { return e.inFile }

// In says what is wrong in whole sentences. A slip in the TOML is quoted in English, as its keys are.
func (e *Error) In(w words.Language) string {
	why := words.Text("Why", e.inFile.Reason)
	switch {
	case e.inFile.Holds != "":
		return w.Fault(e.inFile)
	case e.flaw != nil:
		return e.flaw.Say(w)
	case e.inFile.Line > 0:
		return w.Say("import.bad_line", words.Number("Line", e.inFile.Line), why)
	}
	return w.Say("import.unreadable", why)
}

// Flaw is a fault in an army as it was typed.
type Flaw struct {
	Reason string // for commands
	Say    func(words.Language) string
	row    int // from the front, from 1; 0 for the rows as a whole
}

// NewFlaw is a flaw of the rows as a whole, with its message for players.
func NewFlaw(reason string, key words.Key, args ...words.Arg) *Flaw {
	return &Flaw{Reason: reason, Say: func(w words.Language) string { return w.Say(key, args...) }}
}

func (f *Flaw) Error() string { return f.Reason }

func (f *Flaw) inRow(row int) *Flaw {
	f.row = row
	return f
}

// explain wraps what record's reader made of the file's fault.
func (f *file) explain(err error) error {
	if inFile, ok := errors.AsType[*record.Error](err); ok {
		return &Error{inFile, f.flaw}
	}
	return err
}

// blame lays a fault, if there is one, on a key of the setup file.
func (f *file) blame(key string, err error, rows []row) error {
	if flaw, ok := errors.AsType[*Flaw](err); ok {
		f.flaw = flaw
		fault := &game.SetupError{Key: key, Reason: flaw.Reason}
		if flaw.row > 0 {
			fault.Line = rows[min(flaw.row, len(rows))-1].line // all four may be on one line
		}
		return fault
	}
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		if fault.Flaw.Name != "" {
			f.flaw = &Flaw{Say: func(w words.Language) string { return w.Fault(fault) }}
		}
		return game.BadSetup(key, "%s", fault.Reason)
	}
	return err
}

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
