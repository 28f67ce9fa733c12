// Package deal owns sensible setups: armies laid out much as people lay them.
// What it deals is written into the game file, so it is free to improve.
package deal

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// Armies returns the setup with a sensible layout for both sides, in the games
// where the layout is a matter of skill. The setup must be one that begins.
func Armies(setup game.Setup, seed game.Seed) game.Setup {
	chance := seed.Chance("armies")
	switch setup := setup.(type) {
	case *classic.Setup:
		var board classic.Board
		Classic(&board, classic.Red, setup.Rules.Army, &chance)
		Classic(&board, classic.Blue, setup.Rules.Army, &chance)
		return &classic.Setup{Rules: setup.Rules, Start: classic.Start{Turn: setup.Start.Turn, Board: board.Diagram()}}
	case *triumph.Setup:
		var table junior.Table
		Triumph(&table, junior.Orange, setup.Rules.Pieces, &chance)
		Triumph(&table, junior.Purple, setup.Rules.Pieces, &chance)
		start := table.Start(game.Nobody)
		start.Turn = setup.Start.Turn
		return &triumph.Setup{Rules: setup.Rules, Start: triumph.Start{Start: start}}
	}
	return setup
}

// Triumph lays out a side's pieces and eggs so that no rock blocks the front
// row, and a Triceratops or a stronger dinosaur guards the back row.
func Triumph(table *junior.Table, side game.Seat, army junior.Army, chance *game.Chance) {
	const tries = 50 // some house armies allow neither
	rock := func(p junior.Piece) bool { return p.Species == junior.Rock }
	for range tries {
		table.Deal(side, army, junior.Adjacent, chance)
		if !slices.ContainsFunc(table.Board[junior.FrontRow(side)][:], rock) && guarded(&table.Board, side) {
			return
		}
	}
}

func guarded(board *junior.Board, side game.Seat) bool {
	return slices.ContainsFunc(board[junior.BackRow(side)][:], func(p junior.Piece) bool {
		return p.Species >= junior.Triceratops && p.Species != junior.Rock
	})
}

// placingOrder gives the pieces whose squares matter most the first choice.
var placingOrder = []classic.Rank{
	classic.Flag, classic.Marshal, classic.General, classic.Spy, classic.Bomb, classic.Colonel,
	classic.Scout, classic.Miner, classic.Major, classic.Captain, classic.Lieutenant, classic.Sergeant,
}

// Classic lays out a side's army on its four rows. The army must be one that
// the rules accept. The full army gets a sealed Flag on the back row, and is
// rid of the flaws that chance leaves.
func Classic(board *classic.Board, side game.Seat, army classic.Army, chance *game.Chance) {
	const tries = 50 // an army of nearly all Bombs never has open lanes
	for try := 0; ; try++ {
		dealer := dealer{army: army, left: army, chance: chance}
		dealer.layOut()
		dealer.pitch(board, side)
		if !board.BoxedIn(side) && (try > tries || dealer.lanesOpen()) {
			return
		}
	}
}

// dealer fills a camp, whose squares are those of Red's home.
type dealer struct {
	camp
	army, left classic.Army
	chance     *game.Chance
}

func (d *dealer) layOut() {
	home := classic.Home(classic.Red)
	if d.army != classic.FullArmy() {
		d.placeTheRest(home)
		return
	}
	flag := d.place(classic.Flag, home[:classic.Size])
	d.surround(flag, classic.Bomb)
	d.placeTheRest(home)
	d.mend(flag, home, d.chance)
}

func (d *dealer) placeTheRest(home []game.Square) {
	for _, rank := range placingOrder {
		for d.left[rank] > 0 {
			at := d.place(rank, home)
			if rank == classic.Flag && d.chance.Below(100) < habit.Percent {
				d.surround(at, classic.Bomb)
			}
			if rank == classic.General && d.chance.Below(100) < habit.Percent {
				d.surround(at, classic.Spy)
			}
		}
	}
}

// surround fills the free squares beside one with a rank, while it lasts.
func (d *dealer) surround(at game.Square, rank classic.Rank) {
	for d.left[rank] > 0 {
		beside := slices.DeleteFunc(classic.Home(classic.Red), func(next game.Square) bool {
			return next.Distance(at) != 1 || d.at(next) != classic.None
		})
		if len(beside) == 0 {
			return
		}
		d.place(rank, beside)
	}
}

// place draws one of the free squares, as often as people choose it.
func (d *dealer) place(rank classic.Rank, squares []game.Square) game.Square {
	var chosen game.Square
	total := 0
	for _, at := range squares {
		if d.at(at) != classic.None {
			continue
		}
		weight := habit.Weight(&d.army, classic.Red, rank, at)
		if total += weight; d.chance.Below(total) < weight {
			chosen = at
		}
	}
	d.camp[chosen.Row][chosen.Col] = rank
	d.left[rank]--
	return chosen
}

// lanesOpen reports whether each way between the lakes has an exit, and the
// Flag stands in none of them.
func (d *dealer) lanesOpen() bool {
	for _, col := range lanes {
		left, right := d.camp[frontRow][col], d.camp[frontRow][col+1]
		if left == classic.Flag || right == classic.Flag || (left == classic.Bomb && right == classic.Bomb) {
			return false
		}
	}
	return true
}
