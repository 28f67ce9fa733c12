package record

import (
	"cmp"
	"fmt"
	"strings"

	"dinotable/game"
)

// Step is one page of a lesson. It has at most one of Play, Try and Refused.
type Step struct {
	Say     Sentence    `toml:"say"`
	View    Viewer      `toml:"view"`    // empty keeps the view of the step before
	Play    game.Action `toml:"play"`    // the lesson makes it, for either side
	Try     game.Action `toml:"try"`     // the pupil is asked to make it
	Refused game.Action `toml:"refused"` // it is shown being refused
	Ask     bool        `toml:"ask"`     // pause with "Who wins?" before the battle
	Then    Sentence    `toml:"then"`    // said after the action
}

// Action is the step's action as the rules write it, or empty if the step only talks.
func (s Step) Action() game.Action { return cmp.Or(s.Play, s.Try, s.Refused).Tidy() }

// StepError blames one of the Steps, counted from 0, and finds its line.
func (r *Record) StepError(step int, format string, args ...any) error {
	line := 0
	if r.lineOf != nil {
		line = r.lineOf("steps", step+1)
	}
	return r.errorAt(line, "step %d: %s", step+1, fmt.Sprintf(format, args...))
}

// Sentence is one line to show and to speak.
type Sentence string

// MaxSentence is the most characters that a Sentence may have.
const MaxSentence = 200

// UnmarshalText trims the sentence, and refuses one that is too long.
func (s *Sentence) UnmarshalText(text []byte) error { return readLine(s, text, MaxSentence) }

// Viewer says through whose eyes a step is shown: a seat's name, or one of these two.
type Viewer string

// The viewers that are no seat.
const (
	Public Viewer = "public"
	All    Viewer = "all"
)

// UnmarshalText reads any word, since only the game knows its seats.
func (v *Viewer) UnmarshalText(text []byte) error {
	*v = plainWord(Viewer(text))
	return nil
}

func plainWord[T ~string](word T) T { return T(strings.ToLower(strings.TrimSpace(string(word)))) }
