package record_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

// realRecords lists reference records, which are not ours to ship.
func realRecords(t *testing.T, pattern string, count int) []string {
	t.Helper()
	const folder = "../../../shared/data"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the reference records are absent: they belong in ../shared/data, beside the repository")
	}
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	require.NoError(t, err)
	require.Len(t, paths, count)
	return paths
}

func read(t *testing.T, path string) *record.Record {
	t.Helper()
	file, err := record.Read(path)
	require.NoError(t, err)
	return file
}

func TestGamesBetweenPeopleReplayToTheirRecordedResults(t *testing.T) {
	for _, path := range realRecords(t, "gravon/*.xml", 14) {
		file := read(t, path)
		played, err := file.Replay()
		require.NoError(t, err, path)
		onTheBoard := file.Recorded.Reason == classic.ReasonFlag || file.Recorded.Reason == classic.ReasonNoMoves
		if assert.Equal(t, onTheBoard, played.Status().Over(), path) && onTheBoard {
			assert.Equal(t, file.Recorded.Winner, played.Status().Winner, path)
		}
	}
}

func TestCompetitionGamesReplayToTheirPublishedResults(t *testing.T) {
	results := realRecords(t, "ucc-2012/results.csv", 1)[0]
	rows, err := csv.NewReader(strings.NewReader(contents(t, results))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows[1:], 141)
	winners := map[string]game.Seat{"RED": classic.Red, "BLUE": classic.Blue, "draw": game.Nobody}
	reasons := map[string]game.Reason{"flag": classic.ReasonFlag, "attrition": classic.ReasonNoSoldiers, "draw_limit": ""}
	for _, row := range rows[1:] {
		file := read(t, filepath.Join(filepath.Dir(results), row[0]))
		played, err := file.Replay()
		require.NoError(t, err, row[0])
		assert.Equal(t, []any{winners[row[1]], winners[row[1]], reasons[row[2]], row[3]},
			[]any{file.Recorded.Winner, played.Status().Winner, played.Status().Reason, strconv.Itoa(played.Played())}, row[0])
	}
}

func TestEachChaseIsRefusedAtItsLastMoveOnly(t *testing.T) {
	for _, path := range realRecords(t, "chases/*.xml", 99) {
		file := read(t, path)
		_, err := file.Replay()
		var refused *record.Refused
		require.ErrorAs(t, err, &refused, path)
		assert.Equal(t, []any{len(file.Actions), classic.RuleMoreSquares}, []any{refused.Number, refused.Rule}, path)
	}
}
