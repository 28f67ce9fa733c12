// Package offshoot owns what the editions of Electronic, Four and Legends share: the table, the setup
// screen, the editor's draft and the sheets. Each brings a Flavour, and its own box, rules pages and tips.
package offshoot

import (
	"embed"
	"time"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

//go:embed words
var files embed.FS

func init() { words.Include(files) }

// Flavour is how one offshoot looks, and what is new on its table.
type Flavour interface {
	Cast
	Style() Style
	// Charm is what the piece on a square wears besides its power. It may be nil.
	Charm(Scene, skirmish.Piece, game.Square) widgets.Look
	// Token is what a square's mines or flags look like, or nil if they are not to be drawn.
	Token(Scene, game.Square) widgets.Look
	// Says adds to a square's name what the room may hear of it.
	Says(Scene, game.Square) string
	// Progress pictures what a seat has besides its pieces.
	Progress(Scene, game.Seat) []widgets.Look
	// Notes explains what is new, beside the board.
	Notes(words.Language, game.View, settings.Numbering) []Note
	// Turn says, from what is public, what the player on turn can do besides moving.
	Turn(Scene) Turn
	// Cues animates the game's own events, and whatever follows a move.
	Cues(before, after Scene, event game.Event) []table.Cue
	// Direct changes what is special about a battle, and returns its cues.
	Direct(Scene, table.Battle, skirmish.Fought) []table.Cue
	// SitOut lists the ranks that each step of a head start sends off, in a game of two.
	SitOut() [][]skirmish.Rank
	// WhyOver words the game's own endings, and is empty for those of classic Stratego.
	WhyOver(game.Status) words.Key
	// Faults pictures the game's own refusals.
	Faults(mover game.Seat, numbering settings.Numbering) guide.Faults
}

// Style is a table's pictures and colours.
type Style struct {
	Scenery, Stage assets.Picture
	Ground, Rim    theme.Colour
	Ink            theme.Colour // on the rim
	Margin         float32      // the share of a square that shows on each side of a piece, if more than a line
	// Mark is painted on one square for each seat. It may be empty.
	Mark   assets.Picture
	Marked [skirmish.MostSeats]game.Square
}

// Note is one thing that is new in a game, in a picture and a sentence.
type Note struct {
	Look  widgets.Look
	Text  string
	About skirmish.Power // of the pieces that it explains, if any
}

// Turn is what the player on turn can do besides an ordinary move.
type Turn struct {
	Tools []Tool
	// Only is the one piece that may move, and Prompt then says why.
	Only   *game.Square
	Prompt words.Key
}

// Tool is a button that changes what the next presses do, or that acts at once if its verb needs no more.
type Tool struct {
	Verb skirmish.Verb
	Icon assets.Picture
	// Fits says, without knowing any piece, whether it could go from one of the player's pieces to another piece. Of a
	// verb that is not aimed it is nil.
	Fits func(game.Move) bool
	Off  bool // everybody can see that it cannot be used now
}

// Room is the part of an edition that is alike in the offshoots.
type Room struct {
	Flavour Flavour
}

func setupOf(setup game.Setup) skirmish.Setup { return setup.(skirmish.Setup) }

// ViewOf is the part of a view that every offshoot has.
func ViewOf(view game.View) *skirmish.View { return new(view.(skirmish.Viewer).Common()) }

// NewTable returns a table with nothing in hand.
func (r Room) NewTable() table.Table { return &board{flavour: r.Flavour} }

// Team is a seat's colours.
func (Room) Team(seat game.Seat) theme.Team { return regiment.Team(seat) }

// Side is a seat's colour, in words.
func (Room) Side(seat game.Seat) words.Noun { return words.NounIn("side", skirmish.Colours()[seat]) }

// Secretive is always true: each side knows its own pieces.
func (Room) Secretive(game.Setup) bool { return true }

// OffersDraw is true of the action that needs everybody's yes.
func (Room) OffersDraw(action game.Action) bool { return action == game.Action(skirmish.Draw) }

// IsBattle is true of a fight.
func (Room) IsBattle(event game.Event) bool {
	_, fought := event.(skirmish.Fought)
	return fought
}

// Reveals is false only of a move by a piece that stays hidden.
func (Room) Reveals(event game.Event) bool {
	moved, quiet := event.(skirmish.Moved)
	return !quiet || moved.Piece.Seen && moved.From.Distance(moved.To) > 1
}

// Deal writes out what the seed deals, so that a file shows it.
func (Room) Deal(setup game.Setup, seed game.Seed) game.Setup {
	opening, err := skirmish.Opening(setup, seed)
	if err != nil {
		return setup
	}
	return setupOf(setup).Staged(&opening.Field, opening.Turn)
}

// Strict is never true: there are always undo and hints.
func (Room) Strict(game.Setup) bool { return false }

// TimeLimit is none.
func (Room) TimeLimit(game.Setup) (each, free time.Duration, timeUp game.Action) { return 0, 0, "" }

// Next suggests nothing.
func (Room) Next(game.Setup) edition.Suggestion { return edition.Suggestion{} }

// Extra is zero: the house rules are only keys.
func (Room) Extra(game.Setup) guide.Extra { return guide.Extra{} }

// Formations is nil: there are no named setups.
func (Room) Formations() *formation.Format { return nil }

// Puzzles is zero: there are none.
func (Room) Puzzles() puzzle.Maker { return puzzle.Maker{} }

// DrawPuzzle draws nothing.
func (Room) DrawPuzzle(_ *sheet.Page, _ sheet.Subject, at widgets.Rect) widgets.Rect { return at }
