package tournament_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/tournament"
	"dinotable/game"
	"dinotable/game/record"
)

func begin(system tournament.System, players int) *tournament.Tournament {
	t := &tournament.Tournament{Game: "triumph", System: system}
	for i := range players {
		t.Players = append(t.Players, record.Name(fmt.Sprint("Pupil ", i+1)))
	}
	return t
}

func enterResults(t *tournament.Tournament, random *rand.Rand) {
	for _, pairing := range t.Pairings {
		if pairing.Open() {
			pairing.Result = []tournament.Result{tournament.FirstWon, tournament.SecondWon, tournament.Drawn}[random.IntN(3)]
		}
	}
}

// tally checks that nobody has two games in a round or meets anybody twice, and counts the games and each player's byes.
func tally(t *testing.T, held *tournament.Tournament) (games int, byes map[record.Name]int) {
	t.Helper()
	met, busy, byes := map[string]bool{}, map[string]bool{}, map[record.Name]int{}
	for _, player := range held.Players {
		byes[player] = 0
	}
	for _, pairing := range held.Pairings {
		for _, player := range pairing.Players {
			slot := fmt.Sprint(player, " in round ", pairing.Round)
			require.False(t, busy[slot], slot)
			busy[slot] = true
		}
		if pairing.Bye() {
			byes[pairing.Players[0]]++
			continue
		}
		two := fmt.Sprint(slices.Sorted(slices.Values(pairing.Players)))
		require.False(t, met[two], two)
		met[two] = true
	}
	return len(met), byes
}

func TestAllPlayAllOnceInTheFewestRoundsWithOneByeEach(t *testing.T) {
	t.Parallel()
	for players := 3; players <= 40; players++ {
		held, random := begin(tournament.AllPlayAll, players), rand.New(rand.NewPCG(1, uint64(players)))
		for !held.Over() {
			held.NextRound()
			enterResults(held, random)
		}
		games, byes := tally(t, held)
		assert.Equal(t, players*(players-1)/2, games)
		assert.Equal(t, players-1+players%2, held.Rounds())
		for player, count := range byes {
			assert.Equal(t, players%2, count, "%s of %d", player, players)
		}
	}
}

func TestSwissRepeatsNoPairingAndGivesEachByeToTheLowestWhoHadNone(t *testing.T) {
	for players := 3; players <= 40; players++ {
		for seed := range uint64(3) {
			held, random := begin(tournament.Swiss, players), rand.New(rand.NewPCG(seed, uint64(players)))
			for !held.Over() {
				rested := slices.DeleteFunc(held.Table(), func(row tournament.Row) bool { return row.Byes > 0 })
				held.NextRound()
				round := held.Round(held.Rounds())
				require.Len(t, round, (players+1)/2, "everybody who can play does")
				if last := round[len(round)-1]; last.Bye() && players > 7 { // with fewer, the rest may have met
					assert.Equal(t, rested[len(rested)-1].Player, last.Players[0])
				}
				enterResults(held, random)
			}
			_, byes := tally(t, held)
			assert.LessOrEqual(t, slices.Max(slices.Collect(maps.Values(byes))), players%2)
			assert.Equal(t, held.Planned(), held.Rounds())
		}
	}
}

func TestAbsencesRepeatNoPairingAndEveryMissedGameIsMadeUp(t *testing.T) {
	t.Parallel()
	for players := 3; players <= 40; players++ {
		for _, system := range []tournament.System{tournament.AllPlayAll, tournament.Swiss} {
			held, random := begin(system, players), rand.New(rand.NewPCG(2, uint64(players)))
			for range 4 {
				held.NextRound()
				for range 3 {
					held.SetAway(held.Players[random.IntN(players)], random.IntN(3) > 0)
				}
				for _, pairing := range held.Pairings {
					require.False(t, pairing.Open() && slices.ContainsFunc(pairing.Players, held.IsAway), "nobody waits for one who is away")
				}
				enterResults(held, random)
			}
			for _, player := range held.Players {
				held.SetAway(player, false)
			}
			for !held.Over() {
				held.NextRound()
				enterResults(held, random)
			}
			if games, _ := tally(t, held); system == tournament.AllPlayAll {
				assert.Equal(t, players*(players-1)/2, games)
			}
		}
	}
}

func TestSwissPairsWinnersWithWinners(t *testing.T) {
	held := begin(tournament.Swiss, 16)
	for range 4 {
		points := map[record.Name]tournament.Points{}
		for _, row := range held.Table() {
			points[row.Player] = row.Points
		}
		held.NextRound()
		for _, pairing := range held.Round(held.Rounds()) {
			assert.Equal(t, points[pairing.Players[0]], points[pairing.Players[1]])
			pairing.Result = tournament.FirstWon
		}
	}
	assert.True(t, held.Over())
	assert.Len(t, held.Winners(), 1)
}

func TestALatecomerPlaysWhoeverHadTheBye(t *testing.T) {
	held := begin(tournament.Swiss, 5)
	held.NextRound()
	before := held.Round(1)
	require.NoError(t, held.Admit("Zoë"))
	after := held.Round(1)
	assert.Equal(t, before[:2], after[:2])
	assert.ElementsMatch(t, []record.Name{before[2].Players[0], "Zoë"}, after[2].Players)
	assert.ErrorContains(t, held.Admit("ZOE\u0308"), "twice")
}

func TestMarkingTheWrongPlayerAwayCanBeTakenBack(t *testing.T) {
	held := begin(tournament.Swiss, 4)
	held.NextRound()
	held.Round(1)[0].Result = tournament.FirstWon
	last, before := held.Round(1)[1].Players, held.Table()
	for _, away := range []bool{true, false} {
		held.SetAway(last[0], away)
		held.SetAway(last[1], away)
		assert.Equal(t, before, held.Table(), "nobody keeps a point for a break")
	}
	assert.ElementsMatch(t, last, held.Round(1)[1].Players)

	held.Round(1)[1].Seed = 7
	held.SetAway(last[0], true)
	assert.True(t, held.Has(7), "a game that was begun here is not called off")

	held.Round(1)[1].Result = tournament.Drawn
	require.NoError(t, held.Admit("Late"))
	assert.Len(t, held.Round(1), 2, "a round that was played to its end stays as it is")
}

func TestTheTableFollowsACorrectedResultAndOneOfOurGames(t *testing.T) {
	held := &tournament.Tournament{System: tournament.Swiss, Players: []record.Name{"Ann", "Ben", "Cem"}, Pairings: []*tournament.Pairing{
		{Round: 1, Players: []record.Name{"Ann", "Ben"}, Result: tournament.FirstWon}, {Round: 1, Players: []record.Name{"Cem"}},
		{Round: 2, Players: []record.Name{"Cem", "Ann"}, Seed: 7}, {Round: 2, Players: []record.Name{"Ben"}},
	}}
	table := func() (rows []string) {
		for _, row := range held.Table() {
			rows = append(rows, fmt.Sprintf("%d %s %v %v", row.Place, row.Player, row.Points, row.Tiebreak))
		}
		return rows
	}
	assert.Equal(t, []string{"1 Ann 1 1", "1 Ben 1 1", "3 Cem 1 0"}, table())
	assert.False(t, held.Take(8, game.Status{}.Ended(0, "flag")), "another game")
	assert.True(t, held.Take(7, game.Status{}.Ended(game.Nobody, "quiet")))
	assert.Equal(t, []string{"1 Ann 1½ 2½", "2 Cem 1½ 1½", "3 Ben 1 1½"}, table())
	held.Pairings[0].Result = tournament.SecondWon
	assert.Equal(t, []string{"1 Ben 2 ½", "2 Cem 1½ ½", "3 Ann ½ 3½"}, table())
	assert.True(t, held.Take(7, game.Status{}), "the ending is undone")
	assert.Equal(t, 1, held.Awaited())
}

func TestNamesAreReadAsPeoplePasteThem(t *testing.T) {
	want := []record.Name{"Ann Lee", "Ben", "Zoë"}
	for _, text := range []string{
		"Ann Lee\nBen\nZoë", "\ufeffAnn Lee\r\n\r\nBen \r\nZoë\r\n", "Ann Lee, Ben,Zoë,\n", "Ann Lee; Ben; Zoë", "1. Ann Lee\n2) Ben\n3.\tZoë",
		"• Ann\u00a0Lee\n- Ben\n* Zoë", "1\tAnn\tLee\n2\tBen\t\n3\tZoë\t\n", "Ann Lee,\nBen,\nZoë",
	} {
		names, err := tournament.AddNames(nil, text)
		require.NoError(t, err, text)
		assert.Equal(t, want, names, text)
	}
	names, _ := tournament.AddNames(nil, "Lee, Ann\n{{.Name}} <b>")
	assert.Equal(t, []record.Name{"Lee, Ann", "{{.Name}} <b>"}, names)
	for text, cause := range map[string]string{
		"\t \n": "no names", "Cem\nben": "ben is on the list twice", strings.Repeat("x", 61): "60 letters", strings.Repeat("Cem\n", 1e6): "40 players",
	} {
		_, err := tournament.AddNames(want, text)
		assert.ErrorContains(t, err, cause)
	}
}

func read(t *testing.T, text []byte) (*tournament.Tournament, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cup.toml")
	require.NoError(t, os.WriteFile(path, text, 0o600))
	return tournament.Read(path)
}

func TestTheLargestTournamentSurvivesItsFile(t *testing.T) {
	held := begin(tournament.AllPlayAll, tournament.MostPlayers)
	held.Title, held.Players[0] = "4b's cup", `"] x = \ {{.Name}}`
	for random := rand.New(rand.NewPCG(3, 3)); !held.Over(); enterResults(held, random) {
		held.NextRound()
	}
	for i, pairing := range held.Round(held.Rounds()) {
		pairing.Seed = game.Seed(1<<63 + uint64(i))
	}
	held.Away = held.Players[:2]
	text, err := held.Marshal()
	require.NoError(t, err)
	again, err := read(t, text)
	require.NoError(t, err)
	assert.Equal(t, held, again)
	_, err = read(t, text[:len(text)/2])
	assert.ErrorContains(t, err, "cut short")
}

func TestAFaultyFileGetsItsLineAndCause(t *testing.T) {
	const sound = `game = "quest"
system = "swiss"
players = ["Ann", "Ben", "Cem"]
[[games]]
round = 1
players = ["Ann", "Ben"]
result = "first"
[[games]]
round = 2
players = ["Cem", "Ann"]
`
	_, err := read(t, []byte(sound))
	require.NoError(t, err)
	for _, fault := range [][3]string{
		{`"swiss"`, `"swis"`, `cup.toml:2: system`},
		{`"Ben", "Cem"`, `"Ben", "ann"`, `cup.toml:3: players: ann is on the list twice`},
		{`"first"`, `"Ann"`, `cup.toml:7: `},
		{`"Cem", "Ann"`, `"Cem", "Dan"`, `cup.toml:8: games: "Dan" is not one of the players`},
		{`"Cem", "Ann"`, `"Ben", "Ann"`, `cup.toml:8: games: "Ben" and "Ann" meet in round 1 already`},
		{`round = 2`, `round = 1`, `cup.toml:8: games: "Ann" is in round 1 already`},
		{`round = 2`, `round = 99999999`, `cup.toml:8: games: its round`},
		{`game = "quest"`, `format = 2`, `a newer Dino Table`},
	} {
		_, err := read(t, []byte(strings.Replace(sound, fault[0], fault[1], 1)))
		assert.ErrorContains(t, err, fault[2])
	}
}
