package family_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/family"
	"dinotable/app/internal/ladder"
	"dinotable/game"
	"dinotable/game/bot"
)

func withResults(t *testing.T, lines string) *family.Player {
	t.Helper()
	player := family.New(family.Guise{Face: "fox"}, 1)
	for line := range strings.SplitSeq(lines, ", ") {
		var result family.Result
		require.NoError(t, result.UnmarshalText([]byte(line)))
		player.Finish(result)
	}
	return player
}

func TestOnlyFairGamesAgainstComputersMakeARating(t *testing.T) {
	player := withResults(t, "classic 1 won +0 guest, classic 2 won +0 owl-12345678, classic 3 won +2 hard, quest 4 won +0 hard, classic 5 won +0 hard")
	player.Playing(game.Classic).Try("flag", "5")
	_, known := player.Rating(game.Classic)
	assert.False(t, known)

	player.Finish(family.Result{Kind: game.Classic, Game: "6", Outcome: family.Won, Rivals: []family.Rival{"5"}})
	rating, _ := player.Rating(game.Classic)
	assert.Equal(t, 6, ladder.Of(game.Classic).Match(rating).Number)
	player.Unfinish("6")
	_, known = player.Rating(game.Classic)
	assert.False(t, known)
}

func TestALossAtATableOfFourCountsOnlyAgainstTheWinner(t *testing.T) {
	player := withResults(t, "magajaja 1 lost +0 hard easy guest, magajaja 2 lost +0 guest easy")
	assert.Equal(t, []ladder.Meeting{{Rung: ladder.At(game.Magajaja, bot.Hard)}}, player.Meetings(game.Magajaja))
}

func TestTheTallyGoesByTheRobotAndNotItsNumber(t *testing.T) {
	player, scores := withResults(t, "classic 1 won +0 2, quest 2 lost +0 1, quest 3 won +0 4, quest 4 won +0 medium"), map[string]map[game.Kind]family.Score{}
	for _, pairing := range family.Tally([]*family.Player{player}) {
		scores[pairing.Robot.Name] = pairing.Scores
	}
	assert.Equal(t, map[string]map[game.Kind]family.Score{
		"Lucky": {game.Classic: {Hers: 1}, game.Quest: {Theirs: 1}}, "Gizmo": {game.Quest: {Hers: 2}},
	}, scores)
}
