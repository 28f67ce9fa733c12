package bot_test

import (
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/internal/playtest"
	"dinotable/game/match"
	"dinotable/internal/roster"
)

var (
	offshootGames = flag.Int("offshoot-games", 0, "measure the offshoots over so many games")
	offshootRules = flag.String("offshoot-rules", "", "and under these house rules, as KEY=VALUE,KEY=VALUE")
)

// seating is an offshoot under some house rules.
type seating struct {
	kind  game.Kind
	rules []string
}

func (s seating) String() string {
	return strings.Join(append([]string{string(s.kind)}, s.rules...), ",")
}

var (
	duels    = []seating{{game.Electronic, nil}, {game.Legends, nil}, {game.Four, []string{"teams=true"}}}
	seatings = append([]seating{{game.Four, nil}, {game.Four, []string{"players=3"}}}, duels...)
	named    = bot.Levels()[1:]
)

// play has the levels sit in turn round the table, and returns how each game ended.
func (s seating) play(t *testing.T, from game.Seed, games int, levels ...bot.Level) []game.Status {
	t.Helper()
	setup := playtest.Setup(t, s.kind, "", append(strings.FieldsFunc(*offshootRules, func(r rune) bool { return r == ',' }), s.rules...)...)
	ends := make([]game.Status, games)
	var both sync.WaitGroup
	for half := range 2 {
		both.Go(func() {
			for i := half; i < games; i += 2 {
				ends[i] = playtest.Bots(t, setup, from+game.Seed(i), match.MaxActions, levels...).Status()
			}
		})
	}
	both.Wait()
	return ends
}

// score is the stronger level's, in percent, with a draw as half. It begins half of the games.
func (s seating) score(t *testing.T, games int, stronger, weaker bot.Level) (percent float64) {
	t.Helper()
	for seat, levels := range [][]bot.Level{{stronger, weaker}, {weaker, stronger}} {
		for _, end := range s.play(t, game.Seed(seat)<<32, games/2, levels...) {
			if end.Won(game.Seat(seat)) {
				percent += 100 / float64(games)
			} else if end.Winner == game.Nobody {
				percent += 50 / float64(games)
			}
		}
	}
	return percent
}

func TestInTheOffshootsHardBeatsEasyAndEasyBeatsRandom(t *testing.T) {
	for _, s := range duels {
		assert.GreaterOrEqual(t, s.score(t, 20, bot.Hard, bot.Easy), 70.0, s)
		assert.GreaterOrEqual(t, s.score(t, 20, bot.Easy, bot.Random), 70.0, s)
	}
}

// The manual's figures: go test ./game/bot -v -timeout 1h -run MeasureOffshoot -offshoot-games 1000
func TestMeasureOffshootFairness(t *testing.T) {
	if *offshootGames == 0 {
		t.Skip("it measures only when given -offshoot-games")
	}
	for _, s := range seatings {
		for _, level := range named {
			t.Run(fmt.Sprint(s, "/", level), func(t *testing.T) {
				wins, reasons, turns := map[game.Seat]int{}, map[game.Reason]int{}, 0
				for _, end := range s.play(t, 1<<40, *offshootGames, level) {
					wins[end.Winner]++
					reasons[end.Reason]++
					turns += end.Turns
				}
				t.Log(s, level, "wins by seat, and -1 for draws:", wins, reasons, "mean turns:", turns / *offshootGames)
			})
		}
	}
}

func TestMeasureOffshootLevels(t *testing.T) {
	if *offshootGames == 0 {
		t.Skip("it measures only when given -offshoot-games")
	}
	for _, s := range duels {
		t.Run(s.String(), func(t *testing.T) {
			for i, level := range named[1:] {
				t.Logf("%v: %s scores %.1f%% against %s", s, level, s.score(t, *offshootGames, level, named[i]), named[i])
			}
		})
	}
}

// staged is a position of an offshoot, after some actions.
func staged(t *testing.T, kind game.Kind, start, pieces, actions string, rules ...string) playtest.Game {
	t.Helper()
	size := map[game.Kind][2]int8{game.Electronic: {8, 10}, game.Four: {13, 13}, game.Legends: {8, 8}}[kind]
	g := playtest.Begin(t, kind, start+"\n"+playtest.Pieces(size[0], size[1], pieces), rules...)
	if actions != "" {
		g.Play(actions)
	}
	return g
}

func TestHardUsesWhatIsNewInEachOffshoot(t *testing.T) {
	const ring, keyed = `flags = ["ring", "a7", "g13", "m7"]` + "\n", "wins = [6, 6, 6, 6]\n"
	for want, g := range map[game.Action]playtest.Game{
		"probe d5-d6": staged(t, game.Electronic, "", "a1=rFl d5=rSe d6=bGe a10=bSe b10=bSe c10=bSc d10=bSc e10=bMi f10=bMi g10=bLi h10=bFl", "", "mines=0"),
		"d7-d8":       staged(t, game.Electronic, `blue_mines = ["d8"]`, "a1=rFl d7=rSp d6=rMi h10=bFl a10=bSe", "d7-d8,a10-a9,d6-d7,a9-a10"),
		"ring-tower":  staged(t, game.Four, ring+keyed, "g6=rSe g9=bMa", ""),
		"g5-ring":     staged(t, game.Four, `flags = ["g1", "ring", "g13", "m7"]`+"\n"+keyed, "g1=rMa g5=rSc g6=bSe", ""),
		"hand g4-g5":  staged(t, game.Four, `flags = ["g4", "a7", "g13", "m7"]`+"\n"+keyed, "g4=rSp g5=rMa a7=bSe", ""),
		"recruit ma":  staged(t, game.Four, "recruits = [1, 0, 0, 0]", "g1=rSe a7=bSe", ""),
		"d3-d6":       staged(t, game.Four, `turn = "blue"`, "d3=rCn g1=rSe d6=rSc d7=bMa", "d7-d6"),
		"d5-e5":       staged(t, game.Legends, `turn = "blue"`, "a1=rC d4=r8again e5=r1 d5=b4 e6=b6 h8=bC", "e6-e5,d4-d5"),
	} {
		advice := bot.Hint(t.Context(), g.Knowledge(0), 1, bot.Budget{})
		assert.Equal(t, want, advice.Action, advice.Reason)
	}
}

func TestHardUsesVisionInAWholeGame(t *testing.T) {
	actions, _ := playtest.Bots(t, playtest.Setup(t, game.Legends, ""), 1, match.MaxActions, bot.Hard).Actions()
	assert.Contains(t, fmt.Sprint(actions), "see ")
}

func TestInElectronicHardLearnsFromAFightThatShowedNoRank(t *testing.T) {
	g := staged(t, game.Electronic, "", "a1=rFl d5=rGe e6=rCo d6=bMa h10=bFl a10=bSe", "d5-d6,a10-a9", "probes=false")
	for seed := range game.Seed(10) {
		assert.NotEqual(t, game.Action("e6-d6"), bot.Hard.Choose(t.Context(), g.Knowledge(0), seed, bot.Budget{}), "only the Marshal beats the General")
	}
}

func TestAReviewOfAnOffshootNamesWhatTheTableShowed(t *testing.T) {
	const ring = `flags = ["ring", "a7", "g13", "m7"]` + "\nwins = [6, 0, 0, 0]"
	for want, slip := range map[roster.Reason]struct {
		playtest.Game
		played game.Action
	}{
		"missed_tower":   {staged(t, game.Four, ring, "g6=rSe a7=bSe", ""), "ring-g5"},
		"known_mine":     {staged(t, game.Electronic, `blue_mines = ["d8"]`, "a1=rFl d7=rSp d6=rMa h10=bFl a10=bSe", "d7-d8,a10-a9,d6-d7,a9-a10"), "d7-d8"},
		"known_stronger": {staged(t, game.Legends, "", "a1=rC d4=r5 e5=r8 d5=b9 h8=bC a8=b4", "d4-d5,a8-a7"), "e5-d5"},
	} {
		known := slip.Knowledge(0)
		player, _ := roster.Players.For(known.View)
		judged := player.Judge.Choice(t.Context(), roster.Decision[game.View]{View: known.View, Events: known.Events}, slip.played)
		assert.Equal(t, roster.Mistake, judged.Verdict, want)
		assert.Equal(t, want, judged.Reason)
		assert.NotEqual(t, slip.played, judged.Better)
	}
}
