package classic

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// census counts pieces by rank, and last those whose rank is Unknown.
type census [classic.Unknown + 1]int

func (c census) total() (sum int) {
	for _, count := range c {
		sum += count
	}
	return sum
}

func standing(view classic.View, side game.Seat) (pieces census) {
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); piece.BelongsTo(side) {
			pieces[piece.Rank]++
		}
	}
	return pieces
}

func fallen(view classic.View, side game.Seat) (pieces census) {
	for _, piece := range view.Lost[side] {
		pieces[piece.Rank]++
	}
	return pieces
}

// muster counts the pieces that a side began with, as far as the viewer knows them.
func muster(view classic.View, side game.Seat) census {
	pieces := standing(view, side)
	for rank, count := range fallen(view, side) {
		pieces[rank] += count
	}
	return pieces
}

// fielded is the army that a side began with: all of it, or what a handicap leaves against a whole one.
// A view does not say so, and it goes by the pieces. It finds none for another staged position.
func fielded(view classic.View, side game.Seat) (classic.Army, bool) {
	army, began := view.Rules.Army, muster(view, side)
	whole := len(army.Pieces())
	if began.total() == whole {
		return army, true
	}
	if muster(view, side.Opponent()).total() != whole {
		return classic.Army{}, false
	}
	for _, rung := range ladder(army) {
		if slices.ContainsFunc(rung, func(rank classic.Rank) bool { return began[rank] > 0 }) {
			break
		}
		if army = without(army, rung); began.total() == len(army.Pieces()) {
			return army, true
		}
	}
	return classic.Army{}, false
}

// remaining is what a side may have left: its army less the losses that the viewer has seen.
// A staged position can begin with any part of the army, so there it is what stands on the board.
func remaining(view classic.View, side game.Seat) (left census) {
	army, known := fielded(view, side)
	if !known {
		return standing(view, side)
	}
	lost := fallen(view, side)
	for rank, count := range army {
		left[rank] = count - lost[rank]
	}
	return left
}

// listedRanks is the army's ranks. Unknown, where it is needed, takes the place of
// the Flag, which a side has for as long as the game goes on.
func listedRanks(view classic.View) []classic.Rank {
	ranks := slices.DeleteFunc(classic.Ranks(), func(rank classic.Rank) bool { return rank != classic.Flag && view.Rules.Army[rank] == 0 })
	unknown := func(side game.Seat) bool { return remaining(view, side)[classic.Unknown] > 0 }
	if view.Rules.SilentDefense || slices.ContainsFunc(sides[:], unknown) {
		ranks[len(ranks)-1] = classic.Unknown
	}
	return ranks
}

// drawRoster shows what a side has left. While it may rescue, those who have fallen stand out instead.
func (s scene) drawRoster(f *widgets.Frame, l layout, side game.Seat) {
	left, gone := remaining(s.view, side), fallen(s.view, side)
	heading, rescuing := s.Say("classic.left", words.Count(standing(s.view, side).total())), s.view.Rescuing && s.view.Turn == side
	if rescuing {
		heading = s.Say("classic.lost")
	}
	if at := l.seats[side].heading; at.H > 0 {
		f.Text(heading, 17, at)
	}
	for _, rank := range l.ranks {
		entry := regiment.Tally{Piece: regiment.Listed(side, rank, s.Settings.Numbering), Left: left[rank], Gone: gone[rank], Faint: left[rank] == 0, Palette: f.Palette}
		if rescuing {
			entry.Faint = gone[rank] == 0 || !rank.Soldier()
		}
		f.Put(widgets.Sketched{Sketch: entry}, l.entry(side, rank))
	}
}
