package ui_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/ladder"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

func showsFace(d *uitest.Driver, level bot.Level) bool {
	for _, sprite := range d.Stage.Frame().Sprites {
		if avatar, ok := sprite.Look.(widgets.Avatar); ok && avatar.Face == ladder.At(game.Quest, level).Face {
			return true
		}
	}
	return false
}

func TestEachLevelIsChosenByItsFaceAndPlaysEachGame(t *testing.T) {
	for _, kind := range game.Kinds() {
		for _, level := range []bot.Level{bot.Hatchling, bot.Easy, bot.Medium, bot.Hard} {
			d := startUnpainted(t)
			d.Click(widgets.SpotName(kind), "seat 1 person", "seat 2 computer", widgets.SpotName("seat 2 "+level), "seat 2 starts", "play")
			if d.Has("ready") {
				d.Click("ready")
			}
			d.Settle()
			assert.True(t, showsFace(d, level), "%s, %s", kind, level)
			assert.Equal(t, level, uitest.Latest(d.Store).File.Seats[1].Level)
			assert.NotEmpty(t, actions(d))
		}
	}
}

// A search that was not stopped would outlast the test's patience.
func TestThinkingStopsWhenItsAnswerIsNoLongerWanted(t *testing.T) {
	for name, end := range map[string]func(*uitest.Driver){
		"undo":     func(d *uitest.Driver) { d.Click("undo") },
		"home":     func(d *uitest.Driver) { d.Click("home") },
		"settings": func(d *uitest.Driver) { d.Click("settings") },
		"quit":     func(d *uitest.Driver) { d.App.Screens.Close() },
	} {
		for thinker, presses := range map[string]spots{"the computer": {"e4", "e5"}, "a hint": {"hint"}} {
			t.Run(thinker+", "+name, func(t *testing.T) {
				d := uitest.Machine{Unpainted: true, Thinking: bot.Budget{Time: 24 * time.Hour}}.Start(t.TempDir(), small, 1)
				defer d.Close()
				d.OpenText(uitest.Staged(game.Classic, `seats = [{}, { level = "hard" }]`+"\n"+`actions = ["b2-b3", "j9-j8"]`, "",
					"a1=rFl e4=rMa b2=rSc f1=rMi e9=bSe e10=bFl a9=bBo j9=bSc h8=bGe"))
				d.WhileBusy(func() {
					d.Click(presses...)
					d.Wait(time.Second)
					end(d)
				})
				played, heard := actions(d), len(d.Heard)
				d.Wait(time.Minute)
				assert.Equal(t, played, actions(d))
				assert.Len(t, d.Heard, heard)
			})
		}
	}
}

// ageSaves keeps the saves in order on a disk whose clock is coarse.
func ageSaves(t *testing.T, d *uitest.Driver) {
	t.Helper()
	for _, entry := range d.Store.Entries() {
		require.NoError(t, os.Chtimes(entry.Path, time.Time{}, entry.Modified.Add(-time.Minute)))
	}
}

func TestTheLevelFollowsResultsOnlyIfAsked(t *testing.T) {
	for _, c := range []struct {
		follows  bool
		from, to bot.Level
		results  string
	}{
		{true, bot.Easy, bot.Medium, "won"},
		{true, bot.Easy, bot.Easy, "won lost"},
		{true, bot.Easy, bot.Hatchling, "lost"},
		{true, "1", "1", "lost"},
		{true, bot.Hard, bot.Hard, "won won"},
		{false, bot.Easy, bot.Easy, "won won"},
	} {
		d := startUnpainted(t)
		if c.follows {
			d.Click("settings", "Computer keeps up with me On", "back")
		}
		for result := range strings.FieldsSeq(c.results) {
			d.FinishQuest(c.from, result == "won")
			ageSaves(t, d)
		}
		d.Click("rematch")
		if d.Has("ready") {
			d.Click("ready")
		}
		assert.True(t, showsFace(d, c.to), "%+v", c)
	}
}

func TestTheNewGameScreenFollowsResultsByOneLevel(t *testing.T) {
	d := startUnpainted(t)
	d.Click("settings", "Computer keeps up with me On", "back", "quest", "seat 1 medium", "play")
	d.FinishQuest(bot.Medium, false)
	for range 2 {
		d.Click("home", "quest", "play")
		require.True(t, showsFace(d, bot.Easy))
	}
}

func TestAComputerWaitsWhilePeopleAgreeToTakeAMoveBack(t *testing.T) {
	for _, answer := range []string{"yes", "no", "escape"} {
		d := startUnpainted(t)
		d.Click("magajaja", "seat 2 person", "add player", "seat 3 computer", "play")
		for d.Settle(); ; d.Settle() {
			saved := uitest.Latest(d.Store)
			d.Click(uitest.SpotsFor(uitest.Edition(game.Magajaja), uitest.Advice(saved))...)
			if uitest.Latest(d.Store).Match.Status().Turn == 2 {
				break
			}
		}
		asked := len(actions(d))
		d.Click("undo")
		require.True(t, d.Has("yes"), "a card was drawn")
		d.Wait(time.Minute)
		switch answer {
		case "yes":
			d.Click("yes", "yes")
			assert.Less(t, len(actions(d)), asked)
			continue
		case "no":
			d.Click("no")
		default:
			d.Key(fyne.KeyEscape)
		}
		d.Wait(time.Minute)
		assert.Greater(t, len(actions(d)), asked, "after %s the computer plays on", answer)
	}
}
