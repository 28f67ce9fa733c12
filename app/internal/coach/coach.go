// Package coach owns the tips with which a first game teaches itself: each rule is
// shown once, where a player first meets it.
package coach

import (
	"dinotable/app/internal/family"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Game is a game that teaches itself.
type Game interface {
	// Tips lists the rules that a moment shows, in the order of telling, whether or not they are new.
	Tips(Moment) []Tip
}

// Moment is a table at rest. It holds only what is public, since a tip is for the whole room.
type Moment struct {
	View game.View
	// Events is what has just happened.
	Events []game.Event
	// Acting is the seat of the person who is to act, or Nobody.
	Acting    game.Seat
	Numbering settings.Numbering
}

// Tip is one rule, in a picture and a line.
type Tip struct {
	Name    family.Tip
	Picture guide.Strip
	Args    []words.Arg // of its line, whose key is tip.GAME.NAME
	// Places is where on the table the rule shows: spots, or table.Places.
	Places []widgets.SpotName
}

// Line is what the narrator says.
func (t Tip) Line(w words.Language, of game.Kind) string {
	return w.Say(words.Key("tip."+string(of)+"."+string(t.Name)), t.Args...)
}

// Squares names places on a board.
func Squares(squares ...game.Square) (places []widgets.SpotName) {
	for _, at := range squares {
		places = append(places, widgets.SpotName(at.String()))
	}
	return places
}
