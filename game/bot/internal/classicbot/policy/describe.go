package policy

import (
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
		for rank := classic.Spy; rank < classic.Flag; rank++ {
			in.Set(inCount.At3(int(rank), int(force.Count[rank]), side))
			if force.Hidden[rank] < force.Count[rank] {
				in.Set(inShown.At3(int(rank), neural.Bit(force.Hidden[rank] > 0), side))
			}
		}
		for i, rank := range [...]classic.Rank{classic.Spy, classic.Miner, classic.General, classic.Marshal} {
			in.Set(inLeaders.At3(i, neural.Bit(force.Count[rank] > 0)*(1+neural.Bit(force.Hidden[rank] == 0)), side))
		}
	}
	in.Set(inDecoys.At2(neural.Roughly(s.Still[s.Seat].Count()), neural.Bit(s.sealed)))
	in.Set(inShuttles.At2(s.Sides[s.Seat].Shuttles, s.Sides[s.Seat.Opponent()].Shuttles))
	for i, intruder := range s.intruders {
		if intruder.foe != nil {
			steps := s.toFlag.At(intruder.At)
			in.Set(inRace.At3(neural.Roughly(steps), max(0, (steps-intruder.guard+7)/2), i))
		}
	}
}

// describeProgress tells how long the game has been, what the enemy likes to attack, and how near his Flag is to being found.
func (s *survey) describeProgress(in *neural.Inputs) {
	in.Set(inTurns.At(neural.Roughly(s.Sides[s.Seat].Turns)))
	for exposure, count := range s.Sides[s.Seat.Opponent()].Forays {
		in.Set(inForays.At2(neural.Roughly(count), exposure))
	}
	var (
		abroad [2]int
		flag   float32
	)
	for _, piece := range s.Pieces {
		side := neural.Bit(piece.Side != s.Seat)
		abroad[side] += neural.Bit(piece.Moved && classic.Depth(piece.Side, piece.At.Place()) >= classic.Size/2)
		flag = max(flag, float32(side)*piece.Odds[classic.Flag])
	}
	in.Set(inAbroad.At2(abroad[0], 0))
	in.Set(inAbroad.At2(abroad[1], 1))
	in.Set(inStill.At(neural.Roughly(s.Still[s.Seat.Opponent()].Count())))
	in.Gauge(inFound, 100*flag)
}

func (s *survey) spot(at core.Square) int {
	place := at.Place()
	return classic.Depth(s.Seat, place)*classic.Size/2 + int(min(place.Col, classic.Size-1-place.Col))
}

func (s *survey) describeMover(in *neural.Inputs, soldier *belief.Piece, prices *worth.Prices) {
	rank, betters := soldier.Rank, 0
	for _, count := range prices.Forces[1].Count[rank+1 : classic.Bomb] {
		betters += int(count)
	}
	in.Set(inMover.At2(int(rank), soldier.Exposure()))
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
	s.describeStand(in, soldier, soldier.At, standing)
	s.describePen(in, soldier, core.Move{From: soldier.At, To: soldier.At}, standing)
}
