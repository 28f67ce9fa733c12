package skirmish

import (
	"slices"

	"dinotable/game"
)

// Range is how far off a Cannon's target stands.
const Range = 3

var diagonals = [4]game.Square{{Col: 1, Row: 1}, {Col: 1, Row: -1}, {Col: -1, Row: -1}, {Col: -1, Row: 1}}

// Reach appends each space that the piece on a square could go to or attack, if it had a power.
func (f *Field) Reach(reach []game.Square, from game.Square, power Power) []game.Square {
	w := walk{Field: f, side: f.Board.At(from).Side, reach: reach, first: len(reach)}
	for to := range f.Steps(from) {
		if power != Fire || f.Board.At(to).Empty() {
			w.add(to)
		}
	}
	if !f.Ground(from).Open() { // the castle is left by a single step
		return w.reach
	}
	for i, step := range directions {
		switch next := from.Plus(step); power {
		case Charge:
			if w.clear(next) {
				w.run(next, step)
			}
		case Slash:
			w.run(from, diagonals[i])
		case Quick:
			w.stepOn(next)
		case Fly:
			w.fly(next, step)
		case Fire:
			w.fire(next, step)
		}
	}
	return w.reach
}

// walk gathers one piece's reach.
type walk struct {
	*Field
	side  game.Seat
	reach []game.Square
	first int
}

func (w *walk) clear(at game.Square) bool { return w.Ground(at).Open() && w.Board.At(at).Empty() }

func (w *walk) add(to game.Square) {
	if piece := w.Board.At(to); piece.Empty() || w.Hostile(w.side, piece) {
		w.reach = append(w.reach, to)
	}
}

func (w *walk) run(from, step game.Square) {
	for to := from.Plus(step); w.Ground(to).Open(); to = to.Plus(step) {
		if w.add(to); !w.clear(to) {
			return
		}
	}
}

func (w *walk) stepOn(between game.Square) {
	if !w.clear(between) {
		return
	}
	for _, step := range directions {
		if to := between.Plus(step); w.Ground(to).Open() && !slices.Contains(w.reach[w.first:], to) {
			w.add(to)
		}
	}
}

func (w *walk) fly(first, step game.Square) {
	to := first
	for w.Ground(to).Open() && !w.clear(to) {
		to = to.Plus(step)
	}
	if to != first && w.clear(to) {
		w.add(to)
	}
}

func (w *walk) fire(to, step game.Square) {
	for range Range - 1 {
		if !w.clear(to) {
			return
		}
		to = to.Plus(step)
	}
	if w.Ground(to).Open() && !w.clear(to) {
		w.add(to)
	}
}
