package record

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/tomlfile"
)

// Seat says who sits in a seat.
type Seat struct {
	Level  bot.Level `toml:"level"` // empty for a person
	Name   Name      `toml:"name"`
	Avatar Avatar    `toml:"avatar"`
	Help   Help      `toml:"help"`
}

// Avatar is the animal that stands for a person.
type Avatar string

// Avatars lists the animals on offer.
func Avatars() []Avatar {
	return []Avatar{"fox", "panda", "frog", "cat", "owl", "bunny", "lion", "penguin"}
}

// UnmarshalText reads an avatar's name.
func (a *Avatar) UnmarshalText(text []byte) error { return game.ParseWord(a, text, Avatars()...) }

// Help says how much of what a player has seen stays shown for her.
type Help string

// The amounts of help. The empty Help is NoHelp.
const (
	NoHelp    Help = "none"
	LastThree Help = "last_three"
	AllSeen   Help = "all"
)

// UnmarshalText reads an amount of help.
func (h *Help) UnmarshalText(text []byte) error {
	return game.ParseWord(h, text, NoHelp, LastThree, AllSeen)
}

// Name is what a family calls a player, a game or a set of rules: one line, in any script.
type Name string

// MaxName is the most characters that a Name may have.
const MaxName = 60

// UnmarshalText trims the name, and refuses one that is too long.
func (n *Name) UnmarshalText(text []byte) error { return readLine(n, text, MaxName) }

func readLine[T ~string](into *T, text []byte, limit int) error {
	if utf8.RuneCount(text) > limit {
		return fmt.Errorf("it is longer than the limit of %d characters", limit)
	}
	parts := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	*into = T(strings.Join(strings.FieldsFunc(string(text), parts), " "))
	return nil
}

// NameOf names what a file holds after the file, for when it has no name inside.
func NameOf(path string) Name {
	return nameFrom(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// nameFrom makes a name of text that was not written to our limit.
func nameFrom(text string) (name Name) {
	text = strings.TrimSpace(tomlfile.PlainSpaces(text))
	_ = name.UnmarshalText(fmt.Appendf(nil, "%.*s", MaxName, text)) // it is short enough now
	return name
}

// nameSeat seats a player whom a foreign record names.
func (r *Record) nameSeat(seat game.Seat, text string) {
	if name := nameFrom(text); name != "" {
		if r.Seats == nil {
			r.Seats = make([]Seat, len(r.Setup.SeatNames()))
		}
		r.Seats[seat].Name = name
	}
}

// Privacy says how people at one screen keep their secrets.
type Privacy string

// The privacy styles. The empty Privacy is Peek.
const (
	Peek    Privacy = "peek"     // all face down, but while the player on turn looks
	Curtain Privacy = "curtain"  // the screen is handed over between turns
	KeyCard Privacy = "key_card" // pieces wear neutral labels, and each player keeps a key to them
	Open    Privacy = "open"     // all face up
)

// UnmarshalText reads a privacy style.
func (p *Privacy) UnmarshalText(text []byte) error {
	return game.ParseWord(p, text, Peek, Curtain, KeyCard, Open)
}

// Step is one page of a lesson. It has at most one of Play, Try, Find and Refused.
type Step struct {
	Say     Sentence    `toml:"say"`
	View    Viewer      `toml:"view"`    // empty keeps the view of the step before
	Play    game.Action `toml:"play"`    // the lesson makes it, for either side
	Try     game.Action `toml:"try"`     // the pupil is asked to make it
	Refused game.Action `toml:"refused"` // it is shown being refused
	Ask     bool        `toml:"ask"`     // pause with "Who wins?" before the battle
	Then    Sentence    `toml:"then"`    // said after the action

	Find  game.Action `toml:"find" format:"2"` // as Try, but no arrow gives it away
	Marks Marks       `toml:"marks" format:"2"`

	// With an Answer, Say is a question, which is put before any action. It needs a Wrong one to choose against.
	Answer    Name `toml:"answer" format:"2"`
	Wrong     Name `toml:"wrong" format:"2"`
	AlsoWrong Name `toml:"also_wrong" format:"2"`
}

// Action is the step's action as the rules write it, or empty if the step only talks.
func (s Step) Action() game.Action { return cmp.Or(s.Play, s.Try, s.Find, s.Refused).Tidy() }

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
