package edition

import (
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Box is what the menus show and offer of a game.
type Box struct {
	Name   string // in a command's help, which is English
	Age    string
	Colour theme.Colour
	Icon   assets.Picture
	Lid    []Motif // the picture on its tile

	FirstLevel bot.Level
	Helps      []record.Help
	LittleHelp record.Help // goes with the preset for little ones
	// MostSeats is 0 where the rules fix how many play.
	MostSeats int
	// TakeTurnsToStart is set where no house rule says who starts: each rematch then starts one seat on.
	TakeTurnsToStart bool
	Option           *Option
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
