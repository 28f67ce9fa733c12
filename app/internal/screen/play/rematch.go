package play

import "dinotable/game"

// wishes is who has asked for a rematch from a phone.
type wishes map[game.Seat]bool

// wishRematch begins one if everybody is on a phone and has asked. Otherwise it is for the laptop to begin.
func (s *Screen) wishRematch(seat game.Seat) {
	s.ending.wishes[seat], s.ending.decliner = true, game.Nobody
	s.grantRematch()
}

func (s *Screen) grantRematch() {
	if wished := len(s.ending.wishes); wished > 0 && wished == len(s.people()) && len(s.here()) == 0 && !s.covered {
		s.ways.Rematch()
	}
}
