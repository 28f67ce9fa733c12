package hindsight_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "dinotable/app/internal/games" // their words
	"dinotable/app/internal/hindsight"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/match"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/internal/roster"
)

const nodes = 20_000

func find(t testing.TB, played *match.Match, nodes int) []hindsight.Moment {
	t.Helper()
	moments, err := hindsight.Find(t.Context(), played, nodes, func(float64) {})
	require.NoError(t, err)
	return moments
}

// blunder finds, by the referee's rules alone, an action that throws something away in plain sight.
func blunder(played *match.Match) (game.Action, bool) {
	seat := played.Status().Turn
	switch view := played.View(seat).(type) {
	case classic.View:
		for _, move := range view.Moves {
			own, target := view.Board.At(move.From), view.Board.At(move.To)
			if target.Seen && own.Rank >= classic.Lieutenant && view.Rules.Fight(own.Rank, target.Rank) == game.DefenderWins {
				return move.Action(), true
			}
		}
	case triumph.View:
		for _, move := range view.Moves {
			if target := view.Board.At(move.To); target.Seen && view.Rules.Fight(view.Board.At(move.From).Species, target.Species) == game.DefenderWins {
				return move.Action(), true
			}
		}
	case quest.View:
		matches := func(at game.Square) bool { return view.Board.At(at).Species == view.Die }
		for _, at := range view.Exposed {
			if view.Phase == quest.Turning && view.Board.At(at).Seen && !matches(at) && slices.ContainsFunc(view.Exposed, matches) {
				return quest.TurnOver(at), true
			}
		}
	case magajaja.View:
		for _, egg := range view.Eggs {
			for _, route := range view.Routes(egg.Space) {
				land, onToken := view.TokenAt(route.End())
				if view.Phase == magajaja.Moving && onToken && egg.Glows.Of(land) != "" && view.Tasks.Of(land).Top.Wants(egg.Glows.Of(land)) {
					return slices.MaxFunc(view.Legal(), func(a, b game.Action) int { return strings.Compare(string(a), string(b)) }), len(view.Draws()) > 0
				}
			}
		}
	}
	return "", false
}

// slip is a quieter blunder: an officer, or a large dinosaur, steps up to a seen piece that beats it.
func slip(played *match.Match) (game.Action, bool) {
	seat := played.Status().Turn
	switch view := played.View(seat).(type) {
	case classic.View:
		for _, move := range view.Moves {
			own := view.Board.At(move.From)
			for beside := range classic.Grid().Neighbours(move.To) {
				if enemy := view.Board.At(beside); view.Board.At(move.To).Empty() && own.Seen && own.Rank >= classic.Captain &&
					enemy.BelongsTo(seat.Opponent()) && enemy.Rank.Soldier() && enemy.Rank > own.Rank {
					return move.Action(), true
				}
			}
		}
	case triumph.View:
		for _, move := range view.Moves {
			own := view.Board.At(move.From)
			for beside := range junior.Grid().Neighbours(move.To) {
				if enemy := view.Board.At(beside); view.Board.At(move.To).Empty() && own.Species >= junior.Stegosaurus &&
					enemy.BelongsTo(seat.Opponent()) && enemy.Species < junior.Rock && enemy.Species > own.Species {
					return move.Action(), true
				}
			}
		}
	}
	return "", false
}

// planted has a level play itself, but for the first chance of a blunder. The number is 0 if none came.
func planted(kind game.Kind, level bot.Level, seed game.Seed, plant func(*match.Match) (game.Action, bool), most int) (played *match.Match, number int) {
	played, _ = match.New(deal.Armies(record.NewSetup(kind), seed), seed)
	for !played.Status().Over() && played.Played() < most {
		action, found := plant(played)
		if found && number == 0 {
			number = played.Played() + 1
		} else {
			action = level.Choose(context.Background(), played.Knowledge(played.Status().Turn), bot.SeedFor(seed, played.Played()), bot.Budget{Nodes: 200})
		}
		_ = played.Apply(action)
	}
	return played, number
}

func TestAPlantedBlunderIsFoundInNineGamesOfTen(t *testing.T) {
	for _, kind := range game.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			found := countFound(t, kind, bot.Medium, blunder, 1, 10)
			t.Logf("found %d of 10", found)
			assert.GreaterOrEqual(t, found, 9)
		})
	}
}

func countFound(t testing.TB, kind game.Kind, level bot.Level, plant func(*match.Match) (game.Action, bool), first game.Seed, games int) (found int) {
	t.Helper()
	for seed := first; games > 0; seed++ {
		played, number := planted(kind, level, seed, plant, 400)
		if number == 0 {
			continue
		}
		games--
		moments := find(t, played, nodes)
		assert.LessOrEqual(t, len(moments), 8)
		for _, m := range moments {
			assert.Contains(t, played.ViewAt(m.Number-1, m.Seat).Legal(), m.Better)
			assert.NotContains(t, m.Why(words.Spanish), words.Missing)
			assert.False(t, m.Verdict == roster.Mistake && m.Better == m.Action, "%+v", m)
			if m.Number == number && m.Verdict == roster.Mistake {
				found++
			}
		}
	}
	return found
}

func replay(t *testing.T, text string) *match.Match {
	t.Helper()
	file, err := record.Parse("twin.toml", []byte(text))
	require.NoError(t, err)
	played, err := file.Replay()
	require.NoError(t, err)
	return played
}

func TestOnlyWhatHadBeenSeenTurnsBadLuckIntoAMistake(t *testing.T) {
	staged := func(actions, onE7, onJ10 string) map[int]roster.Verdict {
		verdicts := map[int]roster.Verdict{}
		for _, m := range find(t, replay(t, fmt.Sprintf(`game = "classic"
actions = [%s]
[start]
board = """
bFl bSc bSe bMi bLi .   .   .   .   %s
.   .   .   .   .   .   .   .   .   .
.   .   .   .   .   .   .   .   .   .
bCa .   .   .   %s  rSc .   .   .   .
.   .   ~   ~   rGe .   ~   ~   .   .
.   .   ~   ~   .   .   ~   ~   .   .
.   .   .   .   .   .   .   .   .   .
.   .   .   .   .   .   .   .   .   .
.   .   .   .   .   .   .   .   .   rMi
.   .   .   .   .   .   .   .   .   rFl
"""`, actions, onJ10, onE7)), nodes) {
			verdicts[m.Number] = m.Verdict
		}
		return verdicts
	}
	assert.Equal(t, roster.Unlucky, staged(`"e6-e7"`, "bBo", "bSp")[1])
	assert.Empty(t, staged(`"e6-e7"`, "bSp", "bBo"))
	assert.Equal(t, roster.Mistake, staged(`"f7-e7", "a7-a8", "e6-e7"`, "bBo", "bSp")[3])
}

// twins lists games with the same actions whose secrets differ from a game's, as far as the seat cannot tell them from it.
func twins(played *match.Match, file *record.Record, seat game.Seat) (all []*match.Match) {
	actions, _ := played.Actions()
	opening, _ := match.New(file.Setup, file.Seed)
	text := record.MarshalPosition(opening.Position())
	other := file.Setup.SeatNames()[1-seat][:1]
	cells := slices.DeleteFunc(strings.Fields(text), func(cell string) bool { return len(cell) > 3 || !strings.HasPrefix(cell, other) })
	swaps := [][2]string{{"red =", "green ="}, {"blue =", "yellow ="}, {"red =", "blue ="}, {"green =", "yellow ="}}
	if file.Setup.Kind() != game.Magajaja {
		swaps = nil
		for i := range 6 {
			swaps = append(swaps, [2]string{cells[i], cells[len(cells)-1-i]}, [2]string{cells[i], cells[i+1]})
		}
	}
	for _, swap := range swaps {
		swapped := strings.NewReplacer(swap[0], swap[1], swap[1], swap[0]).Replace(text)
		twinFile, err := record.Parse("", fmt.Appendf(nil, "game = %q\nseed = %q\n[start]\n%s", file.Setup.Kind(), file.Seed, swapped))
		if err != nil || swapped == text {
			continue
		}
		twin, err := twinFile.Replay()
		for i := 0; err == nil && i < len(actions) && assert.ObjectsAreEqual(twin.Knowledge(seat), played.KnowledgeAt(i, seat)); i++ {
			err = twin.Apply(actions[i]) // the last may well turn out otherwise
		}
		if twin != nil && twin.Played() > 0 {
			all = append(all, twin)
		}
	}
	return all
}

func TestTwinsThatAPlayerCannotTellApartHaveTheSameMistakes(t *testing.T) {
	mistakes := func(played *match.Match, seat game.Seat) []hindsight.Moment {
		return slices.DeleteFunc(find(t, played, 2000), func(m hindsight.Moment) bool { return m.Seat != seat || m.Verdict != roster.Mistake })
	}
	for _, kind := range game.Kinds() {
		compared := 0
		for seed := game.Seed(1); seed < 60 && compared < 5; seed++ {
			opening, _ := match.New(record.NewSetup(kind), seed)
			file, err := record.Parse("", fmt.Appendf(nil, "game = %q\nseed = %q\n[start]\n%s", kind, seed, record.MarshalPosition(opening.Position())))
			require.NoError(t, err)
			played, _ := file.Replay()
			for !played.Status().Over() && played.Played() < 120 {
				action, found := blunder(played)
				if !found {
					action = bot.Hatchling.Choose(t.Context(), played.Knowledge(played.Status().Turn), bot.SeedFor(seed, played.Played()), bot.Budget{})
				}
				require.NoError(t, played.Apply(action))
			}
			for _, twin := range twins(played, file, 0) {
				original := played.Fork()
				original.Seek(twin.Played())
				want := mistakes(original, 0)
				assert.ElementsMatch(t, want, mistakes(twin, 0), "%s, seed %v", kind, seed)
				compared += len(want)
			}
		}
		assert.GreaterOrEqual(t, compared, 5, "%s: the twins had too few mistakes to compare", kind)
	}
}

func TestProgressRisesAndCancellingStopsIt(t *testing.T) {
	played, _ := planted(game.Classic, bot.Easy, 1, blunder, 100)
	ctx, cancel := context.WithCancel(t.Context())
	var shares []float64
	moments, err := hindsight.Find(ctx, played, nodes, func(share float64) {
		if shares = append(shares, share); len(shares) == 20 {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, moments)
	assert.Len(t, shares, 20)
	assert.IsIncreasing(t, shares)
}

// BenchmarkReview gives the time for a game of 400 moves in hard's moves, as the window allows them, in the same game.
func BenchmarkReview(b *testing.B) {
	var played *match.Match
	for seed := game.Seed(2); played == nil || played.Played() < 400; seed++ { // many games are shorter
		played, _ = planted(game.Classic, bot.Medium, seed, blunder, 400)
	}
	const sampled = 20
	began := time.Now()
	for i := range sampled {
		at := i * played.Played() / sampled
		bot.Hard.Choose(b.Context(), played.KnowledgeAt(at, played.StatusAt(at).Turn), 1, bot.Budget{Time: time.Second})
	}
	move := time.Since(began) / sampled
	for b.Loop() {
		find(b, played, hindsight.UsualNodes)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(move), "hard-moves")
}

// BenchmarkFinding gives the share of planted blunders that are found, in more games than the test has time for.
func BenchmarkFinding(b *testing.B) {
	const games, untuned = 40, 5001 // seeds that the judges were not tuned on
	measure := func(name string, kind game.Kind, plant func(*match.Match) (game.Action, bool)) {
		for _, level := range []bot.Level{bot.Easy, bot.Medium, bot.Hard} {
			b.Run(fmt.Sprint(name, "/", kind, "/", level), func(b *testing.B) {
				b.ReportMetric(float64(countFound(b, kind, level, plant, untuned, games)), "of-40")
			})
		}
	}
	for _, kind := range game.Kinds() {
		measure("blunder", kind, blunder)
	}
	measure("slip", game.Triumph, slip)
	measure("slip", game.Classic, slip)
}
