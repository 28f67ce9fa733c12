package policy

import "dinotable/game/internal/neural"

// Training keeps parts of each sheet until a game's result is known.

// excerpt begins a copy with the position, and room for so many more inputs.
func (s *Sheet) excerpt(room int) (only Sheet) {
	only.Inputs = make(neural.Inputs, 0, len(s.Of(s.Position))+room)
	only.Position = only.quote(s, s.Position)
	return only
}

func (s *Sheet) quote(from *Sheet, part Part) Part {
	last := int32(len(s.Inputs))
	s.Inputs = append(s.Inputs, from.Of(part)...)
	return s.close(&last)
}

// Only copies the part of a sheet that is about some of its moves, given in order.
func (s *Sheet) Only(moves []int) Sheet {
	only, mover := s.excerpt(len(s.Inputs)*len(moves)/len(s.Moves)), Part{}
	for i, move := range moves {
		if i == 0 || s.Moves[move].Mover != s.Moves[moves[i-1]].Mover {
			mover = only.quote(s, s.Moves[move].Mover)
		}
		only.Moves = append(only.Moves, Line{mover, only.quote(s, s.Moves[move].Move)})
	}
	return only
}

// Soldiers copies a line for each soldier who may move. Of the moves it keeps one, or at -1 none.
func (s *Sheet) Soldiers(kept int) Sheet {
	only := s.excerpt(len(s.Inputs) / 2)
	for i, line := range s.Moves {
		if i == 0 || line.Mover != s.Moves[i-1].Mover {
			only.Moves = append(only.Moves, Line{Mover: only.quote(s, line.Mover)})
		}
		if i == kept {
			only.Moves[len(only.Moves)-1].Move = only.quote(s, line.Move)
		}
	}
	return only
}
