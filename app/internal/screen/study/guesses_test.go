package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

func open(t *testing.T, language words.Language, file string) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Language: language, Unpainted: true}.Start(t.TempDir(), fyne.NewSize(1024, 768), 1)
	t.Cleanup(d.Close)
	d.OpenText(file)
	return d
}

// twins differ only in where Blue's Bomb, Scout and General stand.
var twins = [2]string{"a9=bBo j9=bSc h8=bGe", "a9=bSc j9=bGe h8=bBo"}

const toTheFlag = `actions = ["e4-e5", "j9-j8", "e5-e6", "j8-j7", "e6-e7"]`

func twin(number int, header string) string {
	return uitest.Staged(game.Classic, header, "", "a1=rFl e4=rMa b2=rSc e6=bSe e7=bFl "+twins[number])
}

// guessed lists the percentages on the table.
func guessed(d *uitest.Driver) []string {
	return slices.DeleteFunc(strings.Split(d.Text(), " | "), func(text string) bool {
		return !strings.HasSuffix(text, "%") || strings.Contains(text, " ")
	})
}

// table is what is drawn, but for the graph, which is a pointer.
func table(d *uitest.Driver) []widgets.Sprite {
	return slices.DeleteFunc(slices.Clone(d.Stage.Frame().Sprites), func(sprite widgets.Sprite) bool {
		_, isGraph := sprite.Look.(*widgets.Graph)
		return isGraph
	})
}

func TestEachPieceHiddenFromTheViewedSeatWearsAGuess(t *testing.T) {
	d := open(t, words.English, twin(0, toTheFlag))
	assert.Empty(t, guessed(d))
	d.Click("guesses")
	assert.Contains(t, d.Text(), "if it were Red")
	assert.Len(t, guessed(d), 5)

	d.Click("j9")
	assert.Regexp(t, `j9: [^|]*Bomb \d+%`, d.Text())
	d.Click("move 3", "j8") // it has moved, and the Sergeant has fallen
	assert.Len(t, guessed(d), 4)
	assert.Regexp(t, `j8: \w+ \d+%`, d.Text())
	assert.NotRegexp(t, `j8: [^|]*(Bomb|Flag)`, d.Text())

	d.Click("view") // Blue has seen the Marshal
	assert.Len(t, guessed(d), 2)
	d.Click("view")
	assert.Empty(t, guessed(d), "the public view is no seat's")
}

func TestGuessesComeFromTheViewedSeatsKnowledgeAlone(t *testing.T) {
	var seen [2][][]widgets.Sprite
	for number := range twins {
		d := open(t, words.English, twin(number, toTheFlag))
		d.Click("guesses", "a9")
		for move := range 4 {
			require.NotEmpty(t, guessed(d))
			seen[number] = append(seen[number], table(d))
			d.Click(widgets.SpotName(fmt.Sprint("move ", move+1)))
		}
	}
	assert.Equal(t, seen[0], seen[1])
}

func TestAnUnfinishedGameOffersNoGuesses(t *testing.T) {
	d := open(t, words.English, twin(0, `privacy = "peek"`))
	d.Click("e4", "e5", "home", "saved games", "review")
	before := table(d)
	for _, key := range []fyne.KeyName{fyne.KeyG, fyne.KeyV, fyne.KeyG} {
		d.Wait(uitest.Pause)
		d.Key(key)
	}
	assert.False(t, d.Has("guesses"))
	assert.Empty(t, guessed(d))
	assert.Equal(t, before, table(d))
}

func TestPresentedGuessesAreLargeInEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		d := open(t, language, twin(0, toTheFlag))
		d.Click("present")
		for _, press := range []widgets.SpotName{"guesses", "a9"} {
			d.Click(press)
			requireLegible(t, d)
			for _, sprite := range d.Stage.Frame().Sprites {
				switch label, _ := sprite.Plain().(widgets.Label); {
				case label.Size >= 30:
					assert.GreaterOrEqual(t, sprite.Lettering().Size, float32(24), label.Text)
				case strings.HasSuffix(label.Text, "%"):
					assert.GreaterOrEqual(t, sprite.Lettering().Size, float32(16), label.Text)
				}
			}
		}
	}
}
