package triumphbot

import (
	"math/bits"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// race is a Triumph position with every piece known, small enough to copy at each node.
type race struct {
	species [junior.Rows * junior.Cols]junior.Species
	pieces  [2]raceCells
	rocks   raceCells
	// What each side may yet find, besides the stolen egg.
	nestAhead, meteoriteAhead [2]bool
}

// raceCells is a set of squares, a bit for each, row by row from a1.
type raceCells uint64

const (
	raceBoard raceCells = 1<<(junior.Rows*junior.Cols) - 1
	raceFileA raceCells = 0x111111111
	raceFileD raceCells = raceFileA << (junior.Cols - 1)
	raceRow   raceCells = 1<<junior.Cols - 1

	raceWin = 1000
)

func raceSquare(at game.Square) int { return int(at.Row)*junior.Cols + int(at.Col) }

// raceSteps lists a side's steps as offsets, the likeliest best first.
func raceSteps(side game.Seat) [4]int {
	forward := junior.Cols * (1 - 2*int(side))
	return [4]int{forward, 1, -1, -forward}
}

func (c raceCells) first() int { return bits.TrailingZeros64(uint64(c)) }

func (c raceCells) shifted(step int) raceCells {
	switch step {
	case 1:
		return c &^ raceFileD << 1
	case -1:
		return c &^ raceFileA >> 1
	case junior.Cols:
		return c << junior.Cols
	}
	return c >> junior.Cols
}

// newRace sets out what the view shows, and leaves the Unknown pieces to deal.
func newRace(view *triumph.View, events []game.Event) (r race) {
	for at := range junior.Grid().Squares() {
		if piece := view.Board.At(at); !piece.Empty() && piece.Species != junior.Unknown {
			r.put(raceSquare(at), piece.Side, piece.Species)
		}
	}
	for _, side := range []game.Seat{junior.Orange, junior.Purple} {
		eggs := len(view.Eggs[side.Opponent()].Remaining())
		r.meteoriteAhead[side] = think.MeteoriteAhead(side, &view.Table, events)
		r.nestAhead[side] = eggs == 3 || eggs == 2 && !r.meteoriteAhead[side]
	}
	return r
}

// deal gives each Unknown piece one of the unseen species, and no rock to one that has moved.
func (r *race) deal(view *triumph.View, unseen []junior.Species, chance *game.Chance) {
	for _, moved := range [2]bool{true, false} {
		game.Shuffle(chance, unseen)
		for at := range junior.Grid().Squares() {
			piece := view.Board.At(at)
			if piece.Species != junior.Unknown || piece.Moved != moved {
				continue
			}
			drawn := slices.IndexFunc(unseen, func(species junior.Species) bool { return !moved || species != junior.Rock })
			unseen[0], unseen[drawn] = unseen[drawn], unseen[0]
			r.put(raceSquare(at), piece.Side, unseen[0])
			unseen = unseen[1:]
		}
	}
}

func (r *race) put(at int, side game.Seat, species junior.Species) {
	r.species[at] = species
	r.pieces[side] |= 1 << at
	if species == junior.Rock {
		r.rocks |= 1 << at
	}
}

func (r *race) remove(at int) {
	r.species[at] = junior.None
	r.pieces[0] &^= 1 << at
	r.pieces[1] &^= 1 << at
	r.rocks &^= 1 << at
}

// pickingRow is the row from which a side picks.
func pickingRow(side game.Seat) raceCells {
	return raceRow << (junior.Cols * junior.BackRow(side.Opponent()))
}

// prospects scores one side: its dinosaurs, how far they have come, and the
// best of those that no defender is placed to stop.
func (r *race) prospects(side game.Seat) (points int) {
	worth := [...]int{junior.Pterodactyl: 22, 18, 32, 48, 72, 95}
	advance := [junior.Rows]int{60, 30, 20, 14, 10, 7, 4, 2, 0}
	breakaway := [junior.Rows]int{300, 200, 140, 100, 70, 45, 30, 20, 10}
	goal := int(junior.BackRow(side.Opponent()))
	togo := func(at int) int { return max(at/junior.Cols-goal, goal-at/junior.Cols) }

	var guard [junior.Rows + 1]junior.Species // the strongest defender within so many rows of the eggs
	for defenders := r.pieces[side.Opponent()] &^ r.rocks; defenders != 0; defenders &= defenders - 1 {
		at := defenders.first()
		guard[togo(at)] = max(guard[togo(at)], r.species[at])
	}
	for rows := range junior.Rows {
		guard[rows+1] = max(guard[rows+1], guard[rows])
	}
	runner := 0
	for dinosaurs := r.pieces[side] &^ r.rocks; dinosaurs != 0; dinosaurs &= dinosaurs - 1 {
		at := dinosaurs.first()
		species, rows := r.species[at], togo(at)
		points += worth[species] + advance[rows]
		if species > guard[rows] {
			runner = max(runner, breakaway[rows])
		}
	}
	if !r.nestAhead[side] {
		points += 30
	}
	if !r.meteoriteAhead[side] {
		points += 90
	}
	return (points + runner) * 2 / 3
}
