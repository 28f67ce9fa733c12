// Package table owns what the games' tables share: what a table is handed and
// must do, and the boards, moves and battles that they are made of.
package table

import (
	"time"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Game is what the screens that show a table need of an edition.
type Game interface {
	seating.Sides
	// NewTable returns a table with nothing in hand.
	NewTable() Table
	// Secretive reports whether players have something to hide from each other all through a game.
	Secretive(game.Setup) bool
	Traits() Traits
}

// Traits is where the screens round a table differ from game to game.
type Traits struct {
	Long     bool // it has hundreds of turns, so only the first are spoken and pointed at
	Lettered bool // its board has the names of its places on the rim
	Tune     sound.Tune
	Finale   Finale
	// Guess tells what the computer makes of each hidden piece. It may be nil.
	Guess func(game.Knowledge, settings.Numbering) map[widgets.SpotName]Guesses
}

// Finale is what a game brings to the scene at its end.
type Finale struct {
	Scenery     assets.Picture
	Prize, Gift assets.Picture   // for the winner, and for everybody else
	Cast        []assets.Picture // they dance; the last are left out where there is no room
	KindWord    words.Key        // goes with the gift; its {{.Name}} may be several players
}

// Guesses is what a piece may be, the likeliest first.
type Guesses struct {
	Owner game.Seat
	Odds  []Guess
}

// Guess is one thing that a piece may be.
type Guess struct {
	Noun   words.Noun
	Badge  string
	Chance float32
}

// Table draws one game. It is only ever handed what the screen may show.
type Table interface {
	// Draw lays out the table and, while a person may act, its spots.
	Draw(*widgets.Frame, Moment)
	// Prompt says what the person on turn is to do.
	Prompt(Moment) string
	// Cues turns the events between two moments into an animation.
	Cues(before, after Moment, events []game.Event) []Cue
	// WhyOver says why the game is over, in a message whose {{.Name}} is whoever lost.
	WhyOver(game.Status) words.Key
	// Presses lists the spots that a person presses to choose an action.
	Presses(game.Action) []widgets.SpotName
	// Trace lists the places that a seat's action passes through.
	Trace(game.Seat, game.Action) []widgets.SpotName
	// Describe puts a tidy action briefly, and without its secrets.
	Describe(words.Language, game.Action) string
	// Faults pictures each refusal that a seat can meet.
	Faults(mover game.Seat, numbering settings.Numbering) guide.Faults
	// Secret reports, from the public view, whether seats now have something
	// that the screen must keep from the others.
	Secret(public game.View) bool
	// Places lists where things can stand: every square, space and volcano.
	Places(*widgets.Frame, Moment) []Place
	// Standing gives each seat's material or score, from the public view.
	Standing(public game.View) []int
	// Reset drops a half-made choice.
	Reset()
}

// Place is a square ("e4"), a space ("space 12") or a volcano ("orange egg 2").
type Place struct {
	Name widgets.SpotName
	Area widgets.Rect
	// Labels are the coordinates to write beside it for a class.
	Labels []Coordinate
}

// Coordinate is a letter or a number, and where it goes.
type Coordinate struct {
	Text string
	At   widgets.Point
}

// Moment is what a table may show and do.
type Moment struct {
	View     game.View
	Status   game.Status
	Viewer   game.Seat
	Players  []seating.Player
	Settings settings.Settings
	Privacy  record.Privacy
	// Played counts the actions so far. Past gives the public events of one of them, counted from 1. It may be nil.
	Played int
	Past   func(action int) []game.Event
	// TimeLeft has each seat's time, and is nil with no clock.
	TimeLeft []time.Duration
	// Pencilled is the viewer's own guesses.
	Pencilled []game.Guess
	// Alone is true where the voice can be overheard by nobody that the viewer has secrets from.
	Alone bool
	// Reviewing shows all that the view holds, even what the table would hide again.
	Reviewing bool
	// Studying is true outside a real game, where nobody resigns.
	Studying bool

	// Own is the view of the seat on turn, if the screen may show its secrets.
	Own game.View
	// Input is nil unless a person may act now.
	Input Input
	// Peeks returns a seat's Peek button, if it has one. It may be nil.
	Peeks func(game.Seat) (widgets.Button, bool)

	moods map[game.Seat]assets.Mood
}

// Input is how a table reports what the person on turn does.
type Input interface {
	Act(game.Action)
	// Decide acts on a choice that needs the seat's own view, which is not for
	// drawing. A choice that finds no action is refused without a reason.
	Decide(func(own game.View) (game.Action, bool))
	// Pencil keeps a guess for the seat on turn. One with no rank rubs out the guess on its piece.
	Pencil(game.Guess)
	Feedback
}

// Feedback is how a table answers a press that is not yet an action.
type Feedback interface {
	// Refuse explains, in the language in use, a click that makes no action at all.
	Refuse(rule game.Rule, message string)
	Play(sound.Effect)
	Ask(widgets.Dialog)
}

// Peek returns a seat's Peek button, if it has one.
func (m Moment) Peek(seat game.Seat) (widgets.Button, bool) {
	if m.Peeks == nil {
		return widgets.Button{}, false
	}
	return m.Peeks(seat)
}

// Say words a message in the language in use.
func (m Moment) Say(key words.Key, args ...words.Arg) string {
	return m.Settings.Words.Say(key, args...)
}

// SayToMover words a message whose {{.Name}} is the player on turn.
func (m Moment) SayToMover(key words.Key, args ...words.Arg) string {
	return m.Say(key, append(args, m.Players[m.Status.Turn].Named())...)
}

// Recalls reports whether the screen helps someone other than a piece's owner
// to remember it.
func (m Moment) Recalls(owner game.Seat) bool {
	for seat, other := range m.Players {
		if game.Seat(seat) != owner && other.Person() && other.Help != "" && other.Help != record.NoHelp {
			return true
		}
	}
	return false
}

// MayName reports whether the voice may tell the room what a piece is. One that was seen, and that
// the screen has hidden again, is for the others to remember.
func (m Moment) MayName(owner game.Seat, seen bool) bool { return m.Alone || seen && m.Recalls(owner) }

// Cue is one beat of an animation.
type Cue struct {
	Length time.Duration
	// Draw draws the whole table at a time from 0 to 1, and depends on nothing else.
	Draw    func(f *widgets.Frame, t float32)
	Caption string
	Topic   game.Rule // what a lesson would call this, if it may prompt a "Why?"
	Quiet   bool      // the caption is not spoken
	Hasty   bool      // the next cue does not wait for the narrator
	Sound   sound.Effect
	Voice   sound.Effect // a character's, heard with the Sound
	// Question is the battle whose pieces this cue has just shown, for a lesson to pause on.
	Question *Battle
	// Still is the time whose picture stands for the cue under reduced motion.
	// A cue with none tells nothing new, and is left out there.
	Still float32
	// Story is how well that picture would do in the story of the game.
	Story Story
	// Closeup is the part of that picture that matters. Unset, all of it does.
	Closeup func(*widgets.Frame) widgets.Rect
}

// Story ranks the moments of a game. Most are not worth a picture.
type Story uint8

// The ranks.
const (
	Everyday  Story = iota + 1 // it happens many times in a game
	Notable                    // it happens a few times
	Memorable                  // a child would tell of it
)

// Millis is a cue's length.
func Millis(n int) time.Duration { return time.Duration(n) * time.Millisecond }

// Discreet is a Table whose Describe leaves out a part of some actions, which only the mover may know.
type Discreet interface {
	// DescribeOwn leaves out nothing.
	DescribeOwn(words.Language, game.Action) string
}

// DescribeOwn puts an action briefly for the seat that takes it.
func DescribeOwn(on Table, w words.Language, action game.Action) string {
	if discreet, is := on.(Discreet); is {
		return discreet.DescribeOwn(w, action)
	}
	return on.Describe(w, action)
}
