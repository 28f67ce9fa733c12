package deal

import (
	"math"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/internal/weakness"
)

// Classic lays out a side's army on its four rows. The army must be one that the rules accept.
// The setup is drawn as strong players would, and then changed toward those that won most in training.
func Classic(board *classic.Board, side game.Seat, army classic.Army, chance *game.Chance) {
	new(habit.Camp).Pitch(board, side)
	fill(board, side, army, chance, false)
}

// FillClassic places what is missing of a side's army, and moves nothing that
// stands on its four rows. The result can begin a game if any result could.
// What stands there must be part of the army.
func FillClassic(board *classic.Board, side game.Seat, army classic.Army, chance *game.Chance) {
	fill(board, side, army, chance, weakness.CanSeal(army))
}

func fill(board *classic.Board, side game.Seat, army classic.Army, chance *game.Chance, seal bool) {
	f := filler{army: army, seal: seal}
	begun := habit.CampOf(board, side)
	for spot := range habit.Grid().Squares() {
		if begun.At(spot) == classic.None {
			begun.Put(spot, habit.Open)
			f.free = append(f.free, spot)
		}
	}
	if len(f.free) == 0 {
		return
	}
	if seal {
		sealFlag(&begun, army, chance)
	}
	f.draw(begun, chance)
	f.makeAWayOut()
	f.mend(chance)
	f.Pitch(board, side)
}

// filler is a camp of which only some squares may be touched.
type filler struct {
	habit.Camp
	army classic.Army
	free []game.Square
	seal bool // a beginner who asks for help is best served by a Flag that only a Miner can reach
}

// draw keeps the best of a few sound setups. Since merit favours a sealed Flag in a corner,
// some deals take no notice of it, and whoever plays often cannot count on one.
func (f *filler) draw(begun habit.Camp, chance *game.Chance) {
	const tries, unspoiltOneIn = 3, 6
	model, best, swaps, heed := habit.Learned(), float32(math.Inf(-1)), 500, float32(1)
	if chance.Below(unspoiltOneIn) == 0 {
		swaps, heed = 0, 0
	}
	for range tries {
		camp := model.Deal(begun, f.army, swaps, chance)
		if merit := heed*model.Merit(&camp) - float32(f.faults(&camp)); merit > best {
			f.Camp, best = camp, merit
		}
	}
}

// sealFlag puts the Bombs that are left around the Flag. A missing Flag goes on the rearmost square where they can best shut it in.
func sealFlag(camp *habit.Camp, army classic.Army, chance *game.Chance) {
	open, spare := camp.Holding(classic.Flag), army[classic.Bomb]-len(camp.Holding(classic.Bomb))
	if len(open) == 0 {
		open = camp.Holding(habit.Open)
	}
	risk := func(spot game.Square) int {
		room := 0
		for next := range habit.Grid().Neighbours(spot) {
			if camp.At(next) == habit.Open {
				room++
			}
		}
		return (gaps(camp, spot)-min(room, spare))*habit.Rows + int(spot.Row)
	}
	game.Shuffle(chance, open)
	flag := slices.MinFunc(open, func(a, b game.Square) int { return risk(a) - risk(b) })
	camp.Put(flag, classic.Flag)
	for next := range habit.Grid().Neighbours(flag) {
		if camp.At(next) == habit.Open && spare > 0 {
			camp.Put(next, classic.Bomb)
			spare--
		}
	}
}

// gaps counts the sides of a square that an enemy could come from without meeting a Bomb.
func gaps(camp *habit.Camp, spot game.Square) (sides int) {
	for next := range classic.Grid().Neighbours(spot) {
		if !classic.Lake(next) && camp.At(next) != classic.Bomb {
			sides++
		}
	}
	return sides
}

// faults weighs what a player would be warned of, and after that the gaps in the Flag's seal.
func (f *filler) faults(camp *habit.Camp) int {
	var board classic.Board
	camp.Pitch(&board, classic.Red)
	faults := weigh(weakness.Classic(&board, classic.Red, f.army))
	if f.seal {
		faults += gaps(camp, camp.Holding(classic.Flag)[0])
	}
	return faults
}

// weigh makes one weakness count more than any number of squares, and an illegal one more than all others.
func weigh(weaknesses []weakness.Weakness) (weight int) {
	const each, illegal = 100, 10_000
	for _, w := range weaknesses {
		if weight += each + len(w.Squares); w.Kind.Illegal() {
			weight += illegal
		}
	}
	return weight
}

// mend swaps pieces at random for as long as that lessens the faults, so a sound
// setup keeps all that it was dealt.
func (f *filler) mend(chance *game.Chance) {
	const swaps = 800
	least := f.faults(&f.Camp)
	for i := 0; i < swaps && least > 0 && len(f.free) > 1; i++ {
		a, b := game.Pick(chance, f.free), game.Pick(chance, f.free)
		if f.At(a).Soldier() && f.At(b).Soldier() {
			continue
		}
		f.Swap(a, b)
		if now := f.faults(&f.Camp); now < least {
			least = now
		} else {
			f.Swap(a, b)
		}
	}
}

// makeAWayOut gives a boxed-in army a first move. That takes a soldier at the
// mouth of a lane or beside an empty square, so it tries each such place.
func (f *filler) makeAWayOut() {
	if !f.BoxedIn() {
		return
	}
	boxed := f.Camp
	for post := range habit.Grid().Squares() {
		for gap := range habit.Grid().Neighbours(post) {
			f.bring(gap, func(rank classic.Rank) bool { return rank == classic.None })
			f.bring(post, classic.Rank.Soldier)
			if !f.BoxedIn() {
				return
			}
			f.Camp = boxed
		}
	}
}

// bring swaps something that fits onto a square, if both are free to move.
func (f *filler) bring(to game.Square, fits func(classic.Rank) bool) {
	from := slices.IndexFunc(f.free, func(at game.Square) bool { return fits(f.At(at)) })
	if from >= 0 && slices.Contains(f.free, to) && !fits(f.At(to)) {
		f.Swap(f.free[from], to)
	}
}
