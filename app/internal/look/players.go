package look

import (
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
)

type sides game.Kind

func (s sides) Team(seat game.Seat) theme.Team { return Team(game.Kind(s), seat) }
func (s sides) Side(seat game.Seat) words.Noun { return words.Side(game.Kind(s), seat) }

// PlayersIn lists a game's players.
func PlayersIn(w words.Language, file *record.Record) []seating.Player {
	return seating.Players(sides(file.Setup.Kind()), w, file)
}
