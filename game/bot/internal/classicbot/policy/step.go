package policy

import (
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// The courses that a step can take.
const (
	toward = iota
	away
)

// mover is what all of one soldier's moves have in common.
type mover struct {
	*belief.Piece
	rivals    [concerns]int
	companion *belief.Piece // whom he may want to stay near
	bond      int           // 0 for a better, 1 for the Spy's General, 2 for the General's Spy
}

func (s *survey) newMover(soldier *belief.Piece) mover {
	m := mover{Piece: soldier}
	for c, a := range &s.aims[soldier.At] {
		if a.foe != nil {
			m.rivals[c] = s.rivals(soldier, a.foe)
		}
	}
	for friends := s.soldiers; friends.Any() && m.bond == 0; {
		switch friend := s.At(friends.Pop()); {
		case soldier.Rank == classic.Spy && friend.Rank == classic.General:
			m.companion, m.bond = friend, 1
		case soldier.Rank == classic.General && friend.Rank == classic.Spy:
			m.companion, m.bond = friend, 2
		case friend.Rank > max(soldier.Rank, classic.Captain) && (m.companion == nil || friend.At.Distance(soldier.At) < m.companion.At.Distance(soldier.At)):
			m.companion = friend
		}
	}
	return m
}

func (s *survey) describeStep(in *neural.Inputs, m *mover, move core.Move) {
	from, to := move.From.Place(), move.To.Place()
	depth, way := classic.Depth(s.Seat, to), 0
	switch {
	case from.Row != to.Row:
		way = neural.Bit(depth < classic.Depth(s.Seat, from))
	default:
		way = 2 + neural.Bit((to.Col > from.Col) == (from.Col < classic.Size/2))
	}
	in.Set(inWay.At3(way, int(m.Rank), neural.Bit(m.Seen)))
	in.Set(inEnters.At(s.spot(move.To)))
	in.Set(inAdvance.At2(depth, int(m.Rank)))
	if move.Run() {
		in.Set(inRun.At2(neural.Roughly(from.Distance(to)-1), neural.Bit(m.Seen)))
	}
	visits := 0
	for _, left := range m.Trail[:min(m.Roamed, len(m.Trail))] {
		visits += neural.Bit(left == move.To)
	}
	in.Set(inReturns.At3(visits, neural.Bit(m.Steps > 0 && m.Trail[0] == move.To), neural.Bit(s.Sides[s.Seat].Last == m.Piece)))
	if w := s.wanted[move.To]; w.by != nil && w.by != m.Piece {
		in.Gauge(inBlocks, w.pace)
	}
	if m.companion != nil {
		steps := m.companion.At.Distance(move.To)
		in.Set(inTogether.At3(m.bond, neural.Roughly(steps), neural.Bit(steps > m.companion.At.Distance(move.From))))
	}
	s.describeStand(in, m.Piece, move.To, stepped)
	s.describePen(in, m.Piece, move, stepped)
	s.describeGuarding(in, m, move)
	s.describeCourses(in, m, move)
	s.describeNeighbourhood(in, m, move)
}

// describeGuarding tells whether the step is toward the Flag, and whether the soldier is the one who must stop an intruder.
func (s *survey) describeGuarding(in *neural.Inputs, m *mover, move core.Move) {
	before, after, duty := s.toFlag.At(move.From), s.toFlag.At(move.To), 0
	for _, intruder := range s.intruders {
		if intruder.foe != nil && before <= intruder.guard && s.stops(m.Rank, intruder.foe) {
			duty = max(duty, 1+neural.Bit(before+2 >= s.toFlag.At(intruder.At)))
		}
	}
	in.Set(inHomeward.At3(neural.Roughly(after), neural.Bit(after >= before), duty))
}

func (s *survey) describeCourses(in *neural.Inputs, m *mover, move core.Move) {
	const near = 4
	for c := range concerns {
		a := &s.aims[m.At][c]
		if a.foe == nil {
			continue
		}
		before, after := a.steps.At(move.From), a.steps.At(move.To)
		course := neural.Bit(after >= before)
		if course == away && before > near { // the usual case, which needs no telling
			continue
		}
		in.Set(inCourse.At3(int(c), neural.Roughly(min(after, before+move.From.Distance(move.To))), course))
		in.Set(inCourseRank.At3(int(c), int(m.Rank), course))
		in.Set(inCourseFoe.At3(int(c), int(a.versus[m.Rank].bearing), course))
		in.Set(inRivals.At3(int(c), m.rivals[c], course))
		in.Gauge(inCourseSize[int(c)*courses+course], a.size/grain)
		if c == quarry || c == hunter {
			s.describeChase(in, a.foe, move.To, neural.Bit(c == hunter))
		}
	}
}

// describeChase tells how two pieces stand to each other, which decides who the two-squares rule favours.
func (s *survey) describeChase(in *neural.Inputs, f *foe, at core.Square, hunted int) {
	here, there := at.Place(), f.At.Place()
	across, along := int(max(here.Col-there.Col, there.Col-here.Col)), int(max(here.Row-there.Row, there.Row-here.Row))
	if max(across, along) < 4 {
		state := neural.Bit(s.Sides[f.Side].Last == f.Piece)
		if core.Around(f.At).And(s.vacant).Without(s.soldiers.Grown()).Without(core.Only(at)).Count() <= 1 {
			state = 2
		}
		in.Set(inOffset.At3(4*across+along, hunted, state))
	}
	in.Set(inRoamer.At2(neural.Roughly(f.Roamed), hunted))
}

// describeNeighbourhood tells of every soldier near the step's end, and of the hidden pieces in line with it.
func (s *survey) describeNeighbourhood(in *neural.Inputs, m *mover, move core.Move) {
	const near = 4
	for i := range s.foes {
		if f := &s.foes[i]; f.mobile && f.steps.At(move.To) <= near {
			after := f.steps.At(move.To)
			in.Set(inNears.At3(int(f.versus[m.Rank].bearing), after-1, neural.Bit(after >= f.steps.At(move.From))))
		}
	}
	for i := 0; i < len(core.Steps) && m.Rank == classic.Scout; i++ {
		at := move.To + core.Steps[i]
		for s.vacant.Has(at) || at == move.From {
			at += core.Steps[i]
		}
		if s.enemies.Has(at) {
			target := s.At(at)
			in.Set(inSight.At2(target.Exposure(), neural.Bit(target.Odds[classic.Flag]+target.Odds[classic.Spy] > 0.2)))
		}
	}
}
