package ui_test

import (
	"errors"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/lesson"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/theme"
	"dinotable/widgets"
)

func handShown(d *uitest.Driver) bool {
	return shows(d, widgets.Picture{Name: "hand"}) || shows(d, widgets.Picture{Name: "hand", Turn: 180})
}

func TestAChildWhoOnlyFollowsTheHandFinishesTheGame(t *testing.T) {
	for _, kind := range []widgets.SpotName{"quest", "triumph", "magajaja"} {
		t.Run(string(kind), func(t *testing.T) {
			d := start(t)
			d.Click(kind)
			for presses := 0; !d.Has("rematch"); presses++ {
				require.Less(t, presses, 2000)
				d.Wait(6 * time.Second)
				require.True(t, handShown(d), d.Text())
				wanted, _ := d.Stage.Frame().Wanted()
				d.Click(wanted.Name)
				require.False(t, d.Has("why"), "the hand led to a refusal: %s", d.Text())
				d.Settle()
			}
		})
	}
}

func TestTheHandComesOnlyWhenIdleAndThenHoldsStill(t *testing.T) {
	d := start(t)
	d.Click("quest", "play")
	assert.False(t, handShown(d))
	assert.False(t, d.Animating())
	d.Wait(6 * time.Second)
	assert.True(t, d.Animating())
	d.Wait(3 * time.Second)
	assert.True(t, handShown(d))
	assert.False(t, d.Animating())
}

func TestABurstOfClicksGivesOneRollAndOneFlip(t *testing.T) {
	d := start(t)
	d.Click("quest", "seat 1 person", "play")
	hammer := func(at widgets.Point) {
		d.Wait(uitest.Pause)
		for range 40 {
			d.Stroke(at, at, desktop.MouseButtonPrimary)
			d.Wait(150 * time.Millisecond)
		}
	}
	die, piece := d.Spot("die").Area.Centre(), d.Spot("b4").Area.Centre()
	hammer(die)
	hammer(piece)
	assert.Equal(t, []game.Action{"roll", "b4"}, actions(d))
	assert.False(t, d.Has("why"))
}

func TestAFlurryThatSkipsAnAnimationDoesNotRollForTheNextPlayer(t *testing.T) {
	d := start(t)
	d.Click("quest", "seat 1 person", "play", "die")
	d.Settle()
	die, piece := d.Spot("die").Area.Centre(), d.Spot("a4").Area.Centre()
	for _, at := range []widgets.Point{piece, die, piece, die, die} {
		d.Stroke(at, at, desktop.MouseButtonPrimary)
		d.Wait(200 * time.Millisecond)
	}
	assert.Equal(t, []game.Action{"roll", "a4"}, actions(d))
	assert.False(t, d.Has("skip"))
}

func TestAWobbleAcrossABorderIsAClickAndALongerPullIsADrag(t *testing.T) {
	for _, button := range []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonSecondary} {
		d := start(t)
		d.Click(beginnings["triumph"]...)
		d.Wait(uitest.Pause)
		edge := d.Spot("a4").Area.At(0.98, 0.5)
		d.Stroke(edge, widgets.Point{X: edge.X + 30, Y: edge.Y}, button) // 15 pixels in this window
		assert.Empty(t, actions(d))
		assert.Contains(t, d.Text(), "where should it go?")

		d.Wait(uitest.Pause)
		d.Stroke(d.Spot("b4").Area.Centre(), d.Spot("b5").Area.Centre(), button)
		assert.Equal(t, []game.Action{"b4-b5"}, actions(d))
	}
}

func TestHelpKeepsSeenPiecesShownForOneSeatOnly(t *testing.T) {
	for help, shown := range map[string]int{"none": 0, "last_three": 3, "all": 4} {
		d := open(t, uitest.Staged(game.Quest,
			`actions = ["roll", "a4", "roll", "a6", "roll", "b4", "roll", "a6", "roll", "c4", "roll", "a6", "roll", "d4", "roll", "a6", "roll"]
			seats = [{}, { help = "`+help+`" }]`, "rolls = [6, 6, 6, 6, 6, 6, 6, 6, 6]",
			"a4=o2 b4=o2 c4=o2 d4=o2 a1=o3 b1=o3 c1=o3 d1=o3 a6=p1 a9=p3 b9=p3 c9=p3 d9=p3"))
		faceUp := 0
		for _, sprite := range d.Stage.Frame().Sprites {
			if piece, ok := sprite.Look.(widgets.Piece); ok && piece.Face != "" && d.Spot("a4").Area.Inset(-8).X < sprite.At.X && sprite.At.Y < d.Spot("die").Area.Y-sprite.At.H/2 {
				assert.Equal(t, common.Dinosaur(junior.Orange, junior.Parasaurolophus), piece)
				faceUp++
			}
		}
		assert.Equal(t, shown, faceUp, help)
	}
}

func TestQuestsTargetsAreLargeEnoughForAFourYearOld(t *testing.T) {
	d := start(t)
	d.Click("quest", "play")
	assert.GreaterOrEqual(t, d.Spot("a4").Area.W, float32(88))
	assert.GreaterOrEqual(t, d.Spot("die").Area.W/widgets.DieMargin, float32(128))
}

func TestARefusalIsShownSpokenAndLeadsToItsRule(t *testing.T) {
	d := start(t)
	d.Click("quest", "play", "die")
	d.Settle()
	d.Click("b2")
	const why = "You can't reach that one yet. Dig your way to it first."
	assert.Contains(t, d.Text(), why)
	assert.Equal(t, why, d.Heard[len(d.Heard)-1])
	d.Click("why")
	taught, _ := lesson.Explaining(uitest.Edition(game.Quest), quest.RuleExposed)
	assert.Equal(t, string(taught.File.Steps[0].Say), d.Heard[len(d.Heard)-1])
	d.Click("back")
	assert.Contains(t, d.Text(), "find a")
}

func TestARepetitionBarIsWarnedOfOneMoveBefore(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `actions = ["a1-a2", "j9-j8", "a2-a1", "j8-j7"]`, "", "a1=rMa j9=bMa"))
	d.Click("a1", "a2")
	d.Settle()
	assert.Contains(t, d.Text(), "can't go straight back")
	d.Click("j7", "i7")
	d.Settle()
	d.Click("a2")
	assert.True(t, shows(d, widgets.Picture{Name: "ui-stop"}))
}

func TestAMagajajaRouteIsPlayedCardByCard(t *testing.T) {
	d := open(t, `game = "magajaja"
		[start]
		tokens = { forest = 8, sea = 11, oasis = 20, mountains = 15 }
		eggs = { yellow = 12, red = 13, green = 24, blue = 22 }
		hands = [["eoraptor", "mosasaurus", "pterodactyl"], []]`)
	d.Click("space 12", "card 3", "space 13", "go")
	assert.Contains(t, d.Text(), "can't stop there")
	d.Click("card 2", "space 18", "go")
	assert.Equal(t, []game.Action{"12 pterodactyl 13 mosasaurus 18"}, actions(d))
}

func TestReducedMotionShowsABattleInStillPictures(t *testing.T) {
	d := start(t)
	d.Click("settings", "Reduced motion On", "back")
	d.OpenText(uitest.Staged(game.Classic, "", "", "e5=rSp e6=bMa j9=bSe"))
	d.Click("e5", "e6")
	crowned := false
	for d.Has("skip") {
		require.False(t, d.Animating())
		crowned = crowned || shows(d, widgets.Picture{Name: "crown"})
		d.Wait(100 * time.Millisecond)
	}
	assert.True(t, crowned)
}

func TestSettingsHoldAfterARestart(t *testing.T) {
	dir := t.TempDir()
	d := startIn(t, dir)
	d.Click("settings", "Colours Dark", "Sounds Off", "Narrator Off", "zoom in", "back")
	d.Key(fyne.KeyF11)

	d = startIn(t, dir)
	d.Click("quest", "play", "die")
	assert.Empty(t, d.Heard)
	assert.Equal(t, theme.Dark, d.Desktop.Palette)
	assert.True(t, d.Desktop.FullScreen)
	assert.InDelta(t, 1.25, d.Stage.Zoom, 0.001)
}

func TestTheSettingsSayWhyThereIsNoSound(t *testing.T) {
	d := start(t)
	d.Trouble = errors.New("no sound device was found")
	d.Click("settings")
	assert.Contains(t, d.Text(), "no sound device was found")
}
