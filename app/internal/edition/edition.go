// Package edition owns what a game must bring to the app. It knows no particular game.
package edition

import (
	"fmt"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Edition is one game as the app offers it. Each screen asks only for its own part.
type Edition interface {
	Kind() game.Kind
	seating.Sides
	// NewTable returns a table with nothing in hand.
	NewTable() table.Table
	// Deal lays out whatever a sensible player would not leave to chance.
	Deal(game.Setup, game.Seed) game.Setup
	// Topics explains the game under its house rules.
	Topics(words.Language, game.Setup, settings.Numbering) []guide.Topic
}

// List is the games on offer, from the easiest to the hardest.
type List []Edition

// Of finds a game's edition.
func (l List) Of(kind game.Kind) (Edition, error) {
	for _, offered := range l {
		if offered.Kind() == kind {
			return offered, nil
		}
	}
	return nil, fmt.Errorf("the game %.40q is not known", kind)
}
