package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
)

func TestReviewPrintsAFinishedGamesMoments(t *testing.T) {
	path := save(t, uitest.Blundered())
	assert.JSONEq(t, `{"moments": [{"number": 3, "seat": "red", "action": "e6-e7", "verdict": "mistake", "better": "e6-f6",
		"reason": "You had seen that Bomb. Only a Miner can take it."}]}`, output(t, "review", path, "--nodes", "500", "--json"))
	assert.Equal(t, "3. red, e6-e7: mistake. You had seen that Bomb. Only a Miner can take it. Better: e6-f6.\n", output(t, "review", path, "--nodes", "500"))
	assert.JSONEq(t, `{"moments": []}`, output(t, "review", save(t, "game = \"classic\"\nactions = [\"resign\"]"), "--json"))

	assert.Contains(t, complaint(t, "review", save(t, `game = "classic"`)), "the game is not over")
	assert.Contains(t, complaint(t, "review", path, "--nodes", "0"), "--nodes")
	assert.Equal(t, 1, run("review", save(t, "game = \"classic\"\nactions = [\"a1-a9\"]")).status)
}

func TestPrintPuzzlesWritesASheetAndItsKeyThatTheSeedDecides(t *testing.T) {
	sheets := func(args ...string) string {
		out := filepath.Join(t.TempDir(), "monday.pdf")
		assert.Empty(t, output(t, append([]string{"print", "puzzles", "triumph", "-o", out}, args...)...))
		return contents(t, out) + contents(t, strings.Replace(out, ".pdf", "-key.pdf", 1))
	}
	first := sheets("--count", "2", "--seed", "2a")
	assert.True(t, same(first, sheets("--count", "2", "--seed", "2a")))
	assert.False(t, same(first, sheets("--count", "2", "--seed", "2b")))
	out := filepath.Join(t.TempDir(), "monday.pdf")
	assert.Contains(t, complaint(t, "print", "puzzles", "quest", "--count", "999", "-o", out), "--count: 999 is not from 1 to")
	assert.Contains(t, complaint(t, "print", "puzzles", "quest", "--seed", "xyz", "-o", out), "--seed")
	assert.NoFileExists(t, out)
}

func TestAWorksheetsQuestionsCanBeListedAndChosen(t *testing.T) {
	path, out := save(t, `game = "classic"`), filepath.Join(t.TempDir(), "monday.pdf")
	assert.Contains(t, output(t, "print", "worksheet", path, "--list", "--language", "en"), "\n6. ")
	for questions, cause := range map[string]string{"99": "no question 99", "2,2": "chosen twice", "1,2,3,4,5": "room for 4"} {
		assert.Contains(t, complaint(t, "print", "worksheet", path, "-o", out, "--questions", questions), cause)
	}
}
