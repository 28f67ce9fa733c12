package skirmish

import (
	"iter"

	"dinotable/game"
	"dinotable/internal/march"
)

// Plane holds something for each square of any board.
type Plane[T any] [march.Widest][march.Widest]T

// At returns what a square holds.
func (p *Plane[T]) At(s game.Square) T { return p[s.Row][s.Col] }

// Put replaces what a square holds.
func (p *Plane[T]) Put(s game.Square, value T) { p[s.Row][s.Col] = value }

// Swap exchanges what two squares hold.
func (p *Plane[T]) Swap(one, other game.Square) {
	p[one.Row][one.Col], p[other.Row][other.Col] = p.At(other), p.At(one)
}

// Ground is what a square is made of.
type Ground uint8

// The grounds. Those from Grass on are open country.
const (
	Outside Ground = iota
	Water
	Ring // the eight squares round the tower, which are one space
	Tower
	Grass
	Forest
	Hills
	Marsh
	Desert
)

func (g Ground) String() string {
	return [...]string{"outside", "water", "ring", "tower", "grass", "forest", "hills", "marsh", "desert"}[g]
}

// Open reports whether runs, shots and flights can cross the ground, and end there.
func (g Ground) Open() bool { return g >= Grass }

// Land is a board with nothing on it. Everybody knows all of it.
type Land struct {
	game.Grid
	Grounds Plane[Ground]
	Keep    game.Square // the tower's square, if there is a castle
}

// NewLand makes each square of a grid of some ground.
func NewLand(grid game.Grid, ground func(game.Square) Ground) Land {
	land := Land{Grid: grid}
	for at := range grid.Squares() {
		if land.Grounds.Put(at, ground(at)); ground(at) == Tower {
			land.Keep = at
		}
	}
	return land
}

// Ground is Outside for a square beyond the grid.
func (l *Land) Ground(at game.Square) Ground {
	if !l.Contains(at) {
		return Outside
	}
	return l.Grounds.At(at)
}

// Gate is the square that stands for the whole ring.
func (l *Land) Gate() game.Square { return l.Keep.Plus(game.Square{Row: -1}) }

// Space is where a piece that goes to a square is kept.
func (l *Land) Space(at game.Square) game.Square {
	if l.Ground(at) == Ring {
		return l.Gate()
	}
	return at
}

// Holds reports whether a piece can be kept on a square.
func (l *Land) Holds(at game.Square) bool { return l.Ground(at) > Water && l.Space(at) == at }

// ringExits are the offsets from the tower of the spaces that adjoin the ring.
var ringExits = []game.Square{
	{}, {Col: -1, Row: -2}, {Row: -2}, {Col: 1, Row: -2}, {Col: -1, Row: 2}, {Row: 2}, {Col: 1, Row: 2},
	{Col: -2, Row: -1}, {Col: -2}, {Col: -2, Row: 1}, {Col: 2, Row: -1}, {Col: 2}, {Col: 2, Row: 1},
}

var directions = game.Directions()

// Steps visits the spaces that adjoin one.
func (l *Land) Steps(from game.Square) iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		offsets := directions[:]
		switch l.Ground(from) {
		case Ring:
			from, offsets = l.Keep, ringExits
		case Tower: // any side leads to the same space
			offsets = offsets[:1]
		}
		for _, offset := range offsets {
			if to := from.Plus(offset); l.Ground(to) > Water && !yield(l.Space(to)) {
				return
			}
		}
	}
}

// Adjoins reports whether a move is a single step.
func (l *Land) Adjoins(move game.Move) bool {
	for to := range l.Steps(move.From) {
		if to == move.To {
			return true
		}
	}
	return false
}

// Name spells a space as actions do: "e4", "ring" or "tower".
func (l *Land) Name(at game.Square) string {
	if ground := l.Ground(at); ground == Ring || ground == Tower {
		return ground.String()
	}
	return at.String()
}

// ParseSpace reads what Name writes. Its errors are *game.Refusal.
func (l *Land) ParseSpace(word string) (game.Square, error) {
	for _, at := range [...]game.Square{l.Keep, l.Gate()} {
		if l.Ground(l.Keep) == Tower && word == l.Name(at) {
			return at, nil
		}
	}
	at, err := l.ParseSquare(word)
	switch ground := l.Ground(at); {
	case err != nil:
		return at, err
	case ground == Outside:
		return at, game.RuleNotation.Refuse("%v is not on the board.", at)
	case ground == Ring || ground == Tower:
		return at, game.RuleNotation.Refuse("%v is in the castle. Write %q for it.", at, ground)
	}
	return at, nil
}
