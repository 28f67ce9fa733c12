package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// A page shrinks its text until it fits, so text that is too long shows as small type.
func requireReadable(t *testing.T, pdf []byte, err error) string {
	t.Helper()
	require.NoError(t, err)
	const smallestLabel, smallestSentence = 4.5, 7
	for _, line := range linesOf(t, pdf) {
		assert.NotContains(t, line.text, words.Missing)
		switch {
		case strings.Count(line.text, " ") > 2:
			assert.GreaterOrEqual(t, line.size, float64(smallestSentence), line.text)
		case len(line.text) > 4:
			assert.GreaterOrEqual(t, line.size, smallestLabel, line.text)
		}
	}
	return textOf(t, pdf)
}

func TestEverySheetFitsTheShorterPaperInEveryLanguage(t *testing.T) {
	for _, w := range words.Languages() {
		for kind, rules := range houseRules {
			t.Run(string(w)+"/"+string(kind), func(t *testing.T) {
				g, o := gameOf(t, kind), sheet.Options{Paper: sheet.Letter, Language: w}
				file := fileOf(t, kind, rules...)
				if kind == game.Classic {
					require.NoError(t, file.Set("army=classic")) // the most crowded
				}
				pdf, err := sheet.Rules(g, file.Setup, o)
				assert.Contains(t, requireReadable(t, pdf, err), g.Topics(w, file.Setup, o.Numbering)[0].Text())
				if sheet.HasGrid(g) {
					pdf, err = sheet.Grid(g, file.Setup, o)
					requireReadable(t, pdf, err)
				}
				if sheet.HasChart(g) {
					pdf, err = sheet.Chart(g, file.Setup, o)
					text := requireReadable(t, pdf, err)
					for _, piece := range g.Kit(file.Setup, o).Pieces {
						if name := w.Name(piece.Noun); strings.HasPrefix(string(piece.Noun), "rank.") { // no name is broken in two
							assert.Contains(t, text, name)
						}
					}
				}
				played, err := file.Replay()
				require.NoError(t, err)
				_, key, err := sheet.Worksheet(g, file, played, game.Referee, o)
				requireReadable(t, key, err)
			})
		}
	}
}

func TestEveryQuestionOfAGameIsWordedInEveryLanguage(t *testing.T) {
	for kind, rules := range houseRules {
		playOut(t, fileOf(t, kind, rules...), func(file *record.Record, played *match.Match) {
			viewer := played.Status().Turn
			english := questionsOn(t, words.English, file, played, viewer)
			for _, w := range words.Languages()[1:] {
				for ask, answer := range questionsOn(t, w, file, played, viewer) {
					require.NotContains(t, ask+answer, words.Missing)
					require.NotContains(t, english, ask)
				}
			}
		})
	}
}
