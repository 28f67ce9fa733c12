package policy

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// grain is the fewest points that a gauge tells apart.
const grain = 6

func (s *survey) describePosition(in *neural.Inputs, prices *worth.Prices, best worth.Points) {
	in.Gauge(inLead, 4*prices.Lead)
	in.Gauge(inBest, best/grain)
	in.Set(inQuiet.At(neural.Roughly(len(s.Quiet))))
	in.Set(inRules.At2(neural.Bit(s.rules.TwoSquares > 0), neural.Bit(habit.Small(&s.rules.Army))))
	for side := range prices.Forces {
		force, secrets := &prices.Forces[side], 0
		for _, count := range force.Hidden {
			secrets += int(count)
		}
		in.Set(inSoldiers.At2(neural.Roughly(force.Soldiers()), side))
		in.Set(inSecrets.At2(neural.Roughly(secrets), side))
		for i, rank := range [...]classic.Rank{classic.Spy, classic.Miner, classic.General, classic.Marshal} {
			in.Set(inLeaders.At3(i, neural.Bit(force.Count[rank] > 0)*(1+neural.Bit(force.Hidden[rank] == 0)), side))
		}
	}
	in.Set(inDecoys.At2(neural.Roughly(s.decoys), neural.Bit(s.sealed)))
	in.Set(inShuttles.At2(s.Sides[s.Seat].Shuttles, s.Sides[s.Seat.Opponent()].Shuttles))
	for i, intruder := range s.intruders {
		if intruder.foe != nil {
			steps := s.toFlag.At(intruder.At)
			in.Set(inRace.At3(neural.Roughly(steps), max(0, (steps-intruder.guard+7)/2), i))
		}
	}
}

func (s *survey) spot(at core.Square) int {
	place := at.Place()
	return classic.Depth(s.Seat, place)*classic.Size/2 + int(min(place.Col, classic.Size-1-place.Col))
}

// exposure is 0 for a piece that has never moved, 1 for a hidden one that has, and 2 for one that has been seen.
func exposure(piece *belief.Piece) int { return max(neural.Bit(piece.Moved), 2*neural.Bit(piece.Seen)) }

func (s *survey) describeMover(in *neural.Inputs, soldier *belief.Piece, prices *worth.Prices) {
	rank, betters := soldier.Rank, 0
	for _, count := range prices.Forces[1].Count[rank+1 : classic.Bomb] {
		betters += int(count)
	}
	in.Set(inMover.At2(int(rank), exposure(soldier)))
	in.Gauge(inLife, s.own.Life[rank]/grain)
	if !soldier.Seen {
		in.Gauge(inSecret, s.own.Secret[rank]/grain)
		in.Set(inDared.At2(int(soldier.Dared), neural.Bit(soldier.Dared >= rank)))
	}
	in.Set(inBetters.At2(neural.Roughly(betters), int(prices.Forces[1].Count[rank])))
	in.Set(inFellows.At2(int(rank), int(prices.Forces[0].Count[rank])))
	in.Set(inRoamed.At2(neural.Roughly(soldier.Roamed), neural.Bit(s.Sides[s.Seat].Last == soldier)))
	in.Set(inChases.At(neural.Roughly(soldier.Chases)))
	in.Set(inStirs.At2(neural.Roughly(s.toFlag.At(soldier.At)), neural.Bit(soldier.Moved)))
	in.Set(inLeaves.At(s.spot(soldier.At)))
	for c := range concerns {
		if a := &s.aims[soldier.At][c]; a.foe != nil {
			in.Set(inAim.At2(int(c), neural.Roughly(a.steps.At(soldier.At))))
			in.Gauge(inAimSize[c], a.size/grain)
		}
	}
	if w := s.wanted[soldier.At]; w.by != nil {
		in.Set(inUnblocks.At2(int(w.by.Rank), w.steps))
		in.Gauge(inUnblocked, w.pace)
	}
	s.describeStand(in, soldier, soldier.At, 0)
}

// describeStand tells what surrounds a soldier on a square. When is 0 before his move, and 1 after it.
func (s *survey) describeStand(in *neural.Inputs, soldier *belief.Piece, at core.Square, when int) {
	chaser := s.aims[soldier.At][hunter].foe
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
			cover = max(cover, neural.Bit(!friend.Seen), 2*neural.Bit(m.wins+m.ties > 0.8))
		}
	}
	if chaser != nil && chaser.steps.At(at) <= 3 {
		in.Set(inCover.At3(cover, max(0, chaser.steps.At(at)-1), when))
	}
}

func (s *survey) describeAttack(in *neural.Inputs, soldier *belief.Piece, move core.Move) {
	f := s.foeAt[move.To]
	m := &f.versus[soldier.Rank]
	for rank, odds := range &f.Odds {
		if odds > 0.01 {
			in.Put(inTarget.At3(int(soldier.Rank), rank, exposure(f.Piece)), odds)
		}
	}
	in.Set(inBearing.At3(int(m.bearing), neural.Bit(soldier.Seen), neural.Bit(s.Sides[f.Side].Last == f.Piece)))
	in.Put(inOutcome.At(0), m.wins)
	in.Put(inOutcome.At(1), m.ties)
	in.Put(inOutcome.At(2), 1-m.wins-m.ties)
	in.Gauge(inGain, m.gain/grain)
	in.Gauge(inFlagOdds, 100*f.Odds[classic.Flag])
	if soldier.Rank == classic.Miner {
		in.Gauge(inSeal, 100*f.Odds[classic.Bomb]*f.seal)
	}
	for i, intruder := range s.intruders {
		if intruder.foe == f {
			in.Set(inIntruder.At2(neural.Roughly(s.toFlag.At(f.At)), i))
		}
	}
	var avenged float32
	for guards := core.Around(f.At).And(s.enemies); guards.Any(); {
		guard := s.At(guards.Pop())
		for rank := classic.Spy; rank <= classic.Marshal; rank++ {
			avenged += guard.Odds[rank] * float32(neural.Bit(s.outcome[rank][soldier.Rank] == game.AttackerWins))
		}
	}
	in.Gauge(inAvengers, 30*avenged)
}
