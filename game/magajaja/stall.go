package magajaja

import "dinotable/game"

// The draws that end a game which has stalled on a family's own map.
const (
	ReasonNoRoutes   game.Reason = "no_routes"   // every hand is full, and none has a route
	ReasonQuietLimit game.Reason = "quiet_limit" // nobody has scored for quietLimit turns
)

// quietLimit is far above the length of a whole game. It is reached when the
// cards that the others need lie in a full hand with no route.
const quietLimit = 1000

func (s *state) endIfStalled(drawn int) {
	s.quiet++
	if s.idle++; drawn > 0 {
		s.idle = 0
	}
	switch {
	case s.idle == s.rules.Players:
		s.status = s.status.Ended(game.Nobody, ReasonNoRoutes)
	case s.quiet >= quietLimit && s.island != ourIsland():
		s.status = s.status.Ended(game.Nobody, ReasonQuietLimit)
	}
}
