package table

import (
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Outcome says who has won a game that is over, and why. The reason names the
// losers, who would take "the other side" for the winner.
func Outcome(w words.Language, table Table, players []seating.Player, status game.Status) (verdict, why string) {
	verdict = w.Say("table.end.draw")
	var losers []string
	for seat, player := range players {
		if game.Seat(seat) == status.Winner {
			verdict = w.Say("table.end.wins", player.Named())
		} else {
			losers = append(losers, player.Name)
		}
	}
	return verdict, w.Say(table.WhyOver(status), words.Text("Name", w.And(losers)))
}
