package triumphbot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/internal/roster"
)

const (
	raceGlance  = 1 // node: the first round is always finished, and is all that a glance gets
	deepestRace = 8 // plies
)

// weighMoves deals the unseen pieces in many ways that fit what the seat has seen, searches each
// deal, and says how each move does on average, and how a pick does if one is open. Each
// round looks a ply deeper at more deals; the last that was finished counts.
func weighMoves(ctx context.Context, d roster.Decision[triumph.View]) (scores map[game.Move]int, pick int) {
	view, chance, left := &d.View, d.Chance, think.NewAllowance(ctx, d.Budget, raceGlance)
	enemy := view.Seat.Opponent()
	unseen := think.UnseenSpecies(&view.Board, enemy, view.Rules.Pieces, view.Lost[enemy])
	start, search := newRace(view, d.Events), newRaceSearch(view.Rules)
	for depth := 1; depth <= deepestRace && !left.Spent; depth++ {
		deals, sums, picks := 12*depth, map[game.Move]int{}, 0
		for deal := 0; deal < deals && !left.Spent; deal++ {
			imagined := start
			imagined.deal(view, unseen, chance)
			if len(view.Pickers) > 0 {
				picks += search.value(&imagined, view.Seat, depth, -raceWin, raceWin)
			}
			for _, move := range view.Moves {
				next := imagined
				search.play(&next, view.Seat, raceSquare(move.From), raceSquare(move.To))
				sums[move] -= search.value(&next, enemy, depth-1, -raceWin, raceWin)
			}
		}
		if !left.Spent {
			for move := range sums {
				sums[move] /= deals
			}
			scores, pick, search.left = sums, picks/deals, left
			left.Take()
		}
	}
	return scores, pick
}

func bestMove(ctx context.Context, d roster.Decision[triumph.View]) game.Move {
	view, chance := &d.View, d.Chance
	if len(view.Moves) == 1 {
		return view.Moves[0]
	}
	scores, _ := weighMoves(ctx, d)
	// The longer nothing has happened, the more it is worth to force matters.
	impatience := quietTurns(d.Events)
	best, _ := think.Favourite(chance, view.Moves, 2+impatience/4, func(move game.Move) int {
		progress := think.RowsToGo(view.Seat, move.From) - think.RowsToGo(view.Seat, move.To)
		if !view.Board.At(move.To).Empty() {
			progress = 3
		}
		return scores[move] + progress*impatience
	})
	return best
}

func quietTurns(events []game.Event) (turns int) {
	for _, event := range slices.Backward(events) {
		switch event.(type) {
		case triumph.Fought, junior.Picked:
			return turns
		}
		turns++
	}
	return turns
}

// raceSearch is alpha-beta over one deal. It leaves out the back-and-forth bar.
type raceSearch struct {
	rules  triumph.Rules
	fights [junior.Rock + 1][junior.Rock + 1]game.Outcome
	left   *think.Allowance // nil in the first round
}

func newRaceSearch(rules triumph.Rules) *raceSearch {
	s := &raceSearch{rules: rules}
	for attacker := junior.Pterodactyl; attacker < junior.Rock; attacker++ {
		s.fights[attacker][junior.None] = game.AttackerWins
		for defender := junior.Pterodactyl; defender <= junior.Rock; defender++ {
			s.fights[attacker][defender] = rules.Fight(attacker, defender)
		}
	}
	return s
}

func (s *raceSearch) play(r *race, side game.Seat, from, to int) {
	attacker, outcome := r.species[from], s.fights[r.species[from]][r.species[to]]
	r.remove(from)
	if outcome != game.DefenderWins {
		r.remove(to)
	}
	if outcome == game.AttackerWins {
		r.put(to, side, attacker)
	}
}

// value scores a race for the side on turn. Below depth 0 it follows only picks
// and winning attacks, and only for a few plies.
func (s *raceSearch) value(r *race, side game.Seat, depth, alpha, beta int) int {
	const aftermath = -2
	if s.left != nil && !s.left.Take() {
		return 0
	}
	if pickers := r.pieces[side] &^ r.rocks & pickingRow(side); pickers != 0 {
		return s.pick(r, side, pickers.first(), depth)
	}
	best := -raceWin
	if depth <= 0 {
		if best = r.prospects(side) - r.prospects(side.Opponent()); depth <= aftermath || best >= beta {
			return best
		}
	}
	stuck := depth > 0
	for _, targets := range [2]raceCells{r.pieces[side.Opponent()], raceBoard &^ (r.pieces[0] | r.pieces[1])} {
		for _, step := range raceSteps(side) {
			for ends := (r.pieces[side] &^ r.rocks).shifted(step) & targets; ends != 0; ends &= ends - 1 {
				to := ends.first()
				if depth <= 0 && s.fights[r.species[to-step]][r.species[to]] != game.AttackerWins && pickingRow(side.Opponent())&(1<<to) == 0 {
					continue
				}
				next := *r
				s.play(&next, side, to-step, to)
				stuck, best = false, max(best, -s.value(&next, side.Opponent(), depth-1, -beta, -max(alpha, best)))
				if best >= beta {
					return best
				}
			}
		}
		if depth <= 0 {
			break
		}
	}
	if stuck && s.rules.Stuck == triumph.Skip {
		return -s.value(r, side.Opponent(), depth-1, -beta, -alpha)
	}
	return best
}

// pick averages over the eggs that are left.
func (s *raceSearch) pick(r *race, side game.Seat, picker, depth int) int {
	sum, eggs := raceWin, 1
	if next := *r; r.nestAhead[side] {
		next.nestAhead[side] = false
		sum, eggs = sum-s.value(&next, side.Opponent(), depth-1, -raceWin, raceWin), eggs+1
	}
	if next := *r; r.meteoriteAhead[side] {
		next.meteoriteAhead[side] = false
		next.remove(picker)
		sum, eggs = sum-s.value(&next, side.Opponent(), depth-1, -raceWin, raceWin), eggs+1
	}
	return sum / eggs
}
