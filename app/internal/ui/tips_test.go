package ui_test

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func asNewcomer(t *testing.T) *uitest.Driver {
	t.Helper()
	d := startUnpainted(t)
	d.Newcomer = true
	return d
}

func tipLine(kind game.Kind, name family.Tip) string {
	return coach.Tip{Name: name}.Line(words.English, kind)
}

func timesHeard(d *uitest.Driver, line string) (times int) {
	for _, heard := range d.Heard {
		if heard == line {
			times++
		}
	}
	return times
}

func TestTheFirstRollIsThreeClicksFromAFirstLaunchThoughATipShows(t *testing.T) {
	d := asNewcomer(t)
	d.Click("quest", "play")
	require.True(t, d.Has("tip"))
	assert.Contains(t, d.Text(), tipLine(game.Quest, "roll"))
	d.Click("die")
	assert.Equal(t, []game.Action{"roll"}, actions(d))
	assert.False(t, d.Has("tip"), "playing on takes it away")
}

func TestEachRuleIsToldOnceAndNotAgainAnotherDay(t *testing.T) {
	d := asNewcomer(t)
	for range 2 {
		d.Click("quest", "play")
		d.PlayOn(math.MaxInt, d.Click)
		d.Restart()
	}
	for _, name := range []family.Tip{"roll", "seek", "miss", "match", "deeper"} {
		assert.Equal(t, 1, timesHeard(d, tipLine(game.Quest, name)), name)
	}
	d.Click("quest", "seat 2 who", "new owl", "play")
	assert.True(t, d.Has("tip"), "it is new to her sister")
}

func TestTheComputerWaitsForATipAndForItsVoice(t *testing.T) {
	d := asNewcomer(t)
	d.Click("quest", "play", "die")
	d.Settle()
	d.SentenceTakes = 10 * time.Second
	d.Click(uitest.SpotsFor(uitest.Edition(game.Quest), uitest.Advice(uitest.Latest(d.Store)))...)
	d.Click("skip")
	require.True(t, d.Has("tip"))
	d.Wait(9 * time.Second)
	assert.True(t, d.Has("tip"))
	assert.Len(t, actions(d), 2)
	d.Wait(9 * time.Second)
	assert.Greater(t, len(actions(d)), 2)
}

func TestOnePressEndsHerTipsInEveryGameUntilSheAsksAgain(t *testing.T) {
	d := asNewcomer(t)
	d.Click("quest", "play", "no tips")
	d.Restart()
	d.Click("classic", "play", "ready")
	assert.False(t, d.Has("tip"))
	d.Click("home", "family", "player fox", "tips on", "back", "back", "magajaja", "play")
	assert.True(t, d.Has("tip"))
}

func TestAFirstClassicGameIsOfferedSmallOnce(t *testing.T) {
	for answer, army := range map[widgets.SpotName]classic.Army{"start small": classic.DuelArmy(), "start whole": classic.FullArmy()} {
		d := asNewcomer(t)
		d.Click("classic", "play", answer, "ready")
		assert.Equal(t, army, uitest.Latest(d.Store).File.Setup.(*classic.Setup).Rules.Army)
		d.Click("home", "classic", "preset Printed", "play")
		assert.True(t, d.Has("ready"))
	}
}

func TestAGuestIsTaughtAndLeavesNoFile(t *testing.T) {
	d := asNewcomer(t)
	d.Click("quest", "seat 2 who", "choose guest", "play")
	assert.True(t, d.Has("tip"))
	d.PlayOn(math.MaxInt, d.Click)
	assert.False(t, d.Has("presents"))
	assert.NoDirExists(t, filepath.Join(d.Store.Folder(), "players"))
}

func TestAStagedPositionTeachesNobody(t *testing.T) {
	d := asNewcomer(t)
	d.OpenText(`game = "quest"`)
	assert.False(t, d.Has("tip"))
}

func TestTipsAreTheSameWhateverIsHidden(t *testing.T) {
	const seats = "privacy = \"peek\"\nseats = [{}, {}]"
	var notes [2][]string
	for twin, hidden := range []string{"a1=rFl b2=rSc j10=bFl i9=bBo h9=bSc", "a1=rBo b2=rMa j10=bBo i9=bFl h9=bGe"} {
		d := asNewcomer(t)
		d.OpenText(uitest.Staged(game.Classic, seats, "", hidden+" e4=rCa e7=bSe"))
		for _, name := range (spots{"b2", "b3", "h9", "h8", "e4", "e5", "e7", "e6", "e5", "e6"}) {
			for d.Click(name); d.Has("skip") || d.Has("tip"); d.Wait(time.Second) {
				notes[twin] = append(notes[twin], fmt.Sprint(name, d.Stage.Frame().Sprites, d.Heard))
			}
		}
		require.Equal(t, 1, timesHeard(d, tipLine(game.Classic, "attack")))
	}
	requireAlike(t, notes[0], notes[1])
}

func TestASiblingsPressEndsHerTipsOnlyInThatGame(t *testing.T) {
	d := asNewcomer(t)
	d.Click("quest", "seat 1 person", "play", "no tips", "die", "skip")
	assert.False(t, d.Has("tip"))
	d.Click("home", "magajaja", "play")
	assert.True(t, d.Has("tip"))
}
