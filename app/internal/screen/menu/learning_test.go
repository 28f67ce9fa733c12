package menu_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

func (d teacher) finishLesson() {
	for !d.Has("finish") {
		d.do("next")
	}
}

func TestEachPlayerHasHerOwnProgressAndItOutlastsARestart(t *testing.T) {
	d := start(t)
	for _, face := range []record.Avatar{"fox", "owl"} {
		player := family.New(family.Guise{Face: face}, 1)
		text, err := player.Marshal()
		require.NoError(t, err)
		d.write(filepath.Join("players", string(player.ID), "player.toml"), string(text))
	}
	d.Restart()
	d.do("learn, course, choose fox, go")
	d.finishLesson()
	d.do("back")
	assert.Contains(t, d.Text(), "No match? Remember it!")
	d.Restart()
	d.do("learn, course, choose owl")
	assert.Contains(t, d.Text(), "Roll, then look")
	d.do("learner, choose fox")
	assert.Contains(t, d.Text(), "No match? Remember it!")
}

func TestSheMakesACourseOfHerOwnAndPrintsItsPlan(t *testing.T) {
	d := start(t)
	d.do(`learn, course, courses, new, lesson 3, lesson 5, earlier, "Week 1", save, item 3, use`)
	assert.Contains(t, d.Text(), "Find the stolen egg")
	_, text := d.only("courses/quest")
	assert.Less(t, strings.Index(text, "stolen-egg"), strings.Index(text, "rocks"))
	d.Desktop.Path = filepath.Join(d.dir, "plan.pdf")
	d.do("plan")
	assert.FileExists(t, d.Desktop.Path)
}

func assertWhole(t *testing.T, d teacher, name string) {
	t.Helper()
	for _, sprite := range d.Stage.Frame().Sprites {
		if text := sprite.Lettering(); text.Text != "" {
			assert.True(t, text.Whole, "%s: %s", name, text.Text)
		}
	}
}

func TestEveryPuzzleIsSolvedOnTheTableAndItsWordsFitInEveryLanguage(t *testing.T) {
	for _, kind := range game.Kinds() {
		d, of := start(t), uitest.Edition(kind)
		d.do("learn, learn " + string(kind) + ", puzzles, puzzle 1")
		fits := func(name puzzle.Name) {
			for _, size := range []fyne.Size{{Width: 390, Height: 844}, {Width: 1024, Height: 768}} {
				d.Window.Resize(size)
				for _, w := range []words.Language{words.German, words.Dutch, words.Spanish, words.English} {
					d.App.Settings.Words = w
					d.Stage.Redraw()
					assertWhole(t, d, fmt.Sprint(kind, " ", name, " ", size))
				}
			}
		}
		for _, p := range puzzle.BuiltIn(of) {
			attempt, err := puzzle.Begin(of, p)
			require.NoError(t, err)
			fits(p.Name)
			d.do("hint")
			for fits(p.Name); !attempt.Solved(); d.Settle() {
				if p.Sort == puzzle.Find {
					d.Click(attempt.Places()[0])
					attempt.Solve()
					continue
				}
				move := attempt.RightMoves()[0]
				d.Click(uitest.SpotsFor(of, move)...)
				_, err = attempt.Play(move)
				require.NoError(t, err)
			}
			require.Contains(t, d.Text(), "Yes! "+attempt.Reason(words.English, of.NewTable().Describe), p.Name)
			if fits(p.Name); d.Has("next") {
				d.do("next")
			}
		}
		d.do("finish")
		_, wanted := d.Stage.Frame().Wanted()
		assert.False(t, wanted, "none is left to solve")
	}
}

func TestAnAnswerThatWasShownEarnsNoTick(t *testing.T) {
	d := start(t)
	d.do("learn, learn classic, puzzles, puzzle 1, h8")
	assert.Contains(t, d.Text(), "Not that one")
	d.do("hint, answer, back")
	next, _ := d.Stage.Frame().Wanted()
	assert.Equal(t, widgets.SpotName("puzzle 1"), next.Name)
}

func TestAReviewShowsWhereTheGameTurnedAndPlaysOnFromThere(t *testing.T) {
	d := start(t)
	d.WhileBusy(func() {
		d.OpenText(uitest.Blundered())
		d.Click("stop looking")
	})
	d.do("turning, turning")
	assert.Contains(t, d.Text(), "Oops, Red! You had seen that Bomb. Only a Miner can take it. Better: ")
	d.do("play on")
	assert.Equal(t, []game.Action{"f7-e7", "a7-a8"}, d.record("saves").Actions)
}

func (d teacher) tournament() *tournament.Tournament {
	d.t.Helper()
	path, _ := d.only("tournaments/quest")
	held, err := tournament.Read(path)
	require.NoError(d.t, err)
	return held
}

func TestATournamentTakesResultsFromCardboardAndFromOurGamesAndSurvivesARestart(t *testing.T) {
	d := start(t)
	d.Desktop.Clipboard = "Ann\r\n{{.Name}}\r\nCem\r\nDaan\r\nElif\r\n"
	d.do(`learn, tournaments, new, paste, "4b", title, start, game 1, first won, game 1, second won`)
	d.Restart()
	d.do("learn, tournaments, use, game 2, play here")
	d.PlayOn(6, d.Click)
	d.Restart()
	d.do("learn, tournaments, use, game 2, play here")
	assert.Len(t, d.record("saves").Actions, 6, "the game that was begun goes on")
	d.PlayOn(1<<20, d.Click)
	d.Settle()

	played, err := d.record("saves").Replay()
	require.NoError(t, err)
	round := d.tournament().Round(1)
	assert.Equal(t, tournament.SecondWon, round[0].Result)
	assert.Equal(t, d.record("saves").Seats[0].Name, round[1].Players[0])
	assert.True(t, round[1].WonBy(int(played.Status().Winner)))

	d.do("tournament, players, player 3, next round")
	for _, pairing := range d.tournament().Round(2) {
		assert.NotContains(t, pairing.Players, "Cem")
	}
	d.do("table")
	assert.Contains(t, d.Text(), "{{.Name}}")
	d.Desktop.Path = filepath.Join(d.dir, "table.pdf")
	d.do("print")
	assert.FileExists(t, d.Desktop.Path)
}

func TestAnAbsenceThatEndedTheRoundIsTakenBack(t *testing.T) {
	d := start(t)
	d.Desktop.Clipboard = "Ann\nBen\nCem\nDaan"
	d.do("learn, tournaments, new, paste, swiss, start, game 1, first won, players")
	before := d.tournament().Table()
	d.do("player 3")
	assert.Zero(t, d.tournament().Awaited())
	d.do("player 3")
	assert.Equal(t, 1, d.tournament().Awaited())
	assert.Equal(t, before, d.tournament().Table())
}

func TestPupilsNamesReachNoPhoneAndNoStudy(t *testing.T) {
	d := start(t)
	d.Desktop.Clipboard = "Ann Smith\nBen Smith\nCem Smith"
	d.do("learn, tournaments, new, paste, start, game 1, play here, settings, phones")
	phone := d.Join(0)
	d.do("play")
	phone.Settle()
	assert.Contains(t, d.Text(), "Smith")
	assert.Contains(t, phone.Text(), "Purple")
	assert.NotContains(t, fmt.Sprint(phone.Text(), phone.Said, phone.Spots), "Smith")

	d = start(t)
	d.OpenText(uitest.Staged(game.Classic, `seats = [{ name = "Ann Smith" }, {}]`+"\n"+`actions = ["resign"]`, "", "a1=rFl b1=rSc a10=bFl b10=bSc"))
	d.do(`share, "Monday", keep study, ok`)
	_, text := d.only("lessons/classic")
	assert.NotContains(t, text, "Smith")
}

func TestPupilsNamesStayOutOfARematch(t *testing.T) {
	d := start(t)
	d.Desktop.Clipboard = "Ann Smith\nBen Smith\nCem Smith"
	d.do("learn, tournaments, new, paste, start, game 1, play here")
	d.PlayOn(1<<20, d.Click)
	d.Settle()
	assert.Contains(t, d.Text(), "Smith")
	d.do("rematch")
	assert.True(t, d.Has("die"))
	assert.NotContains(t, d.Text(), "Smith")
}

func TestASecondTryCountsForNoPlayer(t *testing.T) {
	d := start(t)
	d.OpenText(strings.Replace(uitest.Blundered(), "actions =", `seats = [{ avatar = "fox", help = "all" }, { level = "easy" }]`+"\nactions =", 1))
	d.do("turning, play on")
	assert.Equal(t, []record.Seat{{Help: "all"}, {Level: "easy"}}, uitest.Latest(d.Store).File.Seats)
}
