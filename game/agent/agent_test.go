package agent_test

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/agent"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/internal/ucc"
	"dinotable/game/match"
)

// rows stands for the board, which the agent is sent on each turn and skips.
var rows = strings.Repeat("..........\n", classic.Size)

// guest is an agent as the referee sees it.
type guest struct {
	in   io.Writer
	out  *bufio.Scanner
	done chan error
}

func invite(t *testing.T, player agent.Agent) guest {
	agentIn, in := io.Pipe()
	out, agentOut := io.Pipe()
	g := guest{in, bufio.NewScanner(out), make(chan error, 1)}
	go func() {
		g.done <- player.Play(t.Context(), agentIn, agentOut)
		_, _ = agentIn.Close(), agentOut.Close()
	}()
	return g
}

func (g guest) tell(t *testing.T, lines string) {
	t.Helper()
	_, err := io.WriteString(g.in, lines)
	require.NoError(t, err)
}

func (g guest) answer(t *testing.T) string {
	t.Helper()
	require.True(t, g.out.Scan())
	return g.out.Text()
}

func outcome(events []game.Event) string {
	for _, event := range events {
		if fought, ok := event.(classic.Fought); ok {
			word := map[game.Outcome]string{game.AttackerWins: "KILLS", game.DefenderWins: "DIES", game.BothFall: "BOTHDIE"}[fought.Outcome]
			return fmt.Sprintf("%s %c %c", word, ucc.Symbol(fought.Attacker), ucc.Symbol(fought.Defender))
		}
	}
	return "OK"
}

func TestAnAgentPlaysJustAsItsLevelDoesAtOurOwnTable(t *testing.T) {
	players := []agent.Agent{{Level: bot.Hard, Seed: 1}, {Level: bot.Medium, Seed: 2}}
	guests := []guest{invite(t, players[0]), invite(t, players[1])}
	var board classic.Board
	for side, greeting := range []string{"RED rival 10 10\n", "BLUE rival 10 10\r\n"} {
		guests[side].tell(t, greeting)
		for row := range int8(4) {
			for col, symbol := range guests[side].answer(t) {
				board.Put(game.Square{Col: int8(col), Row: row + 6*int8(side)}, classic.Piece{Side: game.Seat(side), Rank: ucc.Rank(symbol)})
			}
		}
	}
	played, err := match.New(&classic.Setup{Rules: ucc.Rules(), Start: classic.Start{Board: board.Diagram()}}, 0)
	require.NoError(t, err)

	for news := "START\n"; !played.Status().Over(); {
		side := played.Status().Turn
		guests[side].tell(t, news+rows)
		line := guests[side].answer(t)
		report, ok := ucc.ParseReport(line + " OK")
		require.True(t, ok, line)
		player := players[side]
		require.Equal(t, player.Level.Choose(t.Context(), played.Knowledge(side), bot.SeedFor(player.Seed, played.Played()), player.Budget), report.Action())
		require.NoError(t, played.Apply(report.Action()))
		news = line + " " + outcome(played.Events(game.Referee)) + "\n"
		guests[side].tell(t, news)
	}
	assert.Greater(t, played.Played(), 50)
	for _, g := range guests {
		g.tell(t, "QUIT\n")
		assert.NoError(t, <-g.done)
	}
}

func TestBadInputIsNamedWithItsLine(t *testing.T) {
	for input, complaint := range map[string]string{
		"GREEN rival 10 10\n":                   `line 1 from the referee: "GREEN rival 10 10" does not begin with RED or BLUE`,
		"BLUE rival 10 10\nhello\n":             `line 2 from the referee: "hello" is not a report such as 0 3 DOWN OK`,
		"BLUE rival 10 10\n0 0 DOWN OK\n":       `line 2 from the referee: "0 0 DOWN OK" does not fit the game so far`,
		"BLUE rival 10 10\n0 3 LEFT 9 OK\n":     `does not fit the game so far`,
		"BLUE rival 10 10\n0 3 DOWN DIES 9 1\n": `does not fit the game so far`,
		strings.Repeat("x", 100_000):            `too long`,
	} {
		assert.ErrorContains(t, agent.Agent{Level: bot.Easy}.Play(t.Context(), strings.NewReader(input), io.Discard), complaint)
	}
}

func TestTheEndOfInputEndsTheGame(t *testing.T) {
	var out strings.Builder
	require.NoError(t, agent.Agent{Level: bot.Easy}.Play(t.Context(), strings.NewReader("RED rival 10 10\n"), &out))
	assert.Regexp(t, `^([1-9sBF]{10}\n){4}$`, out.String())
}
