package preset_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

// soak is how hard one game is tried. The bounds are at least twice the longest games.
type soak struct {
	quick, full        game.Seed // games at each table
	turns, randomTurns int       // the bound; the second where a seat plays at random
}

var soaks = map[game.Kind]soak{
	game.Quest:    {quick: 4, full: 100, turns: 600, randomTurns: 1000},
	game.Triumph:  {quick: 4, full: 60, turns: 600, randomTurns: 2000},
	game.Magajaja: {quick: 4, full: 40, turns: 200, randomTurns: 1500},
	game.Classic:  {quick: 1, full: 5, turns: 3000, randomTurns: 6000},

	game.Electronic: {quick: 2, full: 20, turns: 3000, randomTurns: 6000},
	game.Four:       {quick: 2, full: 20, turns: 3000, randomTurns: 8000},
	game.Legends:    {quick: 2, full: 20, turns: 3000, randomTurns: 6000},
}

func TestSoakEveryLevelFinishesUnderEveryPreset(t *testing.T) {
	for _, kind := range roster.Setups.Kinds() {
		games := soaks[kind].quick
		if os.Getenv("DINOTABLE_SOAK") == "1" {
			games = soaks[kind].full
		}
		for _, named := range preset.BuiltIn(uitest.Edition(kind)) {
			for _, setup := range forEachNumberOfSeats(named.Rules) {
				for _, table := range tables() {
					t.Run(fmt.Sprintf("%s/%s/%d seats/%s", kind, named.Name, len(setup.SeatNames()), table.name), func(t *testing.T) {
						t.Parallel()
						longest := 0
						for number := range games {
							seed := number.For(t.Name())
							longest = max(longest, playToTheEnd(t, setup, seed, table.seat(setup, seed)))
						}
						t.Logf("the longest of %d games took %d turns", games, longest)
					})
				}
			}
		}
	}
}

func forEachNumberOfSeats(rules game.Setup) (setups []game.Setup) {
	of := uitest.Edition(rules.Kind())
	if of.Box().MostSeats == 0 {
		return []game.Setup{rules}
	}
	for seats := of.Box().LeastSeats; seats <= of.Box().MostSeats; seats++ {
		setup := record.RulesOnly(rules)
		if of.Seat(setup, seats, 0); seating.Partner(setup, 0) == seating.Partner(rules, 0) { // teams need everybody
			setups = append(setups, setup)
		}
	}
	return setups
}

// table names the levels from which each seat is filled.
type table struct {
	name   string
	levels []bot.Level
}

// tables sets each level against itself, where standoffs are likeliest, and then mixes them with every rung.
func tables() (all []table) {
	for _, level := range bot.Levels() {
		all = append(all, table{string(level), []bot.Level{level}})
	}
	mixed := bot.Levels()
	for rung := range len(ladder.Of(game.Classic)) { // the longest ladder
		mixed = append(mixed, bot.Level(strconv.Itoa(rung+1)))
	}
	return append(all, table{"mixed", mixed})
}

func (t table) seat(setup game.Setup, seed game.Seed) (seats []bot.Level) {
	chance := seed.Chance("seats")
	for range setup.SeatNames() {
		seats = append(seats, game.Pick(&chance, t.levels))
	}
	return seats
}

// playToTheEnd fails on an illegal choice, or on a game that passes its bound.
func playToTheEnd(t *testing.T, setup game.Setup, seed game.Seed, seats []bot.Level) (turns int) {
	t.Helper()
	bound := soaks[setup.Kind()].turns
	if slices.Contains(seats, bot.Random) {
		bound = soaks[setup.Kind()].randomTurns
	}
	played, err := match.New(deal.Armies(setup, seed), seed)
	require.NoError(t, err)
	for status := played.Status(); !status.Over(); status = played.Status() {
		if status.Turns > bound {
			require.FailNow(t, "the game does not end", "seed %v, seats %v, %d turns", seed, seats, status.Turns)
		}
		action := seats[status.Turn].Choose(t.Context(), played.Knowledge(status.Turn), bot.SeedFor(seed, played.Played()), bot.Budget{})
		require.NoError(t, played.Apply(action), "seed %v, seats %v", seed, seats)
	}
	return played.Status().Turns
}
