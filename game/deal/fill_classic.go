package deal

import (
	"math"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/internal/weakness"
)

// FillClassic places what is missing of a side's army, and moves nothing that
// stands on its four rows. The result can begin a game if any result could.
// What stands there must be part of the army.
func FillClassic(board *classic.Board, side game.Seat, army classic.Army, chance *game.Chance) {
	const tries = 8
	begun := filler{dealer: dealer{army: army, left: army, chance: chance}}
	for _, at := range classic.Home(side) {
		square := game.Square{Col: at.Col, Row: int8(classic.Depth(side, at))}
		if rank := board.At(at).Rank; rank == classic.None {
			begun.free = append(begun.free, square)
		} else {
			begun.camp[square.Row][square.Col] = rank
			begun.left[rank]--
		}
	}
	if len(begun.free) == 0 {
		return
	}
	best, least := begun, math.MaxInt
	for try := 0; try < tries && least > 0; try++ {
		attempt := begun
		attempt.fill()
		if faults := attempt.faults(); faults < least {
			best, least = attempt, faults
		}
	}
	best.makeAWayOut()
	best.improve(best.free, best.faults, chance)
	best.pitch(board, side)
}

// filler is a dealer who may touch only some squares.
type filler struct {
	dealer
	free []game.Square
}

func (f *filler) fill() {
	if f.left[classic.Flag] > 0 {
		f.place(classic.Flag, f.flagSquares())
	}
	flag := f.find(classic.Flag)
	if weakness.CanSeal(f.army) || f.chance.Below(100) < habit.Percent {
		f.surround(flag, classic.Bomb)
	}
	f.placeTheRest(f.free)
	if f.army == classic.FullArmy() {
		f.mend(flag, f.free, f.chance)
	}
}

// flagSquares lists the free squares on which the Flag can best be sealed.
func (f *filler) flagSquares() (best []game.Square) {
	if !weakness.CanSeal(f.army) {
		return f.free
	}
	least := math.MaxInt
	for _, at := range f.free {
		gaps := f.unsealed(at) - min(f.beside(at, classic.None), f.left[classic.Bomb])
		switch risk := gaps*campRows + int(at.Row); {
		case risk < least:
			best, least = []game.Square{at}, risk
		case risk == least:
			best = append(best, at)
		}
	}
	return best
}

// makeAWayOut gives a boxed-in army a first move. That takes a soldier at the
// mouth of a lane or beside an empty square, so it tries each such place.
func (f *filler) makeAWayOut() {
	if !f.board().BoxedIn(classic.Red) {
		return
	}
	boxed := f.camp
	for post := range campGrid.Squares() {
		for gap := range campGrid.Neighbours(post) {
			f.bring(gap, func(rank classic.Rank) bool { return rank == classic.None })
			f.bring(post, classic.Rank.Soldier)
			if !f.board().BoxedIn(classic.Red) {
				return
			}
			f.camp = boxed
		}
	}
}

// bring swaps something that fits onto a square, if both are free to move.
func (f *filler) bring(to game.Square, fits func(classic.Rank) bool) {
	from := slices.IndexFunc(f.free, func(at game.Square) bool { return fits(f.at(at)) })
	if from >= 0 && slices.Contains(f.free, to) && !fits(f.at(to)) {
		f.swap(f.free[from], to)
	}
}

// faults weighs what a player would be warned of, and after that the gaps in the Flag's seal.
func (f *filler) faults() int {
	faults := weigh(weakness.Classic(f.board(), classic.Red, f.army))
	if weakness.CanSeal(f.army) {
		faults += f.unsealed(f.find(classic.Flag))
	}
	return faults
}

// weigh makes one weakness count more than any number of squares, and an illegal one more than all others.
func weigh(weaknesses []weakness.Weakness) (weight int) {
	const each, illegal = 100, 10_000
	for _, w := range weaknesses {
		if weight += each + len(w.Squares); w.Kind.Illegal() {
			weight += illegal
		}
	}
	return weight
}

// unsealed counts the sides of a square that an enemy could come from without meeting a Bomb.
func (c *camp) unsealed(at game.Square) (sides int) {
	for next := range classic.Grid().Neighbours(at) {
		if !classic.Lake(next) && c.at(next) != classic.Bomb {
			sides++
		}
	}
	return sides
}

func (c *camp) beside(at game.Square, rank classic.Rank) (count int) {
	for next := range campGrid.Neighbours(at) {
		if c.at(next) == rank {
			count++
		}
	}
	return count
}

// find is the square of a rank that is in the camp.
func (c *camp) find(rank classic.Rank) game.Square {
	home := classic.Home(classic.Red)
	return home[slices.IndexFunc(home, func(at game.Square) bool { return c.at(at) == rank })]
}

func (c *camp) board() *classic.Board {
	var board classic.Board
	c.pitch(&board, classic.Red)
	return &board
}
