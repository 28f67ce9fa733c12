// Package journey owns the stops by which a child travels from a tiny game to the whole one.
//
// A stop is an ordinary game file in its game's folder journey, named NN-name.toml. Its caption
// is the one idea that it adds, and its seats are one person's and otherwise computers'.
package journey

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
)

// Name tells a stop from the others of its game, such as "first-egg".
// Players' files hold it, so a stop keeps its name when its number changes.
type Name string

// Stop is one game of a journey.
type Stop struct {
	Name Name

	file *record.Record // shared, so never handed out
	text []byte
}

// read holds each game's stops, by its kind, from when they are first asked for.
var read sync.Map

// Of lists a game's stops in the order of travel. It is empty for a game that has no journey.
func Of(of bundle.Game) []Stop {
	kept, _ := read.Load(of.Kind())
	stops, known := kept.([]Stop)
	if !known {
		stops = bundle.Read(of, "journey", parse)
		read.Store(of.Kind(), stops)
	}
	return slices.Clone(stops)
}

func parse(path string, text []byte) (Stop, error) {
	file, err := record.Parse(path, text)
	if err != nil {
		return Stop{}, err
	}
	if !slices.ContainsFunc(file.Seats, isPerson) {
		return Stop{}, file.Fault("a stop needs a seat with no level, for the person who travels")
	}
	_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-") // past its number
	return Stop{Name: Name(name), file: file, text: text}, nil
}

func isPerson(seat record.Seat) bool { return seat.Level == "" }

// Title is what the map calls the stop.
func (s Stop) Title(w words.Language) string { return s.translate(w, "title", string(s.file.Title)) }

// Idea is what is new at the stop, as the narrator tells it to a child.
func (s Stop) Idea(w words.Language) string { return s.translate(w, "idea", string(s.file.Caption)) }

func (s Stop) translate(w words.Language, part, original string) string {
	return w.Translate(words.Key("stops."+string(s.file.Setup.Kind())+"."+string(s.Name)+"."+part), original)
}

// Icon is the stop's picture on the map.
func (s Stop) Icon() assets.Picture { return assets.Picture(s.file.Icon) }

// Seat is where the person sits.
func (s Stop) Seat() game.Seat { return game.Seat(slices.IndexFunc(s.file.Seats, isPerson)) }

// Staged reports whether the stop lays out its own table, and must be played as it is.
// Any other is arranged or dealt like every new game.
func (s Stop) Staged() bool {
	return !reflect.DeepEqual(s.file.Setup, record.RulesOnly(s.file.Setup))
}

// Game makes a new try at the stop, with the person in her seat. She keeps her own help unless the
// stop states one. The file has no title or caption: those are Title and Idea, in her language.
func (s Stop) Game(seed game.Seed, person record.Seat) *record.Record {
	file, _ := record.Parse("", s.text) // it has parsed before
	seat := &file.Seats[s.Seat()]
	*seat = record.Seat{Name: person.Name, Avatar: person.Avatar, Help: cmp.Or(seat.Help, person.Help)}
	return &record.Record{Setup: file.Setup, Seed: seed, Seats: file.Seats}
}
