package host

import (
	"dinotable/game/match"
	"dinotable/game/record"
)

// Save is the right to write one saved game.
type Save interface {
	Write(*record.Record) error
	Close()
}

// Saving keeps the game after each change. When that fails play goes on, and each later change tries again.
type Saving struct {
	// Fault is why the save lacks the latest moves, and nil while it holds the whole game.
	Fault error

	file    *record.Record
	match   *match.Match
	save    Save
	newSave func() Save
}

// Now writes the game as it stands.
func (s *Saving) Now() {
	if s.save != nil {
		s.file.Actions, s.file.Undone = s.match.Actions()
		s.Fault = s.save.Write(s.file)
	}
}

// Again tries once more after a fault, and reports whether the save now holds the whole game.
func (s *Saving) Again() bool {
	if s.Fault != nil {
		s.Now()
	}
	return s.Fault == nil
}

// Close gives up the save, after a last try.
func (s *Saving) Close() {
	if s.Again(); s.save != nil {
		s.save.Close()
	}
}

func (s *Saving) startAnother() {
	if s.newSave != nil {
		s.save.Close()
		s.save = s.newSave()
	}
}
