package triumph

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// choices is what a player could do, the back-and-forth bar aside.
type choices struct {
	moves   []game.Move
	pickers []game.Square
}

func (c choices) none() bool { return len(c.moves)+len(c.pickers) == 0 }

func (s *state) choices(player game.Seat) choices {
	var c choices
	for from := range junior.Grid().Squares() {
		if piece := s.table.Board.At(from); !piece.BelongsTo(player) || piece.Species == junior.Rock {
			continue
		}
		if from.Row == junior.BackRow(player.Opponent()) {
			c.pickers = append(c.pickers, from)
		}
		for to := range junior.Grid().Neighbours(from) {
			if !s.table.Board.At(to).BelongsTo(player) {
				c.moves = append(c.moves, game.Move{From: from, To: to})
			}
		}
	}
	return c
}

func (s *state) legal(player game.Seat) choices {
	c := s.choices(player)
	c.moves = slices.DeleteFunc(c.moves, func(move game.Move) bool { return s.barred(player, move) })
	return c
}

// beginTurn hands the turn to the first player who can act, or ends the game.
func (s *state) beginTurn(player game.Seat) []game.Event {
	var skips []game.Event
	for ; !s.status.Over(); player = player.Opponent() {
		stuck := s.choices(player).none()
		switch {
		case stuck && s.choices(player.Opponent()).none():
			s.status = s.status.Ended(game.Nobody, ReasonBothStuck)
		case stuck && s.rules.Stuck == Lose:
			s.status = s.status.Ended(player.Opponent(), ReasonStuck)
		case s.rules.QuietLimit > 0 && s.quiet >= s.rules.QuietLimit:
			s.status = s.status.Ended(game.Nobody, ReasonQuietLimit)
		case s.legal(player).none():
			s.steps[player] = latestSteps{}
			s.quiet++
			s.status.Turns++
			skips = append(skips, Skipped{Side: player})
		default:
			s.status.Turn = player
			return skips
		}
	}
	return skips
}
