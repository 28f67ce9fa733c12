package think

import "dinotable/internal/roster"

// Rung is a step of a game's ladder, with the temper that the game's player has there.
type Rung[T any] struct {
	Rating int
	Style  roster.Style
	Named  roster.Level
	Temper T
}

// Rungs is a game's ladder, weakest first.
type Rungs[T any] []Rung[T]

// Ladder leaves the tempers out.
func (rs Rungs[T]) Ladder() roster.Ladder {
	ladder := make(roster.Ladder, len(rs))
	for i, r := range rs {
		ladder[i] = roster.Rung{Style: r.Style, Rating: r.Rating, Named: r.Named}
	}
	return ladder
}

// Of finds a level's rung.
func (rs Rungs[T]) Of(level roster.Level) Rung[T] { return rs[rs.Ladder().Index(level)] }
