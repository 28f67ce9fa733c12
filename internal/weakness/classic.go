package weakness

import (
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
)

const frontDepth = 3

// Classic lists the weaknesses of a side's four rows, the gravest first.
func Classic(board *classic.Board, side game.Seat, army classic.Army) []Weakness {
	c := camp{board: board, side: side, home: classic.Home(side)}
	complete := len(c.holding(func(rank classic.Rank) bool { return rank != classic.None })) == len(army.Pieces())
	if soldiers := c.holding(classic.Rank.Soldier); complete && len(soldiers) > 0 && board.BoxedIn(side) {
		return []Weakness{{BoxedIn, soldiers}}
	}
	flag := Weakness{OpenFlag, c.openFlag(complete)}
	if flag.Squares == nil && complete && CanSeal(army) {
		flag = Weakness{BareFlag, c.bareFlag()}
	}
	return found(flag, Weakness{ShutLane, c.shutLanes()}, Weakness{WalledIn, c.walledIn()})
}

// CanSeal reports whether an army has the Bombs to seal its Flag on any square.
func CanSeal(army classic.Army) bool {
	const sides = 4
	return army[classic.Bomb] >= sides
}

// camp is a side's four rows.
type camp struct {
	board *classic.Board
	side  game.Seat
	home  []game.Square
}

func (c camp) holding(fits func(classic.Rank) bool) []game.Square {
	return where(c.home, func(at game.Square) bool { return fits(c.board.At(at).Rank) })
}

func (c camp) all(rank classic.Rank) []game.Square {
	return c.holding(func(held classic.Rank) bool { return held == rank })
}

// mouths lists the squares of the front row that face no lake: two for each lane.
func (c camp) mouths() []game.Square {
	front := c.home[frontDepth*classic.Size:]
	return []game.Square{front[0], front[1], front[4], front[5], front[8], front[9]}
}

// behind lists what can be walked to from some mouths without passing certain ranks.
func (c camp) behind(mouths []game.Square, walls ...classic.Rank) []game.Square {
	return flood(classic.Grid(), mouths, func(at game.Square) bool {
		return classic.Depth(c.side, at) <= frontDepth && !slices.Contains(walls, c.board.At(at).Rank)
	})
}

// openFlag is the line along which a Scout could run at the Flag from the field.
func (c camp) openFlag(complete bool) []game.Square {
	for _, mouth := range c.mouths() {
		var line []game.Square
		for depth := frontDepth; depth >= 0; depth-- {
			at := c.home[depth*classic.Size+int(mouth.Col)]
			line = append(line, at)
			if c.board.At(at).Rank == classic.Flag {
				return line
			}
			if !complete || !c.board.At(at).Empty() {
				break
			}
		}
	}
	return nil
}

func (c camp) bareFlag() []game.Square {
	bombs := c.all(classic.Bomb)
	return where(c.all(classic.Flag), func(flag game.Square) bool { return !touches(flag, bombs) })
}

// shutLanes lists the Bombs that close a lane, at its mouth or just behind it.
func (c camp) shutLanes() (bombs []game.Square) {
	const pocket = 4 // so few squares lead nowhere
	for mouth := range slices.Chunk(c.mouths(), 2) {
		if inside := c.behind(mouth, classic.Bomb); len(inside) <= pocket {
			bombs = append(bombs, where(c.all(classic.Bomb), func(at game.Square) bool {
				return slices.Contains(mouth, at) || touches(at, inside)
			})...)
		}
	}
	return bombs
}

// walledIn lets off a few Sergeants and Lieutenants, whom people put behind Bombs on purpose to meet a Miner.
func (c camp) walledIn() []game.Square {
	const mostGuards = 4
	free := c.behind(c.mouths(), classic.Bomb, classic.Flag)
	walled := where(c.holding(classic.Rank.Soldier), func(at game.Square) bool { return !slices.Contains(free, at) })
	guards := where(walled, func(at game.Square) bool {
		rank := c.board.At(at).Rank
		return rank == classic.Sergeant || rank == classic.Lieutenant
	})
	if len(guards) == len(walled) && len(guards) <= mostGuards {
		return nil
	}
	return walled
}

func touches(at game.Square, others []game.Square) bool {
	return slices.ContainsFunc(others, func(other game.Square) bool { return at.Distance(other) == 1 })
}
