package search

import (
	"math"

	"dinotable/game/bot/internal/classicbot/core"
)

// foresight remembers what has been worked out about single fights. Each is weighed again
// after every move of every line, though few moves change who stands around it.
type foresight struct {
	attacks [sightings]sighting[branches]
	threats [sightings]sighting[menace]
}

const sightings = 1 << 9

type sighting[T any] struct {
	key   uint64
	found T
}

// ends is how the seat's attack may end. It holds until the next call.
func (s *searcher) ends(move core.Move) *branches {
	key := s.surroundings(move)
	known := &s.foresight.attacks[key%sightings]
	if known.key != key {
		known.key = key
		s.foresee(move.From, move.To, &known.found)
	}
	return &known.found
}

// threat is what an enemy may expect of an attack on his neighbour.
func (s *searcher) threat(move core.Move) menace {
	key := s.surroundings(move)
	known := &s.foresight.threats[key%sightings]
	if known.key != key {
		known.key, known.found = key, s.menace(s.At(move.From), s.At(move.To), move.To, move.To)
	}
	return known.found
}

// surroundings is a hash of all that bears on an attack: the two pieces, and whoever stands beside the target.
func (p *position) surroundings(move core.Move) uint64 {
	const mixer = 0x9e3779b97f4a7c15
	key := uint64(move.From)<<40 | uint64(move.To)<<32
	if p.gates.Has(move.To) {
		key |= uint64(math.Float32bits(p.aim))
	}
	key += p.serial * mixer
	for _, at := range [...]core.Square{move.From, move.To, move.To + core.Steps[0], move.To + core.Steps[1], move.To + core.Steps[2], move.To + core.Steps[3]} {
		id := p.At(at)
		piece := &p.pieces[id]
		state := uint64(id)<<56 | uint64(piece.may)<<32 | uint64(math.Float32bits(piece.presence))
		if piece.seen {
			state |= 1 << 48
		}
		if piece.moved {
			state |= 1 << 49
		}
		key *= mixer
		key = (key ^ key>>29) + state
	}
	key *= mixer
	return key ^ key>>32
}
