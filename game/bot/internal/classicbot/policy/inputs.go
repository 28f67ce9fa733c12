package policy

import (
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// Layout is the inputs of the policy's net.
var Layout neural.Layout

const (
	ranks     = int(classic.Unknown)
	movers    = int(classic.Bomb) // a row for each soldier's rank
	spots     = classic.Size * classic.Size / 2
	distances = 9 // by neural.Roughly
	courses   = 2 // toward, or away
	many      = int(concerns)
	rings     = 3 // of an ambush
	reaches   = 2 // within two steps, and within five
)

func gauge() *neural.Block { return Layout.Block(neural.GaugeCells) }

func gauges(count int) []*neural.Block {
	blocks := make([]*neural.Block, count)
	for i := range blocks {
		blocks[i] = gauge()
	}
	return blocks
}

// Of the position.
var (
	inLead     = gauge()
	inBest     = gauge()
	inQuiet    = Layout.Block(16)
	inRules    = Layout.Block(2, 2)
	inSoldiers = Layout.Block(11, 2)
	inSecrets  = Layout.Block(11, 2)
	inLeaders  = Layout.Block(4, 3, 2) // the Spy, Miners, the General and the Marshal: gone, hidden or seen
	inDecoys   = Layout.Block(11, 2)
	inShuttles = Layout.Block(4, 4)
	inRace     = Layout.Block(distances, 7, 2)
	inCount    = Layout.Block(ranks, 7, 2)
	inShown    = Layout.Block(ranks, 2, 2) // all of a rank have been seen, or some
	inTurns    = Layout.Block(18)
	inForays   = Layout.Block(9, belief.Exposures)
	inAbroad   = Layout.Block(6, 2)
	inStill    = Layout.Block(11)
	inFound    = gauge()
)

// Of the soldier who moves.
var (
	inMover     = Layout.Block(movers, 3) // still, moved or seen
	inLife      = gauge()
	inSecret    = gauge()
	inBetters   = Layout.Block(6, 3)
	inFellows   = Layout.Block(movers, 4)
	inDared     = Layout.Block(movers, 2)
	inRoamed    = Layout.Block(12, 2)
	inChases    = Layout.Block(10)
	inStirs     = Layout.Block(distances, 2)
	inLeaves    = Layout.Block(spots)
	inAim       = Layout.Block(many, distances)
	inAimSize   = gauges(many)
	inUnblocks  = Layout.Block(movers, 6)
	inUnblocked = gauge()
)

// Of where he stands, at each stage of a move.
var (
	inRoom   = Layout.Block(10, 2, stages)
	inBeside = Layout.Block(int(bearings), 4, stages)
	inEscort = Layout.Block(ranks, 2, stages)
	inCover  = Layout.Block(3, 3, stages) // whether a friend beside him would avenge him on his hunter
	inAmbush = gauges(stages * rings)
	inPen    = Layout.Block(10, 2, stages)
	inPenned = gauges(conquered)
)

// Of the move.
var (
	inGlance     = gauge()
	inBehind     = gauge()
	inWay        = Layout.Block(4, movers, 2)
	inEnters     = Layout.Block(spots)
	inAdvance    = Layout.Block(classic.Size, movers)
	inRun        = Layout.Block(5, 2)
	inReturns    = Layout.Block(5, 2, 2)
	inBlocks     = gauge()
	inHomeward   = Layout.Block(distances, courses, 3)
	inCourse     = Layout.Block(many, distances, courses)
	inCourseRank = Layout.Block(many, movers, courses)
	inCourseFoe  = Layout.Block(many, int(bearings), courses)
	inRivals     = Layout.Block(many, 3, courses)
	inCourseSize = gauges(many * courses)
	inOffset     = Layout.Block(4*4, 2, 3) // to the quarry or the hunter, and whether he has just moved or is cornered
	inRoamer     = Layout.Block(10, 2)
	inSight      = Layout.Block(3, 2)
	inNears      = Layout.Block(int(bearings), 4, courses)
	inTogether   = Layout.Block(3, 6, courses) // the Spy and the General, or a soldier and his nearest better
)

// Of an attack.
var (
	inTarget   = Layout.Block(movers, ranks, 3)
	inBearing  = Layout.Block(int(bearings), 2, 2)
	inOutcome  = Layout.Block(3)
	inGain     = gauge()
	inFlagOdds = gauge()
	inSeal     = gauge()
	inIntruder = Layout.Block(distances, 2)
	inAvengers = gauge()
	inRisk     = gauge()
	inStrikes  = Layout.Block(spots, belief.Exposures)
	inProber   = Layout.Block(distances, belief.Exposures)
	inFollowUp = gauges(reaches)
)
