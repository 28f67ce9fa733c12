// Package questbot owns the computer player of Quest.
package questbot

import (
	"context"
	"math/bits"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/internal/roster"
)

// temper is how a rung digs.
type temper struct {
	recalls   int // how many of the pieces that it turned back last
	eagerness int // points for each row nearer the eggs
	plans     bool
}

// rungs is Quest's ladder. The die decides so much that no more rungs can be told apart.
var rungs = think.Rungs[temper]{
	{Rating: 335, Style: roster.Gambler, Temper: temper{eagerness: 14}},
	{Rating: 400, Style: roster.Playful, Named: roster.Hatchling, Temper: temper{recalls: 1}},
	{Rating: 525, Style: roster.Bold, Named: roster.Easy, Temper: temper{recalls: 2}},
	{Rating: 605, Style: roster.Steady, Named: roster.Medium, Temper: temper{recalls: 3, eagerness: 15}},
	{Rating: 670, Style: roster.Champion, Named: roster.Hard, Temper: temper{plans: true}},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Quest, rungs.Ladder() }

// Choose returns what a level plays.
func Choose(ctx context.Context, d roster.Decision[quest.View], level roster.Level) game.Action {
	view, chance, temper := &d.View, d.Chance, rungs.Of(level).Temper
	switch {
	case view.Phase == quest.Rearranging:
		return game.Pick(chance, slices.Concat(view.Legal(), slices.Repeat([]game.Action{quest.Done}, len(view.Returned))))
	case view.Phase != quest.Turning:
		return game.Pick(chance, view.Legal())
	case temper.plans:
		return quest.TurnOver(planDig(ctx, d))
	}
	remembered := view.Recall(view.Seat.Opponent(), temper.recalls)
	at, _ := think.Favourite(chance, view.Exposed, 99, func(at game.Square) int {
		score := -temper.eagerness * think.RowsToGo(view.Seat, at)
		switch {
		case !slices.Contains(remembered, at):
			return score
		case view.Board.At(at).Species == view.Die:
			return score + 100
		}
		return score - 1000
	})
	return quest.TurnOver(at)
}

// Hint says what Hard would do, and why.
func Hint(ctx context.Context, d roster.Decision[quest.View]) (game.Action, roster.Reason) {
	view := &d.View
	if view.Phase == quest.Turning {
		at := planDig(ctx, d)
		switch view.Board.At(at).Species {
		case view.Die:
			return quest.TurnOver(at), "seen_match"
		case junior.Unknown:
			return quest.TurnOver(at), "unseen"
		}
		return quest.TurnOver(at), "no_match"
	}
	action := Choose(ctx, d, roster.Hard)
	switch {
	case view.Phase == quest.Rolling:
		return action, "roll"
	case view.Phase == quest.Picking:
		return action, "pick_egg"
	case action == quest.Done:
		return action, "rearranged"
	}
	return action, "swap_hidden"
}

// In Quest neither player can hinder the other, so the best play is the
// quickest dig. It is found by digging many imagined armies to their end.

const (
	digGlance   = 24   // imagined digs
	enoughDigs  = 4000 // for each choice; more would not change it
	hopelessDig = 300  // turns; imagined rocks can seal the back row
)

// digCells is a set of the opponent's home squares, four bits to a row from the front.
type digCells uint16

const (
	digFront digCells = 0x000f
	digBack  digCells = 0xf000
	digFileA digCells = 0x1111
	digFileD digCells = 0x8888
)

// dig is one imagined army, and how far the player has got with it.
type dig struct {
	rules    *quest.Rules
	species  [junior.Rock + 1]digCells
	known    digCells
	open     digCells
	returned digCells // what a meteorite would bring back
}

func digCell(digger game.Seat, at game.Square) digCells {
	return 1 << (junior.Cols*(junior.Cols-1-think.RowsToGo(digger, at)) + int(at.Col))
}

// planDig returns the exposed piece after which the dig ends soonest.
func planDig(ctx context.Context, d roster.Decision[quest.View]) game.Square {
	view, chance, left := &d.View, d.Chance, think.NewAllowance(ctx, d.Budget, digGlance)
	choices := slices.DeleteFunc(slices.Clone(view.Exposed), func(at game.Square) bool {
		species := view.Board.At(at).Species
		return species != junior.Unknown && species != view.Die
	})
	if len(choices) == 0 {
		return game.Pick(chance, view.Exposed)
	}
	start, hidden := surveyDig(view, d.Events)
	unseen := think.UnseenSpecies(&view.Board, view.Seat.Opponent(), view.Rules.Pieces, view.Lost[view.Seat.Opponent()])
	again := view.Rules.Meteorite != quest.Gentle && think.MeteoriteAhead(view.Seat, &view.Table, d.Events)
	turns := map[game.Square]int{}
	for round := 0; len(choices) > 1 && round < enoughDigs && !left.Spent; round++ {
		imagined := start
		game.Shuffle(chance, unseen)
		for i, cell := range hidden {
			imagined.species[unseen[i]] |= cell
		}
		var die game.Chance
		for _, at := range choices {
			left.Take()
			die = *chance // every choice meets the same rolls
			trial := imagined
			turns[at] += trial.turnOver(digCell(view.Seat, at), view.Die) + trial.finish(&die)
			if again && round%2 == 0 { // the meteorite comes before the stolen egg half the time
				trial.open &^= trial.returned
				if view.Rules.Meteorite == quest.Rearrange {
					trial.known &^= trial.returned
				}
				turns[at] += trial.finish(&die)
			}
		}
		*chance = die
	}
	best, _ := think.Favourite(chance, choices, 0, func(at game.Square) int { return -turns[at] })
	return best
}

func surveyDig(view *quest.View, events []game.Event) (d dig, hidden []digCells) {
	d.rules = &view.Rules
	removed := map[game.Square]junior.Species{}
	for _, event := range events {
		if turned, ok := event.(quest.Turned); ok && turned.Match {
			removed[turned.At] = turned.Species
		}
	}
	for _, at := range junior.Home(view.Seat.Opponent()) {
		cell, species := digCell(view.Seat, at), view.Board.At(at).Species
		if species == junior.Unknown {
			hidden = append(hidden, cell)
			continue
		}
		if species == junior.None {
			d.open |= cell
			if species = removed[at]; species != junior.None {
				d.returned |= cell
			}
		}
		d.known |= cell
		d.species[species] |= cell
	}
	return d, hidden
}

// beside returns the squares that a gap in these would expose.
func (d *dig) beside(gaps digCells) digCells {
	if d.rules.Exposed == junior.Straight {
		return gaps << junior.Cols
	}
	return gaps<<junior.Cols | gaps>>junior.Cols | gaps&^digFileD<<1 | gaps&^digFileA>>1
}

// turnOver returns how many turns it cost.
func (d *dig) turnOver(cell digCells, roll junior.Species) int {
	d.known |= cell
	if d.species[roll]&cell == 0 {
		return 1
	}
	d.open |= cell
	d.returned |= cell
	if d.rules.MatchAgain {
		return 0
	}
	return 1
}

// finish digs on by a rule of thumb, and counts the turns.
func (d *dig) finish(die *game.Chance) (turns int) {
	row := func(cells digCells) int { return (bits.Len16(uint16(cells)) + junior.Cols - 1) / junior.Cols }
	for d.open&digBack == 0 && turns < hopelessDig {
		roll := junior.Pterodactyl + junior.Species(die.Below(int(junior.Tyrannosaurus)))
		exposed := (digFront | d.beside(d.open)) &^ d.open
		matches, unseen := exposed&d.known&d.species[roll], exposed&^d.known
		switch {
		case matches|unseen == 0:
			turns++
		case row(matches) >= row(unseen):
			turns += d.turnOver(1<<(bits.Len16(uint16(matches))-1), roll)
		default:
			turns += d.turnOver(1<<(bits.Len16(uint16(unseen))-1), roll)
		}
	}
	return turns
}
