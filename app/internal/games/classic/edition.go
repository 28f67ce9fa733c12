// Package classic is the edition.
package classic

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/theme"
)

// Edition is the game as the app offers it.
type Edition struct{}

func (Edition) Kind() game.Kind                                  { return game.Classic }
func (Edition) Team(seat game.Seat) theme.Team                   { return look.Team(game.Classic, seat) }
func (Edition) Side(seat game.Seat) words.Noun                   { return words.Side(game.Classic, seat) }
func (Edition) NewTable() table.Table                            { return &Classic{} }
func (Edition) Deal(setup game.Setup, seed game.Seed) game.Setup { return deal.Armies(setup, seed) }
func (Edition) Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []guide.Topic {
	return guide.Topics(w, setup, numbering)
}
