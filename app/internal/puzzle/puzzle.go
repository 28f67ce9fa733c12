// Package puzzle owns puzzles, and the solver that proves them. A puzzle's file holds a game and what
// is asked, and no answer: whatever is sure to work in every arrangement that fits what the pupil
// has been shown is right. It knows no game; each brings a Maker.
package puzzle

import (
	"fmt"
	"io/fs"
	"slices"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Game is what puzzles need of an edition.
type Game interface {
	bundle.Game
	seating.Sides
	// Puzzles is asked only of a game that has a folder of them.
	Puzzles() Maker
}

// Maker is all that the solver and the wording know of a game.
type Maker struct {
	// Arrangements lists every way that what is hidden from the pupil might have been laid out at the start.
	Arrangements func(start game.Setup, pupil game.Seat) []game.Setup
	// Things lists all that is hidden from the pupil or once was, given what shows each seat's view.
	Things func(view func(game.Seat) game.View, pupil game.Seat, numbering settings.Numbering) []Thing
	// Noun names what a puzzle asks about.
	Noun func(What) words.Noun
	// Clue tells on paper of something that happened before the question, or is empty.
	Clue func(w words.Language, pupil game.Seat, event game.Event) string
	// Idle reports whether the window need not show what a seat did before the question. It may be nil.
	Idle  func(seat, pupil game.Seat) bool
	Aims  map[Sort]Aim
	Terms Terms
}

// Sort is what a puzzle asks for.
type Sort string

// The sorts that mean the same in every game.
const (
	Win  Sort = "win"  // the game, in so many moves
	Find Sort = "find" // point at where something must be
)

// What is the piece, colour or place that a puzzle asks about, as the game's files spell it.
type What string

// Aim is one sort of puzzle in one game.
type Aim struct {
	// Ask and Hint are given {{.What}}, the other side as {{.Other}}, and the moves as {{.Count}}.
	Ask, Hint words.Key
	// Memory hides again what was seen, as the game itself does.
	Memory bool
	// Reached reports whether an event is what was asked for. To win the game always is.
	Reached func(what What, pupil game.Seat, event game.Event) bool
	// Why explains the last move, or the place that was pointed at.
	Why func(Proof) string
}

// Thing is one hidden piece or egg.
type Thing struct {
	Place       widgets.SpotName
	Is          What
	Look        widgets.Look // nil for one that need not be listed as hidden
	Seen, Moved bool
}

// Name tells a puzzle from the others of its game, in a player's progress.
type Name string

// Grade is how hard a puzzle is, from 1 to Hardest.
type Grade int

// Hardest is the highest grade.
const Hardest Grade = 3

// Puzzle is a game that has been played up to a question for the seat on turn.
type Puzzle struct {
	Name  Name   `toml:"name"`
	Grade Grade  `toml:"grade"`
	Sort  Sort   `toml:"ask"`
	What  What   `toml:"what"`
	Moves int    `toml:"moves"` // the pupil's own; 0 for Find
	Text  string `toml:"game"`  // a game file
}

type collection struct {
	Puzzles []Puzzle `toml:"puzzles"`
}

// BuiltIn lists the puzzles that come with a game, the easiest first.
func BuiltIn(of Game) []Puzzle {
	return slices.Concat(bundle.Read(of, "puzzles", func(path string, data []byte) ([]Puzzle, error) {
		var read collection
		err := record.ParseInto(path, data, &read)
		return read.Puzzles, err
	})...)
}

// Any reports, without reading them, whether a game has puzzles.
func Any(of Game) bool {
	_, err := fs.Stat(of.Files(), "puzzles")
	return err == nil
}

// Choose picks so many puzzles by a seed, spread evenly from the easiest to the hardest.
func Choose(all []Puzzle, count int, seed game.Seed) (chosen []Puzzle) {
	chance := seed.Chance("puzzles")
	for i := range count {
		chosen = append(chosen, game.Pick(&chance, all[i*len(all)/count:(i+1)*len(all)/count]))
	}
	return chosen
}

func (p Puzzle) replay() (*record.Record, *match.Match, error) {
	file, err := record.Parse(string(p.Name), []byte(p.Text))
	if err != nil {
		return nil, nil, err
	}
	played, err := file.Replay()
	if err == nil && played.Status().Over() {
		err = fmt.Errorf("%s: the game is over", p.Name)
	}
	return file, played, err
}

// Orders lists each different order of some items once.
func Orders[T comparable](items []T) (orders [][]T) {
	if len(items) < 2 {
		return [][]T{slices.Clone(items)}
	}
	for i, first := range items {
		if slices.Index(items, first) == i {
			for _, rest := range Orders(slices.Delete(slices.Clone(items), i, i+1)) {
				orders = append(orders, append(rest, first))
			}
		}
	}
	return orders
}
