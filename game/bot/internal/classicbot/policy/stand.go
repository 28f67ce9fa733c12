package policy

import (
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/internal/neural"
)

// When a soldier stands on a square.
const (
	standing  = iota // before his move
	stepped          // after a quiet one
	conquered        // after an attack, if he wins it
	stages
)

// describeStand tells what surrounds a soldier on a square.
func (s *survey) describeStand(in *neural.Inputs, soldier *belief.Piece, at core.Square, when int) {
	chaser := s.aims[soldier.At][hunter].foe
	if chaser != nil && chaser.At == at {
		chaser = s.aims[soldier.At][secondHunter].foe
	}
	if chaser != nil && chaser.steps.At(at) <= horizon {
		room, haven := s.room(soldier, at)
		in.Set(inRoom.At3(neural.Roughly(room), neural.Bit(haven), when))
	}
	for enemies := core.Around(at).And(s.enemies); enemies.Any(); {
		if f := s.foeAt[enemies.Pop()]; f != nil {
			backed := (core.Around(f.At).And(s.enemies).Without(core.Only(at))).Any()
			in.Set(inBeside.At3(int(f.versus[soldier.Rank].bearing), 2*neural.Bit(soldier.Seen)+neural.Bit(backed), when))
		}
	}
	cover := 0
	for friends := core.Around(at).And(s.Sides[s.Seat].Standing).Without(core.Only(soldier.At)); friends.Any(); {
		friend := s.At(friends.Pop())
		in.Set(inEscort.At3(int(friend.Rank), neural.Bit(friend.Seen), when))
		if chaser != nil && friend.Rank.Soldier() {
			m := &chaser.versus[friend.Rank]
			cover = max(cover, neural.Bit(!friend.Seen), 2*neural.Bit(m.wins+m.ties > likely))
		}
	}
	if chaser != nil && chaser.steps.At(at) <= 3 {
		in.Set(inCover.At3(cover, max(0, chaser.steps.At(at)-1), when))
	}
	s.describeAmbush(in, soldier, at, when)
}

// describeAmbush tells what a soldier has to fear from pieces that have never moved: those beside
// the square, those who could step beside it, and those who stand behind its neighbours.
func (s *survey) describeAmbush(in *neural.Inputs, soldier *belief.Piece, at core.Square, when int) {
	beside := core.Around(at)
	still := beside.Grown().And(s.Still[s.Seat.Opponent()]).Without(core.Only(at))
	if !still.Any() {
		return
	}
	free := beside.And(s.vacant.Or(core.Only(soldier.At))).Grown()
	for ring, squares := range [rings]core.Set{beside, free.Without(beside), still.Without(free).Without(beside)} {
		if squares = squares.And(still); squares.Any() {
			in.Gauge(inAmbush[when*rings+ring], s.lurking(squares, soldier.Rank)*s.own.Life[soldier.Rank]/grain)
		}
	}
}

// describePen tells how much room a move leaves to the soldier's quarry.
func (s *survey) describePen(in *neural.Inputs, soldier *belief.Piece, move core.Move, when int) {
	const near = horizon + 2
	if a := &s.aims[soldier.At][quarry]; a.foe != nil && a.steps.At(soldier.At) <= near {
		room, haven := s.pen(a.foe, move)
		in.Set(inPen.At3(neural.Roughly(room), neural.Bit(haven), when))
		in.Gauge(inPenned[when], a.size/float32(room)/grain)
	}
}
