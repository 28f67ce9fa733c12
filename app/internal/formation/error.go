package formation

import (
	"errors"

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
