package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/games"
)

// Scripts rely on every command line here. Add lines, and never change one.

// release1 runs a command line in which $OUT is a folder, $GAME a save and $RULES a house-rules file.
func release1(t *testing.T, out, line string) string {
	t.Helper()
	paths := strings.NewReplacer("$OUT", out, "$GAME", records+"format1/classic-dealt.toml", "$RULES", save(t, "game = 'classic'\n[rules]\nrescue = true"))
	args := strings.Fields(line)
	for i, arg := range args {
		args[i] = paths.Replace(arg)
	}
	return output(t, args...)
}

func TestRelease1sCommandsStillPrint(t *testing.T) {
	for line, want := range map[string]string{
		"--version":                         "dinotable version ",
		"-v":                                "dinotable version ",
		"-h":                                "Usage:",
		"help replay":                       "dinotable replay FILE",
		"replay $GAME":                      "game:     classic\n",
		"rules quest":                       `meteorite = "restore"`,
		"rules classic --file $RULES":       "rescue = true",
		"match quest --games 1 --think 5ms": "random",
	} {
		assert.Contains(t, release1(t, t.TempDir(), line), want, line)
	}
}

func TestRelease1sJSONKeepsItsKeys(t *testing.T) {
	out := t.TempDir()
	for line, keys := range map[string][]string{
		"replay $GAME --set quiet_limit=0 --set two_squares=0 --json":                                                         {"game", "actions", "over", "winner", "reason", "turn", "position", "refused"},
		"match magajaja --players random,hatchling,easy,medium --games 1 --seed 2a --nodes 50 --set goal=1 --out $OUT --json": {"games", "wins", "draws", "mean_turns"},
	} {
		var object map[string]any
		require.NoError(t, json.Unmarshal([]byte(release1(t, out, line)), &object), line)
		for _, key := range keys {
			assert.Contains(t, object, key, line)
		}
	}
	written, err := os.ReadDir(out)
	require.NoError(t, err)
	require.Len(t, written, 1)
	assert.Contains(t, output(t, "replay", filepath.Join(out, written[0].Name())), "wins (legendary eggs)")
}

func TestRelease1sSheetsAreStillWritten(t *testing.T) {
	const common = " --paper letter --numbering modern --language nl"
	for line, files := range map[string][]string{
		"print rules classic -o $OUT/a.pdf --file $RULES --set army=duel" + common:                                  {"a.pdf"},
		"print chart classic --out $OUT/a.pdf --file $RULES --set army=duel" + common:                               {"a.pdf"},
		"print grid classic -o $OUT/a.pdf --file $RULES --set army=duel" + common:                                   {"a.pdf"},
		"print worksheet $GAME -o $OUT/a.pdf --at 2 --view red --key $OUT/b.pdf" + common:                           {"a.pdf", "b.pdf"},
		"print worksheet $GAME -o $OUT/a.pdf --at 2 --view public --paper a4 --numbering vintage --language system": {"a.pdf", "a-key.pdf"},
	} {
		out := t.TempDir()
		release1(t, out, line)
		for _, name := range files {
			pdf, err := os.ReadFile(filepath.Join(out, name))
			require.NoError(t, err, line)
			assert.True(t, strings.HasPrefix(string(pdf), "%PDF-"), line)
		}
	}
}

func TestRelease1sAgentStillSetsUp(t *testing.T) {
	var stdout, stderr strings.Builder
	program := cli.Program{Editions: games.All(), Stdin: strings.NewReader("RED rival 10 10\nQUIT\n"), Stdout: &stdout, Stderr: &stderr}
	require.Zero(t, program.Run(strings.Fields("agent --level hard --think 10ms --cores 1 --seed 2a")), stderr.String())
	assert.Regexp(t, `^([1-9sBF]{10}\n){4}$`, stdout.String())
}
