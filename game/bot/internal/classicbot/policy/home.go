package policy

import (
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// home is how the seat's Flag stands.
type home struct {
	toFlag    core.Chart
	sealed    bool
	intruders [2]intruder
}

// intruder is a foe who may get to the Flag.
type intruder struct {
	*foe
	danger float32
	guard  int // steps to the Flag of the nearest soldier who would stop him
}

func (s *survey) surveyHome() {
	var flag core.Square
	var bombs core.Set
	for own := s.Sides[s.Seat].Standing; own.Any(); {
		switch piece := s.At(own.Pop()); piece.Rank {
		case classic.Flag:
			flag = piece.At
		case classic.Bomb:
			bombs = bombs.Or(core.Only(piece.At))
		default:
		}
	}
	s.sealed = !core.Around(flag).Without(bombs).Any()
	s.toFlag.Flood(flag, s.vacant.Or(s.enemies), s.Sides[s.Seat].Standing)

	s.intruders = [2]intruder{}
	for i := range s.foes {
		f := &s.foes[i]
		steps := float32(s.toFlag.At(f.At))
		next := intruder{foe: f, danger: s.opens(f) / (steps * steps)}
		for rank := range s.intruders {
			if f.mobile && next.danger > s.intruders[rank].danger {
				next, s.intruders[rank] = s.intruders[rank], next
			}
		}
	}
	for i := range s.intruders {
		in := &s.intruders[i]
		in.guard = core.Far
		for soldiers := s.soldiers; in.foe != nil && soldiers.Any(); {
			if at := soldiers.Pop(); s.stops(s.At(at).Rank, in.foe) {
				in.guard = min(in.guard, s.toFlag.At(at))
			}
		}
	}
}

// opens is the chance that a foe could take the Flag, were he left alone.
func (s *survey) opens(f *foe) float32 {
	if s.sealed {
		return f.Odds[classic.Miner]
	}
	return 1
}

// stops reports whether a rank would take a foe off the board, if he is what the Flag has to fear.
func (s *survey) stops(rank classic.Rank, f *foe) bool {
	if s.sealed {
		return rank >= classic.Miner
	}
	return f.versus[rank].wins+f.versus[rank].ties > 0.5
}
