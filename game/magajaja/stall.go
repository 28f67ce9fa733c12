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

// stall counts the turns since a game last got any further.
type stall struct {
	idle  int // turns in a row that drew no card
	quiet int // turns since the latest Legendary Egg
}

func (s *state) endIfStalled(drawn int) {
	s.stall.quiet++
	if s.stall.idle++; drawn > 0 {
		s.stall.idle = 0
	}
	switch {
	case s.stall.idle == s.rules.Players:
		s.status = s.status.Ended(game.Nobody, ReasonNoRoutes)
	case s.stall.quiet >= quietLimit && s.island != ourIsland():
		s.status = s.status.Ended(game.Nobody, ReasonQuietLimit)
	}
}
