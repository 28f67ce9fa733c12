package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

const twoMoves = "format = 1\ngame = 'quest'\nseed = '2a'\nactions = ['roll', 'a4']\n"

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// printed runs a print command that must say nothing, and returns its PDF.
func printed(t *testing.T, args ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.pdf")
	assert.Empty(t, output(t, append([]string{"print", "-o", out}, args...)...))
	pdf := contents(t, out)
	require.True(t, strings.HasPrefix(pdf, "%PDF-"))
	return pdf
}

// same keeps a failure from printing two whole PDFs.
func same(one, other string) bool { return one == other }

func TestEachSheetOfAGameIsWrittenInSilence(t *testing.T) {
	for _, name := range []string{"rules", "chart", "grid", "kit"} {
		printed(t, name, "triumph")
	}
}

func TestHouseRulesComeFromAFileOrFromSet(t *testing.T) {
	set := printed(t, "grid", "classic", "--set", "army=barrage")
	assert.True(t, same(set, printed(t, "grid", "classic", "--file", save(t, "game = 'classic'\n[rules]\narmy = 'barrage'"))))
	assert.False(t, same(set, printed(t, "grid", "classic")))
	assert.False(t, same(set, printed(t, "grid", "classic", "--set", "army=barrage", "--numbering", "modern")))
	assert.False(t, same(set, printed(t, "grid", "classic", "--set", "army=barrage", "--paper", "Letter")))
}

func TestASheetIsInTheSystemsLanguageUnlessAnotherIsAskedFor(t *testing.T) {
	t.Setenv("LC_ALL", "nl_NL.UTF-8")
	t.Setenv("LANGUAGE", "")
	assert.True(t, same(printed(t, "grid", "quest"), printed(t, "grid", "quest", "--language", string(words.OfSystem()))))
	assert.False(t, same(printed(t, "grid", "quest", "--language", "de"), printed(t, "grid", "quest", "--language", "en")))
	assert.Contains(t, complaint(t, "print", "grid", "quest", "-o", filepath.Join(t.TempDir(), "out.pdf"), "--language", "fr"), "--language: ")
}

func TestTheKeyGoesBesideTheWorksheetUnlessItIsSentElsewhere(t *testing.T) {
	file := save(t, twoMoves)
	t.Chdir(t.TempDir())
	output(t, "print", "worksheet", file, "-o", "monday.pdf")
	output(t, "print", "worksheet", file, "-o", "tuesday.pdf", "--key", "answers.pdf")
	assert.True(t, same(contents(t, "monday-key.pdf"), contents(t, "answers.pdf")))
	assert.NoFileExists(t, "tuesday-key.pdf")
}

func TestAWorksheetShowsTheLastMomentToTheSeatOnTurnUnlessToldOtherwise(t *testing.T) {
	file := save(t, twoMoves)
	usual := printed(t, "worksheet", file)
	assert.True(t, same(usual, printed(t, "worksheet", file, "--view", "orange", "--at", "2")))
	assert.False(t, same(usual, printed(t, "worksheet", file, "--view", "public")))
	assert.False(t, same(usual, printed(t, "worksheet", file, "--view", "orange", "--at", "0")))
}

func TestARefusedActionGivesNoWorksheetButTheMomentBeforeItDoes(t *testing.T) {
	file, out := save(t, strings.Replace(twoMoves, "a4", "a1", 1)), filepath.Join(t.TempDir(), "out.pdf")
	o := run("print", "worksheet", file, "-o", out)
	assert.Equal(t, 1, o.status)
	assert.Contains(t, o.stderr, "action 2")
	assert.NoFileExists(t, out)
	printed(t, "worksheet", file, "--at", "1")
}

func TestPrintRefusesWhatItCannotDoAndWritesNothing(t *testing.T) {
	t.Chdir(filepath.Dir(save(t, twoMoves)))
	for line, reason := range map[string]string{
		"":                                             "takes a sheet",
		"rulez quest -o x.pdf":                         `did you mean "rules"?`,
		"rules quest":                                  "-o OUT.pdf",
		"rules -o x.pdf":                               "takes one game",
		"rules quest -o x.pdf --loud":                  "--loud",
		"rules quest -o x.pdf --paper a3":              "--paper",
		"rules quest -o x.pdf --numbering old":         "--numbering",
		"rules quest -o x.pdf --set goal=3":            "--set",
		"rules classic -o x.pdf --file game.toml":      "for quest, not classic",
		"rules quest -o game.toml --file game.toml":    "the file being read",
		"grid quest -o missing/x.pdf":                  "cannot be written",
		"chart quest -o x.pdf":                         "no battles",
		"grid magajaja -o x.pdf":                       "no army",
		"worksheet missing.toml -o x.pdf":              "cannot be read",
		"worksheet game.toml -o ./game.toml":           "the file being read",
		"worksheet game.toml -o x.pdf --key game.toml": "the file being read",
		"worksheet game.toml -o x.pdf --key ./x.pdf":   "a file of their own",
		"worksheet game.toml -o x.pdf --view red":      `"orange", "purple", "public"`,
		"worksheet game.toml -o x.pdf --at 3":          "not from 0 to 2",
		"worksheet game.toml -o x.pdf --at -1":         "not from 0 to 2",
	} {
		assert.Contains(t, complaint(t, strings.Fields("print "+line)...), reason)
	}
	assert.Equal(t, twoMoves, contents(t, "game.toml"))
	assert.NoFileExists(t, "x.pdf")
}

func TestWorksheetsWhoseNamesHoldADotEachGetTheirOwnKey(t *testing.T) {
	dir, file := t.TempDir(), save(t, twoMoves)
	for _, name := range []string{"Lesson 3.1", "Lesson 3.2"} {
		output(t, "print", "worksheet", file, "-o", filepath.Join(dir, name))
		assert.FileExists(t, filepath.Join(dir, name+"-key.pdf"))
	}
}

func TestAWorksheetWhoseKeyCannotBeWrittenReplacesNothing(t *testing.T) {
	old := save(t, "precious")
	complaint(t, "print", "worksheet", save(t, twoMoves), "-o", old, "--key", filepath.Join(t.TempDir(), "missing", "key.pdf"))
	assert.True(t, same("precious", contents(t, old)))
}
