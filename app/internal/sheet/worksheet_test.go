package sheet_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

func worksheet(t *testing.T, file *record.Record, viewer game.Seat) (questions, key []byte) {
	t.Helper()
	played, err := file.Replay()
	require.NoError(t, err)
	questions, key, err = sheet.Worksheet(gameOf(t, file.Setup.Kind()), file, played, viewer, sheet.Options{Paper: sheet.Letter})
	require.NoError(t, err)
	return questions, key
}

// staged sets up a position in which the secrets of each seat are one way or the other.
func staged(t *testing.T, kind game.Kind, other [2]bool) *record.Record {
	t.Helper()
	either := func(seat game.Seat) int { return map[bool]int{true: 1}[other[seat]] }
	eggs := [2]*junior.Eggs{{junior.Stolen, junior.Nest, junior.Meteorite}, {junior.Meteorite, junior.Stolen, junior.Nest}}
	valley := func(middle string) junior.Start {
		orange, purple := [2]string{"o6 oX o1 o2\n", "oX o3 o4 o6\n"}[either(0)], [2]string{"p1 p3 pX p5\n", "pX p6 p2 p4\n"}[either(1)]
		board := "p2 p3 p4 p2\n" + strings.Repeat(". . . .\n", 2) + purple + middle + orange + strings.Repeat(". . . .\n", 2) + "o2 o3 o4 o2\n"
		return junior.Start{Board: game.Diagram(board), OrangeEggs: eggs[either(0)], PurpleEggs: eggs[either(1)]}
	}
	file := fileOf(t, kind)
	file.Seed = game.Seed(2*either(0) + either(1)) // the die, the draw pile and the cards under each task
	switch setup := file.Setup.(type) {
	case skirmish.Setup:
		field := setup.Bare(1)
		for side := range game.Seat(field.Seats) { // the seats past the second are twins for everybody
			chance := game.Seed(side).Chance(fmt.Sprint(side > 1 && other != [2]bool{} || side < 2 && other[side]))
			setup.Deal(&field, side, &chance)
		}
		file.Setup = setup.Staged(&field, 0)
	case *quest.Setup:
		setup.Start.Start = valley(". . . .\n")
	case *triumph.Setup:
		setup.Start.Start = valley("o5 . . p3\n")
	case *classic.Setup:
		empty := strings.Repeat(". ", classic.Size) + "\n"
		blue, red := [2]string{"bMa bFl bSc", "bBo bSp bFl"}[either(1)], [2]string{"rSc rBo rFl rMi", "rBo rGe rSc rFl"}[either(0)]
		setup.Start.Board = game.Diagram(blue + " . . . . . . .\n" + red + " . . . . . .\n" + strings.Repeat(empty, 8))
	case *magajaja.Setup:
		space := func(n magajaja.Space) *magajaja.Space { return &n }
		hands := [2]magajaja.Hand{{magajaja.Pterodactyl, magajaja.Mosasaurus}, {magajaja.Eoraptor, magajaja.Velociraptor}}
		tasks := []magajaja.Task{{magajaja.Red, magajaja.Blue}, {magajaja.Green, [2]magajaja.Colour{magajaja.Red, magajaja.Yellow}[either(0)]}, {magajaja.Blue, magajaja.Yellow}}
		red := magajaja.Space(2 * (either(0) ^ either(1)))
		setup.Rules.Hands = magajaja.HandsHidden
		setup.Start = magajaja.Start{
			Tokens: magajaja.ByHomeland[*magajaja.Space]{Mountains: space(1), Sea: space(8), Forest: space(13), Oasis: space(20)},
			Eggs:   magajaja.EggSpaces{Red: space(red), Green: space(2 - red), Blue: space(12), Yellow: space(21)},
			Hands:  []magajaja.Hand{hands[either(0)], hands[either(1)]},
			Tasks:  magajaja.ByHomeland[[]magajaja.Task]{Mountains: tasks, Sea: tasks, Forest: tasks, Oasis: tasks},
		}
	}
	return file
}

func TestTwinsThatDifferOnlyInSecretsGiveTheSameBytes(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			for viewer, hidden := range map[game.Seat][2]bool{game.Nobody: {true, true}, 0: {false, true}, 1: {true, false}} {
				questions, key := worksheet(t, staged(t, kind, [2]bool{}), viewer)
				twinQuestions, twinKey := worksheet(t, staged(t, kind, hidden), viewer)
				assert.True(t, bytes.Equal(questions, twinQuestions), "the sheet of viewer %d", viewer)
				assert.True(t, bytes.Equal(key, twinKey), "the key of viewer %d", viewer)
				if viewer == 0 {
					own, _ := worksheet(t, staged(t, kind, [2]bool{true, false}), viewer)
					assert.False(t, bytes.Equal(questions, own), "a seat's own secrets must show")
				}
			}
		})
	}
}

func TestTheRefereeIsGivenTheViewOfTheSeatOnTurn(t *testing.T) {
	file := staged(t, game.Quest, [2]bool{})
	referee, _ := worksheet(t, file, game.Referee)
	purple, _ := worksheet(t, file, junior.Purple)
	assert.True(t, bytes.Equal(referee, purple))
}

func TestASeatThatIsNotAtTheTableIsRefused(t *testing.T) {
	file := fileOf(t, game.Triumph)
	played, err := file.Replay()
	require.NoError(t, err)
	_, _, err = sheet.Worksheet(gameOf(t, file.Setup.Kind()), file, played, 2, sheet.Options{})
	assert.ErrorContains(t, err, "no seat 3")
}

func TestOnlyTheKeyHasTheAnswers(t *testing.T) {
	questions, key := worksheet(t, fileOf(t, game.Quest), game.Nobody)
	assert.Contains(t, textOf(t, key), "a4, b4, c4 and d4")
	assert.NotContains(t, textOf(t, questions), "a4, b4")
	assert.Contains(t, textOf(t, questions), "Name")
}

func TestNamesTheTitleAndTheCaptionComeOutExactly(t *testing.T) {
	const name = `Zoë (O'Neil) \ Łukasz`
	for _, kind := range games.All().Kinds() {
		file := fileOf(t, kind)
		file.Title, file.Caption, file.Seats = "Club (week 2) 100%", "Où est l’œuf? Ζωή знает.", []record.Seat{{Name: name}, {Name: "Rene\u0301e"}}
		file.Seats = append(file.Seats, make([]record.Seat, len(file.Setup.SeatNames())-2)...)
		questions, _ := worksheet(t, file, 0)
		text := textOf(t, questions)
		for _, wanted := range []string{name, "Renée", string(file.Title), string(file.Caption)} {
			assert.Contains(t, text, wanted)
		}
	}
}

func TestANameThatTheFontLacksIsPainted(t *testing.T) {
	printed := func(name string) (text string, images int) {
		file := staged(t, game.Classic, [2]bool{})
		file.Seats = []record.Seat{{Name: record.Name(name)}, {}}
		questions, _ := worksheet(t, file, game.Nobody)
		assert.Contains(t, textOf(t, questions), "Bo")
		return textOf(t, questions), bytes.Count(questions, []byte("/Subtype /Image"))
	}
	_, plain := printed("Bo")
	_, withDinosaur := printed("Bo 🦕")
	assert.Greater(t, withDinosaur, plain)

	// Only the system can have a Chinese font.
	for _, name := range []string{"小明 Bo", "Bo " + strings.Repeat("恐", 57)} {
		if text, images := printed(name); widgets.Legible(name) == name {
			assert.Greater(t, images, plain, name)
		} else {
			assert.Contains(t, text, "??", name)
		}
	}
}

func TestAFinishedGameStillGivesASheet(t *testing.T) {
	for kind, rules := range houseRules {
		file := fileOf(t, kind, rules...)
		played := playOut(t, file, nil)
		questions, key, err := sheet.Worksheet(gameOf(t, file.Setup.Kind()), file, played, game.Referee, sheet.Options{})
		require.NoError(t, err)
		assert.Contains(t, textOf(t, questions), "This game is over.")
		assert.Regexp(t, `(won|draw)\. [A-Z]`, textOf(t, key))
	}
}
