package bot

import (
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// recallPercent is how often the easy level remembers a piece that it has seen.
const recallPercent = 75

// easyTriumph runs for the eggs, fights what it thinks it can beat, and turns
// on a dinosaur that nears its own eggs.
func easyTriumph(view triumph.View, chance *game.Chance) game.Action {
	enemy := view.Seat.Opponent()
	if len(view.Pickers) > 0 {
		return triumph.Pick(game.Pick(chance, view.Pickers), game.Pick(chance, view.Eggs[enemy].Remaining()))
	}
	rowsToGo := func(side game.Seat, at game.Square) int {
		return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(side.Opponent())})
	}
	move, _ := favourite(chance, view.Moves, 12, func(move game.Move) int {
		score := 0
		if ahead := rowsToGo(view.Seat, move.To); ahead < rowsToGo(view.Seat, move.From) {
			score += 16 - ahead
		} else if move.From.Row != move.To.Row {
			score -= 8
		}
		attacker, defender := view.Board.At(move.From).Species, view.Board.At(move.To).Species
		if defender == junior.None {
			return score
		}
		if rowsToGo(enemy, move.To) <= 1 {
			score += 30
		}
		if defender == junior.Unknown || chance.Below(100) >= recallPercent {
			return score + 3*int(attacker) - 6
		}
		return score + map[game.Outcome]int{game.AttackerWins: 30, game.DefenderWins: -60}[view.Rules.Fight(attacker, defender)]
	})
	return move.Action()
}
