package record

import (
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
