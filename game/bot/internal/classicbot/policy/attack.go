package policy

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

func (s *survey) describeAttack(in *neural.Inputs, soldier *belief.Piece, move core.Move) {
	f := s.foeAt[move.To]
	m := &f.versus[soldier.Rank]
	for rank, odds := range &f.Odds {
		if odds > 0.01 {
			in.Put(inTarget.At3(int(soldier.Rank), rank, f.Exposure()), odds)
		}
	}
	in.Set(inBearing.At3(int(m.bearing), neural.Bit(soldier.Seen), neural.Bit(s.Sides[f.Side].Last == f.Piece)))
	in.Put(inOutcome.At(0), m.wins)
	in.Put(inOutcome.At(1), m.ties)
	in.Put(inOutcome.At(2), 1-m.wins-m.ties)
	in.Gauge(inGain, m.gain/grain)
	in.Gauge(inRisk, (1-m.wins-m.ties)*s.own.Life[soldier.Rank]/grain)
	in.Gauge(inFlagOdds, 100*f.Odds[classic.Flag])
	if soldier.Rank == classic.Miner {
		in.Gauge(inSeal, 100*f.Odds[classic.Bomb]*f.seal)
	}
	for i, intruder := range s.intruders {
		if intruder.foe == f {
			in.Set(inIntruder.At2(neural.Roughly(s.toFlag.At(f.At)), i))
		}
	}
	in.Gauge(inAvengers, 30*s.lurking(core.Around(f.At).And(s.enemies), soldier.Rank))
	in.Set(inStrikes.At2(s.spot(move.To), f.Exposure()))
	if m.wins > 0.5 {
		s.describeStand(in, soldier, move.To, conquered)
	}
	if f.mobile { // one who cannot get away can wait
		room, haven := s.pen(f, core.Move{From: move.From, To: move.From})
		in.Set(inPen.At3(neural.Roughly(room), neural.Bit(haven), conquered))
	}
	if f.Rank == classic.Unknown {
		s.describeHelp(in, soldier, f)
	}
}

// describeHelp tells who else could deal with a hidden foe: a cheaper soldier who could find him out, or a stronger one who could follow up.
func (s *survey) describeHelp(in *neural.Inputs, soldier *belief.Piece, f *foe) {
	const cheap = 0.4
	var (
		prober    = core.Far
		strongest [reaches]classic.Rank
	)
	for friends := s.soldiers.Without(core.Only(soldier.At)); friends.Any(); {
		friend := s.At(friends.Pop())
		steps := f.steps.At(friend.At)
		if s.own.Life[friend.Rank] < cheap*s.own.Life[soldier.Rank] {
			prober = min(prober, steps)
		}
		for reach := steps / 3; reach < reaches; reach++ {
			strongest[reach] = max(strongest[reach], friend.Rank)
		}
	}
	in.Set(inProber.At2(neural.Roughly(prober), f.Exposure()))
	for reach, avenger := range strongest {
		var prey float32
		for rank := classic.Spy; rank < avenger; rank++ {
			if s.Outcomes[soldier.Rank][rank] == game.DefenderWins {
				prey += f.Odds[rank] * s.theirs.Life[rank]
			}
		}
		in.Gauge(inFollowUp[reach], prey/grain)
	}
}
