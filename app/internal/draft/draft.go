// Package draft owns what a game brings to the position editor: a position
// that may be odd or unfinished, the edits to it, and the parts of its palette.
package draft

import (
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Source is a game whose positions can be staged.
type Source interface {
	// NewDraft returns a bare table under house rules that can be played.
	NewDraft(rules game.Setup) Draft
}

// Place names a square or any other part of a table, as table.Place does.
type Place = widgets.SpotName

// Draft is one game's position while it is being staged. It never changes, so
// Undo only has to keep the old ones.
type Draft interface {
	Position() game.Position
	// Setup is the position, under the house rules widened as far as it needs.
	Setup() game.Setup
	// View shows everything, even of a position that does not begin.
	View() game.View
	Turn() game.Seat
	// At is the look of what can be moved from a place, or nil.
	At(Place, settings.Numbering) widgets.Look

	// With lays as much of a position over the draft as the rules can hold. It may be nil.
	With(game.Position) Draft
	WithTurn(game.Seat) Draft
	Move(from, to Place) Edit
	Erase(Place) Edit
	Cleared() Edit

	// Kits lists the things that can be put on the table.
	Kits(settings.Numbering) []Kit
	DrawPalette(*Palette)

	// Warnings lists what is odd about a position that begins with a status.
	Warnings(opening game.Status) []Sentence
	// Obstacle explains a refusal by the rules better than they do, or is nil.
	Obstacle() Sentence
}

// Edit is a changed draft, or none if the change cannot be made.
type Edit struct {
	Draft Draft
	Note  Sentence // why not, or what else had to change
}

// Refuse is the edit that cannot be made.
func Refuse(key words.Key, args ...words.Arg) Edit { return Edit{Note: Say(key, args...)} }

// Tool puts one thing on the places that are pressed.
type Tool struct {
	Name widgets.SpotName
	Look widgets.Look
	Says Sentence // what to do with it
	Use  func(Place) Edit
}

// The two tools that put nothing on the table.
const (
	MoveTool  widgets.SpotName = "move"
	EraseTool widgets.SpotName = "erase"
)

// Kit is some tools under a heading, which may be nil.
type Kit struct {
	Heading Sentence
	Tools   []Tool
}

// Sentence is worded when it is drawn or spoken, so that it follows a change of language.
type Sentence func(words.Language) string

// Say is the sentence of a message.
func Say(key words.Key, args ...words.Arg) Sentence {
	return func(w words.Language) string { return w.Say(key, args...) }
}
