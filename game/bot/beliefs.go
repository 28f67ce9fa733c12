package bot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/classic"
)

// Odds gives the chance, from 0 to 1, that a hidden piece has each rank.
type Odds [classic.Unknown]float32

// Beliefs returns what the hard level makes of each piece that is hidden from
// a seat. It is empty in the other games.
func Beliefs(known game.Knowledge) map[game.Square]Odds {
	view, ok := known.View.(classic.View)
	if !ok {
		return nil
	}
	beliefs := map[game.Square]Odds{}
	for at, odds := range belief.Read(&view, known.Events).HiddenOdds() {
		beliefs[at] = Odds(odds)
	}
	return beliefs
}
