package games_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/games/testdata/pebbles"
	"dinotable/app/internal/games/testdata/pebbles/player"
	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/game"
	"dinotable/internal/roster"
	"dinotable/widgets"
)

// Pebbles joins with one line in each of the three lists.
var editions = append(games.All(), pebbles.Edition)

func init() {
	roster.Setups.Add(rules.Default)
	roster.Players.Add(roster.NewPlayer(player.Choose, player.Hint))
}

func start(t *testing.T, dir string, offered edition.List) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Editions: offered, Unpainted: true}.Start(dir, fyne.NewSize(1366, 768), 1)
	t.Cleanup(d.Close)
	return d
}

// reachesShown counts the secrets on the screen.
func reachesShown(d *uitest.Driver) int { return strings.Count(d.Text(), "Up to") }

// exported presses some spots, and reads the PDF that they write.
func exported(t *testing.T, d *uitest.Driver, spots ...widgets.SpotName) string {
	t.Helper()
	d.Desktop.Path = filepath.Join(t.TempDir(), "sheet.pdf")
	d.Click(append(spots, "ok")...)
	return pdfText(t, d.Desktop.Path)
}

func TestPebblesIsPlayedSavedResumedReviewedAndPrinted(t *testing.T) {
	dir := t.TempDir()
	d := start(t, dir, editions)
	d.Click("pebbles", "house rules", "heap more", "done", "seat 3 person", "play")
	assert.Zero(t, reachesShown(d))
	d.Click("it is me", "show me")
	assert.Equal(t, 1, reachesShown(d))
	d.PlayOn(2, d.Click)
	left := uitest.Latest(d.Store)
	assert.Equal(t, 3, left.Match.Played(), "a person, the computer, and another person")
	assert.Equal(t, 16, left.File.Setup.(*rules.Setup).Rules.Heap)
	d.App.Screens.Close()

	d = start(t, dir, editions)
	d.Click("continue 1")
	assert.Contains(t, d.Text(), "Fox's turn")
	d.PlayOn(math.MaxInt, d.Click)
	ended := uitest.Latest(d.Store)
	require.Equal(t, rules.ReasonLast, ended.Match.Status().Reason)
	assert.Equal(t, left.File.Actions, ended.File.Actions[:3])
	assert.Len(t, d.Store.Entries(), 1)
	assert.Contains(t, d.Text(), []string{"Fox", "Robby", "Panda"}[ended.Match.Status().Winner]+" wins! | The last pebble is taken.")

	d.Click("review", "move 1")
	assert.Contains(t, d.Text(), "Fox: "+strings.Replace(string(ended.File.Actions[0]), "take", "takes", 1))
	for _, shown := range []int{3, 1, 1, 1, 0} { // everything, each seat's view, and the public one
		assert.Equal(t, shown, reachesShown(d))
		d.Click("view")
	}
	worksheet := exported(t, d, "share", "worksheet", "print")
	assert.Contains(t, worksheet, "How many pebbles are left?")
	assert.Contains(t, worksheet, "West")

	d.Click("back", "rematch", "rules")
	assert.Contains(t, exported(t, d, "sheets", "print rules"), "There are 16 pebbles.")
	assert.Equal(t, game.Seat(1), uitest.Latest(d.Store).Match.StatusAt(0).Turn, "the next seat starts a rematch")
}

func TestThreePeopleEachSeeOneReachAndEachAgreeToAnUndo(t *testing.T) {
	d := start(t, t.TempDir(), editions)
	d.OpenText("game = 'pebbles'\n[rules]\nheap = 3")
	for range 3 {
		assert.Zero(t, reachesShown(d))
		d.Click("peek", "show me")
		assert.Equal(t, 1, reachesShown(d))
		d.Click("take 1")
		d.Settle()
	}
	d.Click("undo")
	for _, name := range []string{"Fox", "Panda", "Frog"} {
		assert.Contains(t, d.Text(), name+", undoing this needs a yes")
		assert.Equal(t, 3, uitest.Latest(d.Store).Match.Played())
		d.Click("yes")
	}
	assert.Equal(t, 2, uitest.Latest(d.Store).Match.Played())
}

func TestPebblesIsTaughtStagedAndWatched(t *testing.T) {
	d := start(t, t.TempDir(), editions)
	d.Click("learn", "learn pebbles", "The last pebble", "next", "next", "take 2")
	d.Settle()
	assert.Contains(t, d.Text(), "Well done")
	d.Click("finish", "watch", "last")
	assert.Contains(t, d.Text(), "The last pebble is taken.")
	d.Click("back", "stage", "erase", "heap", "turn west", "play")
	assert.Equal(t, rules.Start{Turn: "west", Taken: 1}, uitest.Latest(d.Store).Match.Position())
}

func TestTheCommandsKnowPebbles(t *testing.T) {
	var out strings.Builder
	program := cli.Program{Editions: editions, Stdout: &out, Stderr: &out}
	require.Zero(t, program.Run([]string{"match", "pebbles", "--players", "hard,random,random", "--games", "30", "--json"}), out.String())
	assert.Regexp(t, `"games":30,"wins":\[\d+,\d+,\d+\],"draws":0`, out.String())

	kit := filepath.Join(t.TempDir(), "kit.pdf")
	require.Zero(t, program.Run([]string{"print", "kit", "pebbles", "--set", "heap=7", "--language", "en", "-o", kit}), out.String())
	assert.Contains(t, pdfText(t, kit), "(7 \xd7)")
}

func TestTheShippedProgramDoesNotKnowPebbles(t *testing.T) {
	linked, err := exec.Command("go", "list", "-deps", "dinotable").Output()
	require.NoError(t, err)
	assert.Contains(t, string(linked), "games/classic")
	assert.NotRegexp(t, "pebbles|app/internal/dev", string(linked))

	dir := t.TempDir()
	d := start(t, dir, editions)
	d.Click("pebbles", "play", "home")
	d = start(t, dir, games.All())
	assert.False(t, d.Has("pebbles") || d.Has("continue 1"))
	d.Open(d.Store.Entries()[0].Path)
	assert.Contains(t, d.Text(), `the game "pebbles" is not known`)
}

// pdfText is the PDF's streams, in which each letter takes two bytes.
func pdfText(t *testing.T, path string) (text string) {
	t.Helper()
	pdf, err := os.ReadFile(path)
	require.NoError(t, err)
	for stream := range bytes.SplitSeq(pdf, []byte("stream\n")) {
		if packed, err := zlib.NewReader(bytes.NewReader(stream)); err == nil {
			content, _ := io.ReadAll(packed)
			text += strings.ReplaceAll(string(content), "\x00", "")
		}
	}
	return text
}
