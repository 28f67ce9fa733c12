package corpus

import (
	"math"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/match"
)

// Surprise adds up the log loss of some beliefs, and that of merely counting the ranks that are left.
type Surprise struct {
	Believed, Counted float64
	Pieces            int
}

// Add scores both seats' beliefs about every hidden piece at every tenth move of a game.
func (s *Surprise) Add(played *match.Match, believe func(game.Knowledge) map[game.Square]habit.Odds) {
	const every = 10
	for moment := 0; moment < played.Played(); moment += every {
		truth, _ := played.ViewAt(moment, game.Referee).(classic.View)
		for _, seat := range []game.Seat{classic.Red, classic.Blue} {
			beliefs := believe(played.KnowledgeAt(moment, seat))
			var hidden, soldiers float64
			var left [classic.Unknown]float64
			for at := range beliefs {
				rank := truth.Board.At(at).Rank
				if left[rank], hidden = left[rank]+1, hidden+1; rank.Soldier() {
					soldiers++
				}
			}
			for at, odds := range beliefs {
				piece, among := truth.Board.At(at), hidden
				if piece.Moved {
					among = soldiers
				}
				s.Believed -= math.Log(float64(odds[piece.Rank]))
				s.Counted -= math.Log(left[piece.Rank] / among)
				s.Pieces++
			}
		}
	}
}

// Gain is the share by which the beliefs' loss is below that of counting.
func (s *Surprise) Gain() float64 { return 1 - s.Believed/s.Counted }
