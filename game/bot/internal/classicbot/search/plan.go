package search

import (
	"cmp"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// Zeal is in points, and grows while there is no fight.
const (
	zealBase  = 5
	zealRate  = 1.7 // for each quiet turn
	restTurns = 3   // after so many
)

// What an errand is worth.
const (
	planBonus    = 15   // points for having one at all
	planNear     = 2.1  // steps added to every way, so that the nearest fight is not all that counts
	topPace      = 4    // points for a step of the best errand, at least
	paceLimit    = 20   // and at most
	catchMoving  = 0.75 // the chance of catching a soldier that has moved or been seen
	catchLurking = 0.1  // and the Spy's chance, in its own half
	chaseFade    = 0.6  // for each time that the quarry has slipped away
	roamFade     = 0.1  // lost for each step that he has made since the last fight
	helperShare  = 0.5  // for each hunter who is after it already
	dangerStep   = 7.5  // points of danger that are worth a step's detour
	scoutSteps   = 0.6  // what a step counts for a Scout, who can run
	stirSteps    = 2    // steps that a first move costs, for each point that it gives away
)

// errand sends one soldier after one enemy.
type errand struct {
	from, target core.Square
	appeal       score // the gain, less for each step of the way
}

// planner gives the quiet moves a purpose. The search sees only fights a few
// steps away; here each soldier is sent toward the best fight it can reach.
type planner struct {
	*position
	quiet []belief.QuietMove
	zeal  score // what any fight is worth for its own sake, lest the game stand still
	// By the square that a soldier stands on:
	entry map[core.Square]*chart // what entering each square costs it
	cost  map[core.Square]*chart // what is left of its errand from each square
	pace  map[core.Square]score  // what a step of its errand is worth

	steadiness chart // how much of the chance of catching each enemy his roaming has left
	inTheWay   chart // how urgently each square is wanted by some errand
}

func newPlanner(p *position, quiet []belief.QuietMove) *planner {
	pl := &planner{position: p, quiet: quiet, entry: map[core.Square]*chart{}, cost: map[core.Square]*chart{}, pace: map[core.Square]score{}}
	pl.zeal = zealBase + zealRate*max(0, float32(len(quiet)/2)-restTurns)*min(1, 2*p.prospects+0.1)

	for at := range pl.steadiness {
		pl.steadiness[at] = 1
	}
	for _, past := range quiet {
		pl.steadiness[core.SquareOf(past.Piece.At)] *= 1 - roamFade
	}

	var errands []errand
	for soldiers := p.Pieces[p.seat].And(p.Soldiers); soldiers.Any(); {
		errands = pl.appendErrands(errands, soldiers.Pop())
	}
	pl.assign(errands)
	return pl
}

// terrain prices each square for one soldier.
func (pl *planner) terrain(from core.Square) *chart {
	own, entry := pl.At(from), new(chart)
	before := pl.pieces[own]
	pl.pieces[own].moved = true
	var danger chart
	for enemies := pl.Pieces[pl.enemy].And(pl.Soldiers); enemies.Any(); {
		at := enemies.Pop()
		threat := pl.menace(pl.At(at), own, at, from).gain
		for _, step := range core.Steps {
			danger[at+step] = max(danger[at+step], threat)
		}
	}
	pl.pieces[own] = before
	for at := range entry {
		switch at, id := core.Square(at), pl.At(core.Square(at)); {
		case id == core.Vacant || id == own:
			entry[at] = 1 + min(12, danger[at]/(dangerStep+pl.zeal/2))
		case pl.Pieces[pl.seat].And(pl.Soldiers).Has(at):
			if entry[at] = 3; !pl.pieces[id].moved {
				entry[at]++
			}
		default:
			entry[at] = impassable
		}
	}
	return entry
}

func (pl *planner) appendErrands(errands []errand, from core.Square) []errand {
	own := &pl.pieces[pl.At(from)]
	pl.entry[from] = pl.terrain(from)
	// The Spy cannot run the Marshal down, but holds him back for as long as it lives.
	lurks := own.may.first() == classic.Spy && pl.prices[pl.enemy].has(classic.Marshal)
	var reach chart
	flood(from, pl.entry[from], &reach)
	for enemies := pl.Pieces[pl.enemy]; enemies.Any(); {
		at := enemies.Pop()
		steps := reach[at]
		if steps >= impassable || (lurks && classic.Depth(pl.seat, at.Place()) >= classic.Size/2) {
			continue
		}
		var ends branches
		pl.foresee(from, at, &ends)
		gain := min(ends.expected(), 1000) + pl.zealFor(at, &ends)*(1+planBonus/pl.zeal)
		if lurks {
			gain *= catchLurking
		} else if pl.active.Has(at) {
			gain *= catchMoving
		}
		gain *= pow(chaseFade, float32(pl.chases(from, at))) * pl.steadiness[at]
		if own.may.first() == classic.Scout {
			steps *= scoutSteps
		}
		if !own.moved {
			steps += stirSteps * pl.stirring(from)
		}
		if gain > 0 {
			errands = append(errands, errand{from, at, gain / (steps + planNear)})
		}
	}
	return errands
}

// futile reports whether an attack would neither learn nor take anything.
func (pl *planner) futile(target core.Square, ends *branches) bool {
	return pl.pieces[pl.At(target)].may.single() && ends[game.DefenderWins].odds > 0
}

func (pl *planner) zealFor(target core.Square, ends *branches) score {
	if pl.futile(target, ends) {
		return 0
	}
	return pl.zeal * (1 - 0.6*ends[game.DefenderWins].odds)
}

// chases counts how often a soldier has lately stepped up to an enemy in vain.
func (pl *planner) chases(from, target core.Square) (count int) {
	const lately = 60
	for _, past := range pl.quiet[max(0, len(pl.quiet)-lately):] {
		if past.Piece.At == from.Place() && slices.ContainsFunc(past.Beside[:], func(p *belief.Piece) bool { return p != nil && p.At == target.Place() }) {
			count++
		}
	}
	if count > 0 && from.Distance(target) == 1 { // this time it stayed
		count--
	}
	return count
}

// stirring is how much a first move gives away: a piece that has moved is no
// Bomb, and no longer hides the Flag.
func (pl *planner) stirring(from core.Square) float32 {
	return 1 + 4/float32(1+from.Distance(pl.flag))
}

// assign hands out the best errands first. An enemy that is already hunted is
// worth less to the next hunter.
func (pl *planner) assign(errands []errand) {
	var boost score
	for len(errands) > 0 {
		best := slices.MaxFunc(errands, func(a, b errand) int { return cmp.Compare(a.appeal, b.appeal) })
		if boost == 0 {
			boost = max(1, (topPace+pl.zeal/6)/best.appeal)
		}
		cost := new(chart)
		flood(best.target, pl.entry[best.from], cost)
		pl.cost[best.from], pl.pace[best.from] = cost, min(best.appeal*boost, paceLimit+pl.zeal/3)
		pl.clearWay(best)

		errands = slices.DeleteFunc(errands, func(e errand) bool { return e.from == best.from })
		for i := range errands {
			if errands[i].target == best.target {
				errands[i].appeal *= helperShare
			}
		}
	}
}

// clearWay asks the soldiers on an errand's way to step aside, or failing that ahead.
func (pl *planner) clearWay(e errand) {
	entry, cost, urgency := pl.entry[e.from], pl.cost[e.from], 0.9*pl.pace[e.from]
	for at := downhill(e.from, entry, cost); at != e.target && urgency > 0.2; at = downhill(at, entry, cost) {
		pl.inTheWay[at] = max(pl.inTheWay[at], urgency)
		urgency *= 0.85
	}
}
