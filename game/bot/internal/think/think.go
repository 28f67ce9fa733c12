// Package think owns what the games' players share: keeping to a budget, choosing
// with a whim, and reading the table of Quest and Triumph.
package think

import (
	"context"
	"time"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/internal/roster"
)

// Allowance is what is left of a budget, for a search on one core.
type Allowance struct {
	ctx      context.Context
	nodes    int       // or NoLimit
	Deadline time.Time // zero for no limit
	used     int
	Spent    bool
}

// NoLimit is a number of nodes that never runs out.
const NoLimit = 0

// NewAllowance grants glance nodes if the budget sets no limit.
func NewAllowance(ctx context.Context, budget roster.Budget, glance int) *Allowance {
	a := &Allowance{ctx: ctx, nodes: budget.Nodes}
	if budget.Time > 0 {
		a.Deadline = time.Now().Add(budget.Time)
	} else if budget.Nodes == 0 {
		a.nodes = glance
	}
	return a
}

// Take counts one node, and reports whether the search may go on.
func (a *Allowance) Take() bool {
	const betweenLooks = 256 // the clock costs more than a node
	if a.used%betweenLooks == 0 {
		a.Spent = a.ctx.Err() != nil || a.Spent || !a.Deadline.IsZero() && time.Now().After(a.Deadline)
	}
	a.used++
	a.Spent = a.Spent || a.nodes > 0 && a.used > a.nodes
	return !a.Spent
}

// Favourite returns the option with the best score, after adding up to whim
// points of chance to each: without it a bot repeats one mistake for ever.
func Favourite[T any](chance *game.Chance, options []T, whim int, score func(T) int) (best T, points int) {
	for i, option := range options {
		if p := score(option) + chance.Below(whim+1); i == 0 || p > points {
			best, points = option, p
		}
	}
	return best, points
}

// UnseenSpecies lists what a side's Unknown pieces may be. In a staged position
// it can hold more than there are such pieces.
func UnseenSpecies(board *junior.Board, side game.Seat, army junior.Army, lost []junior.Species) []junior.Species {
	for _, species := range lost {
		army[species-1]--
	}
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); piece.BelongsTo(side) && piece.Species != junior.Unknown {
			army[piece.Species-1]--
		}
	}
	var unseen []junior.Species
	for species := junior.Pterodactyl; species <= junior.Rock; species++ {
		for range army.Count(species) {
			unseen = append(unseen, species)
		}
	}
	return unseen
}

// MeteoriteAhead reports whether a player may still pick the meteorite.
func MeteoriteAhead(player game.Seat, table *junior.Table, events []game.Event) bool {
	for _, event := range events {
		if picked, ok := event.(junior.Picked); ok && picked.By == player && picked.Egg == junior.Meteorite {
			return false
		}
	}
	return len(table.Eggs[player.Opponent()].Remaining()) > 1
}

// RowsToGo counts the rows between a square and the eggs that a side is after.
func RowsToGo(side game.Seat, at game.Square) int {
	return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(side.Opponent())})
}

// Happens is true so many times in a hundred. What is certain takes nothing from the stream of chance.
func Happens(chance *game.Chance, percent int) bool {
	return percent >= 100 || percent > 0 && chance.Below(100) < percent
}
