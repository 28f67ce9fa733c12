package classic

import (
	"slices"

	"dinotable/game"
)

// Twin reshuffles the ranks that a viewer has not seen, captured ones included.
func Twin(original game.State, viewer game.Seat, chance *game.Chance) game.State {
	twin := *original.(*state)
	for _, side := range []game.Seat{Red, Blue} {
		twin.lost[side] = slices.Clone(twin.lost[side])
		var hidden []*Piece
		for i := range twin.lost[side] {
			hidden = append(hidden, &twin.lost[side][i])
		}
		captured := slices.Clone(hidden)
		for at := range Grid().Squares() {
			hidden = append(hidden, &twin.board[at.Row][at.Col])
		}
		hidden = slices.DeleteFunc(hidden, func(p *Piece) bool { return !p.BelongsTo(side) || p.Seen || side == viewer })
		couldBe := func(p *Piece, rank Rank) bool {
			return rank.Soldier() || (!p.Moved && (rank != Flag || !slices.Contains(captured, p)))
		}
		for _, one := range hidden {
			if other := game.Pick(chance, hidden); couldBe(one, other.Rank) && couldBe(other, one.Rank) {
				one.Rank, other.Rank = other.Rank, one.Rank
			}
		}
	}
	return &twin
}
