package table

import (
	"strings"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Describe puts a move, a square or a verb briefly. A verb's message may give its last word as {{.To}}.
func Describe(w words.Language, action game.Action) string {
	parts := action.Words()
	switch from, to, moves := strings.Cut(parts[0], "-"); {
	case moves:
		return w.Say("study.action.move", words.Text("From", from), words.Text("To", to))
	case square.MatchString(from):
		return from
	}
	return w.Say(words.Key("study.action.verb."+parts[0]), words.Text("To", parts[len(parts)-1]))
}

// WordEnding says who has won a game that is over, and why. The reason names the
// losers, who would take "the other side" for the winner.
func WordEnding(w words.Language, table Table, players []seating.Player, status game.Status) (verdict, why string) {
	var winners, losers []string
	for seat, player := range players {
		if status.Won(game.Seat(seat)) {
			winners = append(winners, player.Name)
		} else {
			losers = append(losers, player.Name)
		}
	}
	return verdictOf(w, winners), w.Say(table.WhyOver(status), words.Text("Name", w.And(losers)))
}

// verdictOf says who has won: nobody, one player or a team.
func verdictOf(w words.Language, winners []string) string {
	key := [...]words.Key{"table.end.draw", "table.end.wins", "table.end.win_together"}[min(len(winners), 2)]
	return w.Say(key, words.Text("Name", w.And(winners)))
}
