package policy

import (
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
)

// A concern is a reason for a soldier to mind where some foe stands.
type concern int

const (
	prize    concern = iota // the attack that gains most for its steps
	quarry                  // the same, among soldiers that he beats
	stranger                // the nearest hidden soldier
	sleeper                 // the nearest piece that has never moved
	flagHunt                // where the Flag may be, or for a Miner a Bomb before it
	trade                   // the nearest of his own rank
	hunter                  // who threatens him most
	secondHunter
	bully // who threatens a friend that he could avenge
	firstIntruder
	secondIntruder
	concerns
)

// likely is the chance from which a fight's end is counted on.
const likely = 0.8

// aim is the foe that a concern is about, if there is one.
type aim struct {
	*foe
	size    worth.Points // how much is at stake
	urgency float32
}

type aims [concerns]aim

func (a *aim) offer(f *foe, size worth.Points, urgency float32) {
	if urgency > a.urgency {
		*a = aim{f, size, urgency}
	}
}

// want says that a soldier's way to his prize leads over a square.
type want struct {
	by    *belief.Piece
	pace  worth.Points
	steps int // from him
}

func (s *survey) takeAim(soldier *belief.Piece) {
	const (
		notable = 0.1
		percent = 100
	)
	a, life := &s.aims[soldier.At], s.own.Life[soldier.Rank]
	*a = aims{}
	for i := range s.foes {
		f := &s.foes[i]
		m, steps := &f.versus[soldier.Rank], float32(f.steps.At(soldier.At))
		if steps == core.Far {
			continue
		}
		a[prize].offer(f, m.gain, m.gain/(steps+2))
		nearness := 1 / (steps + 1 - max(-0.5, min(0.5, m.gain/life))) // the gain only breaks ties
		if !f.mobile {
			chance := f.Odds[classic.Flag]
			if soldier.Rank == classic.Miner {
				chance += f.Odds[classic.Bomb] * f.seal
			}
			a[flagHunt].offer(f, 10*percent*chance, chance/(steps+6))
			if !f.Seen {
				a[sleeper].offer(f, m.gain, nearness)
			}
			continue
		}
		if m.wins > likely {
			a[quarry].offer(f, m.gain, m.gain/(steps+1)/(1+float32(f.Roamed)/8))
		}
		if !f.Seen {
			a[stranger].offer(f, m.gain, nearness)
		}
		if m.ties > likely {
			a[trade].offer(f, m.gain, nearness)
		}
		if threat := (aim{f, m.threat * life, m.threat / (steps * steps)}); m.threat > notable {
			if threat.urgency > a[hunter].urgency {
				threat, a[hunter] = a[hunter], threat
			}
			a[secondHunter].offer(threat.foe, threat.size, threat.urgency)
		}
		if m.wins > 0.5 {
			stake := s.stake(f, soldier)
			a[bully].offer(f, stake, stake/(steps+2))
		}
	}
	for i, in := range s.intruders {
		if in.foe != nil {
			a[firstIntruder+concern(i)] = aim{foe: in.foe, size: 10 * percent * in.danger}
		}
	}
	s.askWay(soldier, &a[prize])
}

// stake is the most that a foe threatens to take within two steps, from others than one soldier.
func (s *survey) stake(f *foe, but *belief.Piece) (most worth.Points) {
	for wards := core.Around(f.At).And(s.vacant).Or(core.Only(f.At)).Grown().And(s.soldiers); wards.Any(); {
		if ward := s.At(wards.Pop()); ward != but {
			most = max(most, f.versus[ward.Rank].threat*s.own.Life[ward.Rank])
		}
	}
	return most
}

// askWay marks the first squares of a soldier's way to his prize.
func (s *survey) askWay(soldier *belief.Piece, a *aim) {
	const marked = 5
	for at, steps := soldier.At, 1; a.foe != nil && steps <= marked; steps++ {
		for ways := core.Around(at).And(s.vacant.Or(s.soldiers)); ways.Any(); {
			if next := ways.Pop(); a.steps.At(next) < a.steps.At(at) {
				at = next
			}
		}
		if w := &s.wanted[at]; at != soldier.At && a.urgency > w.pace {
			*w = want{soldier, a.urgency, steps}
		}
	}
}

// rivals counts the friends who are nearer to a foe than a soldier is, and would do as well against him.
func (s *survey) rivals(soldier *belief.Piece, f *foe) (count int) {
	const about = 0.1
	mine, steps := &f.versus[soldier.Rank], f.steps.At(soldier.At)
	for friends := s.soldiers; friends.Any() && count < 2; {
		at := friends.Pop()
		if f.steps.At(at) < steps && f.versus[s.At(at).Rank].wins+about >= mine.wins {
			count++
		}
	}
	return count
}
