package bot

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// recallPercent is how often the easy level remembers a piece that it has seen.
const recallPercent = 75

// The reasons for a hint in Triumph.
const (
	ReasonBeatsSeen Reason = "beats_seen" // the attack wins against a piece that has been seen
	ReasonGuardEggs Reason = "guard_eggs" // the move meets a dinosaur that nears the asker's eggs
	ReasonWorthRisk Reason = "worth_risk" // the attack is not sure to win, but pays
	ReasonStepAway  Reason = "step_away"  // the dinosaur leaves a stronger one that has been seen
	ReasonToTheEggs Reason = "to_eggs"    // the dinosaur goes forward
	ReasonRegroup   Reason = "regroup"    // the dinosaur goes sideways or back, to a better square
)

func (l Level) chooseTriumph(ctx context.Context, view triumph.View, events []game.Event, chance *game.Chance, budget Budget) game.Action {
	switch {
	case len(view.Pickers) > 0:
		return triumph.Pick(weakestPicker(&view, chance), game.Pick(chance, view.Eggs[view.Seat.Opponent()].Remaining()))
	case l == Hard:
		return searchTriumph(&view, events, chance, newAllowance(ctx, budget, raceGlance), deepestRace).Action()
	case l == Medium:
		forgetSpecies(&view, 90, chance)
		return searchTriumph(&view, events, chance, newAllowance(ctx, Budget{}, 0), 1).Action()
	case l == Easy:
		forgetSpecies(&view, recallPercent, chance)
		return chargeTriumph(&view, 12, true, chance).Action()
	}
	forgetSpecies(&view, 25, chance)
	return chargeTriumph(&view, 40, false, chance).Action()
}

// weakestPicker is the dinosaur that is missed least, should it find the meteorite.
func weakestPicker(view *triumph.View, chance *game.Chance) game.Square {
	picker, _ := favourite(chance, view.Pickers, 0, func(at game.Square) int { return -int(view.Board.At(at).Species) })
	return picker
}

// forgetSpecies keeps each opposing piece that has been seen in mind with a chance in percent.
func forgetSpecies(view *triumph.View, recall int, chance *game.Chance) {
	for at := range junior.Grid().Squares() {
		if view.Board.At(at).BelongsTo(view.Seat.Opponent()) && chance.Below(100) >= recall {
			view.Board[at.Row][at.Col].Species = junior.Unknown
		}
	}
}

// chargeTriumph runs for the eggs, and fights what it thinks it can beat. It
// looks no move ahead. If wary, it turns on a dinosaur that nears its own eggs.
func chargeTriumph(view *triumph.View, whim int, wary bool, chance *game.Chance) game.Move {
	move, _ := favourite(chance, view.Moves, whim, func(move game.Move) int {
		score := 0
		if ahead := rowsToGo(view.Seat, move.To); ahead < rowsToGo(view.Seat, move.From) {
			score += 16 - ahead
		} else if move.From.Row != move.To.Row {
			score -= 8
		}
		attacker, defender := view.Board.At(move.From).Species, view.Board.At(move.To).Species
		if defender == junior.None {
			return score
		}
		if wary && rowsToGo(view.Seat.Opponent(), move.To) <= 1 {
			score += 30
		}
		if defender == junior.Unknown {
			return score + 3*int(attacker) - 6
		}
		return score + map[game.Outcome]int{game.AttackerWins: 30, game.DefenderWins: -60}[view.Rules.Fight(attacker, defender)]
	})
	return move
}

func adviseTriumph(ctx context.Context, view triumph.View, events []game.Event, chance *game.Chance, budget Budget) Advice {
	if len(view.Pickers) > 0 {
		return Advice{Hard.chooseTriumph(ctx, view, events, chance, budget), ReasonPickEgg}
	}
	move := searchTriumph(&view, events, chance, newAllowance(ctx, budget, raceGlance), deepestRace)
	return Advice{move.Action(), explainTriumph(&view, move)}
}

func explainTriumph(view *triumph.View, move game.Move) Reason {
	enemy, mover, target := view.Seat.Opponent(), view.Board.At(move.From), view.Board.At(move.To)
	enemies := slices.DeleteFunc(slices.Collect(junior.Grid().Squares()), func(at game.Square) bool { return !view.Board.At(at).BelongsTo(enemy) })
	threatens := func(at game.Square) bool {
		species := view.Board.At(at).Species
		return at.Distance(move.From) == 1 && species < junior.Rock && view.Rules.Fight(species, mover.Species) == game.AttackerWins
	}
	intrudes := func(at game.Square) bool {
		return rowsToGo(enemy, at) <= 2 && at.Distance(move.To) <= 2 && at.Distance(move.To) < at.Distance(move.From)
	}
	switch {
	case target.Seen && view.Rules.Fight(mover.Species, target.Species) == game.AttackerWins:
		return ReasonBeatsSeen
	case slices.ContainsFunc(enemies, intrudes):
		return ReasonGuardEggs
	case !target.Empty():
		return ReasonWorthRisk
	case slices.ContainsFunc(enemies, threatens):
		return ReasonStepAway
	case rowsToGo(view.Seat, move.To) < rowsToGo(view.Seat, move.From):
		return ReasonToTheEggs
	}
	return ReasonRegroup
}
