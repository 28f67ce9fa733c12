// Package record owns games as text: our TOML game file, house-rules file and
// map file, and the records of Gravon and of the UCC referee.
package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/match"
)

// Record is a game as a file holds it.
type Record struct {
	Setup   game.Setup    `toml:"-"`
	Seed    game.Seed     `toml:"seed"`
	Actions []game.Action `toml:"actions"`
	Undone  []game.Action `toml:"undone"` // taken back, and open to redo
	Seats   []Seat        `toml:"seats"`  // empty, or one for each seat
	Title   Name          `toml:"title"`
	Privacy Privacy       `toml:"privacy"`
	Caption Sentence      `toml:"caption"` // shown under a staged position

	// Phones says that the game was last played on phones. It holds nothing that would let one back in.
	Phones bool `toml:"phones" format:"2"`

	// Each of these is nil, or has an item for each seat.
	TimeLeft []float64      `toml:"time_left" format:"2"` // in seconds, in a game with a clock
	Guesses  [][]game.Guess `toml:"guesses" format:"2"`   // the seat's secret, kept for a fallen piece too in case of an undo

	// A lesson has these too.
	Icon     string      `toml:"icon"`     // a picture's name
	Explains []game.Rule `toml:"explains"` // the refusals and battles whose "Why?" it answers
	Steps    []Step      `toml:"steps"`

	// A study has these too.
	Study    Study     `toml:"study" format:"2"`
	Branches []Branch  `toml:"branches" format:"2"`
	Drawings []Drawing `toml:"drawings" format:"2"`

	Foreign  bool      `toml:"-"` // read from a Gravon record or a UCC log
	Recorded *Recorded `toml:"-"` // the result that a foreign record states

	path   string
	lineOf func(key string, line int) int
}

// Recorded is the result that a foreign record states.
type Recorded struct {
	Winner game.Seat
	Reason game.Reason
}

// Error says why a file cannot be read.
type Error struct {
	Path   string
	Line   int // 0 where no one line is at fault
	Reason string
	Holds  Content // what the file holds in place of what was wanted, where that is the fault
}

func (e *Error) Error() string {
	// The TOML and XML libraries quote what they met, however long or many-lined.
	reason := strings.ReplaceAll(fmt.Sprintf("%.300s", e.Reason), "\n", " ")
	switch {
	case e.Path == "":
		return reason
	case e.Line == 0:
		return e.Path + ": " + reason
	}
	return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, reason)
}

// Fault is the error for a file that reads well, but is wrong as a whole.
func (r *Record) Fault(reason string) error { return r.errorAt(0, "%s", reason) }

func (r *Record) errorAt(line int, format string, args ...any) error {
	return &Error{Path: r.path, Line: line, Reason: fmt.Sprintf(format, args...)}
}

// inFile gives the file's path to a fault of its TOML.
func (r *Record) inFile(err error) error {
	if fault, ok := errors.AsType[*tomlfile.Error](err); ok {
		return r.errorAt(fault.Line, "%s", fault.Reason)
	}
	return err
}

func (r *Record) errorIn(key string, line int, reason string) error {
	if r.lineOf == nil {
		return r.errorAt(0, "%s: %s", key, reason)
	}
	return r.errorAt(r.lineOf(key, line), "%s: %s", key, reason)
}

// Refused is the error for a record with an action that the rules refuse.
type Refused struct {
	Number int // counted from 1
	Action game.Action
	*game.Refusal
}

func (r *Refused) Error() string {
	return fmt.Sprintf("action %d, %.60q, is refused (%s): %s", r.Number, r.Action, r.Rule, r.Message)
}

// Replay referees the record. With a *Refused it returns the match as far as
// it got; with an *Error, no match.
func (r *Record) Replay() (*match.Match, error) {
	played, err := match.New(r.Setup, r.Seed)
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		return nil, r.errorIn(fault.Key, fault.Line, fault.Reason)
	}
	if err := r.checkSeats(played); err != nil {
		return nil, err
	}
	played.Grow(len(r.Actions) + len(r.Undone))
	defer played.Seek(len(r.Actions))
	for i, action := range slices.Concat(r.Actions, r.Undone) {
		refusal, refused := errors.AsType[*game.Refusal](played.Apply(action))
		if refused && i < len(r.Actions) {
			return played, &Refused{Number: i + 1, Action: action, Refusal: refusal}
		}
		if refused { // the actions were edited, so the rest cannot be redone
			break
		}
	}
	return played, nil
}
