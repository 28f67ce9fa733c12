package editor

import (
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/widgets"
)

// sides are the seats of a game for two.
var sides = [2]game.Seat{0, 1}

// place names a square, a volcano or a space, as table.Place does.
type place = widgets.SpotName

// draft is one game's position while it is being staged. It never changes, so
// Undo only has to keep the old ones.
type draft interface {
	// rules is the house rules as the teacher chose them.
	rules() game.Setup
	position() game.Position
	// setup is the position, under rules widened as far as it needs.
	setup() game.Setup
	// view shows everything, even of a position that does not begin.
	view() game.View
	turn() game.Seat
	// at is the look of what can be moved from a place, or nil.
	at(place, settings.Numbering) widgets.Look

	withTurn(game.Seat) draft
	move(from, to place) edit
	erase(place) edit
	cleared() edit

	// kits lists the things that can be put on the table.
	kits(settings.Numbering) []kit
	drawPalette(*palette)

	// warnings lists what is odd about a position that begins with a status.
	warnings(opening game.Status) []sentence
	// obstacle explains a refusal by the rules better than they do, or is nil.
	obstacle() sentence
}

// edit is a changed draft, or none if the change cannot be made.
type edit struct {
	draft draft
	note  sentence // why not, or what else had to change
}

func refuse(key words.Key, args ...words.Arg) edit { return edit{note: message(key, args...)} }

// tool puts one thing on the places that are pressed.
type tool struct {
	name widgets.SpotName
	look widgets.Look
	says sentence // what to do with it
	use  func(place) edit
}

// kit is some tools under a heading, which may be nil.
type kit struct {
	heading sentence
	tools   []tool
}

// newDraft deals a game, and lays over it as much of a position as the rules can hold.
func newDraft(rules game.Setup, from game.Position, seed game.Seed) draft {
	rules = record.RulesOnly(rules)
	opening, err := deal.Armies(rules, seed).Begin(seed)
	if err != nil {
		panic("the editor was given rules that cannot be played: " + err.Error())
	}
	dealt := opening.Position()
	switch rules := rules.(type) {
	case *classic.Setup:
		return classicDraft{house: rules.Rules}.with(dealt).with(from)
	case *magajaja.Setup:
		return magajajaDraft{house: rules.Rules, chart: rules.Map}.with(dealt).with(from)
	default:
		return juniorDraft{house: rules}.with(dealt).with(from)
	}
}

// squareOf finds the square that a place names, if it is one.
func squareOf(grid game.Grid, name place) (game.Square, bool) {
	at, err := grid.ParseSquare(string(name))
	return at, err == nil
}
