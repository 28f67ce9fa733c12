package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/course"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

func pageCount(pdf []byte) int { return len(pageObject.FindAll(pdf, -1)) }

// assertReadable fails on words that are missing, or that had to be shrunk past reading.
func assertReadable(t *testing.T, name string, pdf []byte) {
	t.Helper()
	for _, line := range allLines(t, pdf) {
		assert.NotContains(t, line.text, words.Missing, name)
		if len(line.text) > 20 {
			assert.GreaterOrEqual(t, line.size, 7.0, "%s: %s", name, line.text)
		}
	}
}

func TestEveryPuzzleIsPrintedReadablyAndOnlyTheKeyHasTheReasons(t *testing.T) {
	for i, of := range games.All().Tiles() {
		all, o := puzzle.BuiltIn(of), sheet.Options{Paper: sheet.Letter, Language: []words.Language{words.Spanish, words.Dutch, words.German, words.German}[i]}
		puzzles, key, err := sheet.Puzzles(of, len(all), 1, o)
		require.NoError(t, err)
		assert.Equal(t, (len(all)+1)/2, pageCount(puzzles))
		assertReadable(t, fmt.Sprint("puzzles ", of.Kind()), puzzles)
		assertReadable(t, fmt.Sprint("key ", of.Kind()), key)
		attempt, err := puzzle.Begin(of, all[0])
		require.NoError(t, err)
		attempt.Solve()
		reason := attempt.Reason(o.Language, of.NewTable().Describe)
		assert.Contains(t, joined(allLines(t, key)), reason)
		assert.NotContains(t, joined(allLines(t, puzzles)), reason)
	}
}

func TestAPlanIsOnePageThatAddsUpToFortyFiveMinutes(t *testing.T) {
	for _, of := range games.All() {
		long := &course.Course{Name: "Everything", Lessons: lesson.BuiltIn(of)[:min(len(lesson.BuiltIn(of)), course.MostLessons)]}
		for i, w := range words.Languages() {
			for n, taught := range append(course.BuiltIn(of)[:1], long) {
				pdf, err := sheet.Plan(of, taught, sheet.Options{Paper: []sheet.Paper{sheet.A4, sheet.Letter}[i%2], Language: w})
				require.NoError(t, err)
				assert.Equal(t, 1, pageCount(pdf))
				assert.Contains(t, textOf(t, pdf), "41–45")
				assertReadable(t, fmt.Sprint("plan ", of.Kind(), w, n), pdf)
			}
		}
	}
}

func TestTheLargestTournamentsTableIsOnePageWithEveryNameAsText(t *testing.T) {
	held := &tournament.Tournament{System: tournament.Swiss, Players: []record.Name{`(Zoë) \ {{.Name}}`}}
	for len(held.Players) < tournament.MostPlayers-1 {
		held.Players = append(held.Players, record.Name(fmt.Sprint("Pupil ", len(held.Players))))
	}
	held.NextRound()
	held.Round(1)[0].Result = tournament.Drawn
	pdf, err := sheet.Standings(gameOf(t, game.Quest), held, sheet.Options{Paper: sheet.Letter})
	require.NoError(t, err)
	assert.Equal(t, 2, pageCount(pdf), "and one for the round")
	assertReadable(t, "standings", pdf)
	for _, name := range held.Players {
		assert.GreaterOrEqual(t, strings.Count(joined(allLines(t, pdf)), string(name)), 2, name)
	}
}

func TestAWorksheetAsksWhatWasChosenInThatOrder(t *testing.T) {
	file := fileOf(t, game.Classic)
	played, err := file.Replay()
	require.NoError(t, err)
	asks, room := sheet.Asks(gameOf(t, game.Classic), file, played, game.Referee, sheet.Options{})
	assert.Equal(t, 4, room)
	pdf, _, err := sheet.Worksheet(gameOf(t, game.Classic), file, played, game.Referee, sheet.Options{}, 6, 5)
	require.NoError(t, err)
	text := textOf(t, pdf)
	require.Contains(t, text, asks[5])
	assert.Less(t, strings.Index(text, asks[5]), strings.Index(text, asks[4]))
	assert.NotContains(t, text, asks[0])
}
