// Package edition owns what a game must bring to the app. It knows no particular game.
package edition

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/draft"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/host"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is one game as the app offers it. Each part is declared by whoever asks for it.
type Edition interface {
	// Box is how the menus offer the game.
	Box() Box
	Starter
	host.Game
	table.Game
	guide.Game
	lesson.Game
	sheet.Game
	draft.Source
	formation.Source
	handicap.Game
	coach.Game
	prize.Game
	puzzle.Game
}

// Starter gets a game going.
type Starter interface {
	// Seat writes into house rules how many play, if that can be chosen, and who starts, which may then be Nobody.
	Seat(rules game.Setup, seats int, starter game.Seat)
	// Deal lays out whatever a sensible player would not leave to chance.
	Deal(game.Setup, game.Seed) game.Setup
	// Arrange returns what people set up before they play, or nil.
	Arrange(Arranging) table.Arrangement
	// Next suggests what to try after a win with a setup. It is zero for nothing.
	Next(won game.Setup) Suggestion
}

// Arranging is a game that is about to begin.
type Arranging struct {
	File      *record.Record // with the arranging person's own seed
	Common    game.Seed      // deals what is the same for everybody
	Words     words.Language
	Players   []seating.Player
	Numbering func(side game.Seat) settings.Numbering
	Opted     bool              // the Box's Option has been chosen
	HeadStart handicap.Handicap // which is applied afterwards
}

// Suggestion is a game under one of its presets.
type Suggestion struct {
	Game   game.Kind
	Preset record.Name
}

// List is the games on offer, from the easiest to the hardest.
type List []Edition

// Kinds lists the games as files and commands spell them.
func (l List) Kinds() (kinds []game.Kind) {
	for _, offered := range l {
		kinds = append(kinds, offered.Kind())
	}
	return kinds
}

// Of finds a game's edition.
func (l List) Of(kind game.Kind) (Edition, error) {
	for _, offered := range l {
		if offered.Kind() == kind {
			return offered, nil
		}
	}
	return nil, fmt.Errorf("the game %.40q is not known", kind)
}

// Tiles lists the games that live under no other.
func (l List) Tiles() List {
	return slices.DeleteFunc(slices.Clone(l), func(of Edition) bool { return of.Box().Under != "" })
}

// Kin lists the games that share a tile with one, itself among them.
func (l List) Kin(with Edition) List {
	tile := func(of Edition) game.Kind { return cmp.Or(of.Box().Under, of.Kind()) }
	return slices.DeleteFunc(slices.Clone(l), func(of Edition) bool { return tile(of) != tile(with) })
}

// Formations gathers the named setups of the games that have any.
func (l List) Formations() formation.Library {
	library := formation.Library{}
	for _, offered := range l {
		if format := offered.Formations(); format != nil {
			library[offered.Kind()] = *format
		}
	}
	return library
}

// Box is what the menus show and offer of a game.
type Box struct {
	Name   string // in a command's help, which is English
	Age    string
	Colour theme.Colour
	Icon   assets.Picture
	Lid    []Motif        // the picture on its tile
	Map    assets.Picture // under its journey
	Under  game.Kind      // the game whose tile it shares, if it has none of its own
	After  bool           // it only takes after a published game, so its rules are not those of any box

	FirstLevel bot.Level
	Helps      []record.Help
	LittleHelp record.Help // goes with the preset for little ones
	// LeastSeats and MostSeats are 0 where the rules fix how many play.
	LeastSeats, MostSeats int
	// TakeTurnsToStart is set where no house rule says who starts: each rematch then starts one seat on.
	TakeTurnsToStart bool
	Option           *Option
	// Small names the preset that a newcomer is offered, where the printed game is a long one.
	Small record.Name
	// Armies names the presets whose armies can be set up ahead of a game.
	Armies []record.Name
}

// Motif is one picture of a lid. Its middle and its size are in shares of the lid's width.
type Motif struct {
	Look       widgets.Look
	X, Y, Size float32
}

// Option is something that players may choose to set up, and that is otherwise dealt.
type Option struct {
	Name string
	Icon assets.Picture
	Text words.Key
	// Taken reports whether it was chosen for a game that has begun.
	Taken func(game.Setup) bool
}
