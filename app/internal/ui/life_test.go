package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/sound"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

func openUnpainted(t *testing.T, text string) *uitest.Driver {
	t.Helper()
	d := startUnpainted(t)
	d.OpenText(text)
	d.Settle()
	return d
}

// idle lists each different frame that is drawn while nobody touches anything.
func idle(d *uitest.Driver, span time.Duration) (frames []string) {
	const glance = 50 * time.Millisecond
	for range span / glance {
		frames = append(frames, fmt.Sprint(d.Stage.Frame().Sprites))
		d.Wait(glance)
	}
	return withoutPointers(slices.Compact(frames))
}

// hiddenTwins is two games of each kind that differ in every secret that the room has.
func hiddenTwins() map[string][2]string {
	const purple = " a9=p1 b9=p2 c9=p2 d9=p2"
	twins := map[string][2]string{"quest": {
		uitest.Staged(game.Quest, "", "", "a1=o3 b1=o3 c1=o2 d1=o2 a4=oX b4=o6 c4=o5 d4=o4 a3=o1 b3=o4 c3=o2 d3=o3"+purple),
		uitest.Staged(game.Quest, "", "", "a1=o2 b1=o2 c1=o3 d1=o3 a4=o6 b4=o5 c4=o4 d4=o1 a3=o4 b3=oX c3=o3 d3=o2"+purple),
	}}
	twins["triumph with a rock in each row"] = [2]string{
		uitest.Staged(game.Triumph, header(record.Peek), "", "a1=oX b1=o3 c1=o2 d1=o2 a2=o3 b2=oX c2=o5 d2=o4"+purple),
		uitest.Staged(game.Triumph, header(record.Peek), "", "a1=o3 b1=o2 c1=oX d1=o2 a2=o5 b2=o4 c2=o3 d2=oX"+purple),
	}
	for name, g := range twinGames {
		twins[name] = [2]string{g.file(record.Peek, 0), g.file(record.Peek, 1)}
	}
	return twins
}

func TestTwinTablesStirAlikeAndThenRest(t *testing.T) {
	for name, files := range hiddenTwins() {
		t.Run(name, func(t *testing.T) {
			one, other := openUnpainted(t, files[0]), openUnpainted(t, files[1])
			life := idle(one, 4800*time.Millisecond)
			assert.Equal(t, life, idle(other, 4800*time.Millisecond))
			if name != "triumph" && name != "classic" { // their players have no faces here, and their few pieces may all be still
				assert.Greater(t, len(life), 2, "nothing stirs")
			}
			one.Wait(3 * time.Second) // for the pointing hand
			assert.Len(t, idle(one, 10*time.Second), 1)
		})
	}
}

func TestNothingStirsUnderReducedMotion(t *testing.T) {
	d := startUnpainted(t)
	d.App.Settings.ReducedMotion, d.Stage.Still = true, true
	d.Click("quest", "play")
	assert.Len(t, idle(d, 4*time.Second), 1)
}

// restOn moves the pointer to a spot from afar, and returns what is said.
func restOn(d *uitest.Driver, name widgets.SpotName) []string {
	d.Stage.MouseOut()
	d.Heard = nil
	d.Stage.MouseMoved(d.Mouse(d.Spot(name).Area.Centre(), desktop.MouseButtonPrimary))
	d.Wait(time.Second)
	return d.Heard
}

func TestTwinSpotsHaveTheSameNamesEvenForWhoeverIsPeeking(t *testing.T) {
	names := func(d *uitest.Driver) map[widgets.SpotName]string {
		all := map[widgets.SpotName]string{}
		for _, spot := range d.Stage.Frame().Spots {
			all[spot.Name] = spot.Says
		}
		return all
	}
	for name, files := range hiddenTwins() {
		t.Run(name, func(t *testing.T) {
			twins := []*uitest.Driver{openUnpainted(t, files[0]), openUnpainted(t, files[1])}
			assert.Equal(t, names(twins[0]), names(twins[1]))
			g, peeked := twinGames[name]
			if !peeked {
				return
			}
			for _, d := range twins {
				(&witness{Driver: d}).press(g.turns[0]...)
				d.Click("peek", "show me")
			}
			compared := 0
			for spot, says := range names(twins[0]) {
				if other, there := names(twins[1])[spot]; there { // what lights up for the peeker may differ
					assert.Equal(t, says, other, spot)
					compared++
				}
			}
			assert.Greater(t, compared, 10)
		})
	}
}

func TestAnArmyIsNamedAloudOnlyWhereNobodyCanOverhear(t *testing.T) {
	said := func(d *uitest.Driver) (all []string) {
		for _, square := range (spots{"a1", "b1", "c1", "d1", "a4", "b4", "c4", "d4"}) {
			all = append(all, restOn(d, square)...)
		}
		require.Len(t, all, 8)
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}
	alone, together := startUnpainted(t), startUnpainted(t)
	alone.Click("triumph", "play")
	together.Click("triumph", "seat 2 person", "play", "it is me", "show me")
	assert.Greater(t, len(said(alone)), 2)
	assert.Equal(t, []string{"This one is your secret"}, said(together))
}

func TestASetupIsNamedAloudOnlyWhereNobodyCanOverhear(t *testing.T) {
	said := func(d *uitest.Driver) (all []string) {
		d.Settle()
		for _, spot := range (spots{"item 1", "item 2", "use", "export"}) {
			all = append(all, restOn(d, spot)...)
		}
		return all
	}
	alone, together := startUnpainted(t), startUnpainted(t)
	alone.Click("classic", "play", "load")
	together.Click("classic", "seat 2 person", "play", "it is me", "show me", "load")
	assert.Contains(t, strings.Join(said(alone), " "), "Bomb")
	assert.Equal(t, []string{"this secret army", "this secret army", "this secret army. Use", "Save this secret army as a file"}, said(together))
}

func TestASpotIsNamedOnceWhenThePointerOrTheFocusRestsOnIt(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play")
	assert.Equal(t, []string{"The die"}, restOn(d, "die"))
	d.Wait(3 * time.Second)
	assert.Len(t, d.Heard, 1)

	assert.Equal(t, []string{"Give me a hint"}, restOn(d, "hint"))
	assert.Contains(t, d.Text(), "Give me a hint", "a button with only a picture shows its name too")

	d.Heard = nil
	d.Key(fyne.KeyTab)
	d.Wait(300 * time.Millisecond)
	d.Key(fyne.KeyTab)
	d.Wait(time.Second)
	assert.Equal(t, []string{d.Spot(d.Stage.Focus()).Says}, d.Heard, "only where it rests")
}

func TestANameNeverCutsASentenceShortNorFollowsAPress(t *testing.T) {
	d := startUnpainted(t)
	d.SentenceTakes = 3 * time.Second
	d.Click("quest", "play")
	assert.Empty(t, restOn(d, "die"))

	d.SentenceTakes = 0
	d.Click("die")
	d.Settle()
	d.Wait(2 * time.Second)
	assert.NotContains(t, d.Heard, "The die")
}

// pictures lists the pictures, with their moods, that are shown until an animation is over.
func pictures(d *uitest.Driver) (seen []assets.Picture) {
	for ; d.Has("skip"); d.Wait(100 * time.Millisecond) {
		for _, sprite := range d.Stage.Frame().Sprites {
			switch look := sprite.Look.(type) {
			case widgets.Picture:
				seen = append(seen, look.Name)
			case widgets.Avatar:
				seen = append(seen, look.Face)
			}
		}
	}
	return seen
}

func TestPickingUpARockLeavesTheHandOnADinosaurThatCanMove(t *testing.T) {
	d := openUnpainted(t, uitest.Staged(game.Triumph, "seats = [{}, { level = 'easy' }]", "", "a1=oX d1=o3 d9=p2"))
	wanted := func() widgets.SpotName {
		spot, _ := d.Stage.Frame().Wanted()
		return spot.Name
	}
	d.Click("a1")
	assert.EqualValues(t, "d1", wanted())
	d.Click("d1")
	assert.EqualValues(t, "d2", wanted())
}

func TestABattleIsActedAndBothPlayersReact(t *testing.T) {
	const seats = `seats = [{ avatar = "fox" }, { avatar = "panda" }]`
	for _, battle := range []struct {
		kind   game.Kind
		pieces string
		shown  []assets.Picture
	}{
		{game.Triumph, "b4=o5 b5=p2", []assets.Picture{"brontosaurus:cheer", "parasaurolophus:dizzy", "avatar-fox:cheer", "avatar-panda:sulk"}},
		{game.Triumph, "b4=o2 b5=p5", []assets.Picture{"brontosaurus:cheer", "parasaurolophus:dizzy", "avatar-fox:sulk", "avatar-panda:cheer"}},
		{game.Triumph, "b4=o4 b5=p4", []assets.Picture{"ui-equal", "avatar-fox:sulk", "avatar-panda:sulk"}},
		{game.Triumph, "b4=o1 b5=p6", []assets.Picture{"pterodactyl:cheer", "trex:dizzy"}},
		{game.Triumph, "b4=o3 b5=pX", []assets.Picture{"triceratops:cheer", "rock-broken"}},
		{game.Triumph, "b4=o6 b5=pX", []assets.Picture{"rock:cheer", "trex:dizzy"}},
		{game.Classic, "b4=rSp b5=bMa", []assets.Picture{"figure-spy:cheer", "figure-marshal:dizzy"}},
		{game.Classic, "b4=rMi b5=bBo", []assets.Picture{"figure-miner:cheer", "fx-snip", "figure-bomb:dizzy"}},
		{game.Classic, "b4=rMa b5=bBo", []assets.Picture{"fx-boom", "figure-bomb:cheer", "fx-soot"}},
	} {
		others := map[game.Kind]string{game.Triumph: " a1=o2 d9=p2", game.Classic: " a1=rSc j9=bSc"}[battle.kind]
		d := openUnpainted(t, uitest.Staged(battle.kind, seats, "", battle.pieces+others))
		d.Click("b4", "b5")
		assert.Subset(t, pictures(d), battle.shown, battle.pieces)
	}
}

func TestACommonClassicBattleIsShortAndWaitsForNoSentence(t *testing.T) {
	takes := func(pieces string) time.Duration {
		d := openUnpainted(t, uitest.Staged(game.Classic, "", "", pieces+" a1=rSc j9=bSc"))
		d.SentenceTakes = 3 * time.Second
		d.Click("b4", "b5")
		began := d.Stage.Now()
		pictures(d)
		return d.Stage.Now() - began
	}
	assert.Equal(t, 2*time.Second, takes("b4=rGe b5=bSe"))
	assert.Equal(t, 2*time.Second, takes("b4=rSe b5=bSe"))
	assert.Greater(t, takes("b4=rSp b5=bMa"), 5*time.Second)
}

func TestUnderReducedMotionABattleIsFewStillsAndItsSoundsDoNotPileUp(t *testing.T) {
	fight := func(kind game.Kind, pieces string) *uitest.Driver {
		d := startUnpainted(t)
		d.Click("settings", "Reduced motion On", "back")
		d.OpenText(uitest.Staged(kind, "", "", pieces))
		d.Click("b4", "b5")
		return d
	}
	d := fight(game.Classic, "b4=rGe b5=bSe a1=rSc j9=bSc")
	assert.Len(t, idle(d, 1500*time.Millisecond), 1)
	assert.True(t, d.Has("skip"))

	d = fight(game.Triumph, "b4=o5 b5=p2 a1=o2 d9=p2")
	d.Settle()
	assert.Contains(t, d.Heard, fmt.Sprint("effect ", sound.Dizzy))
	assert.NotContains(t, d.Heard, fmt.Sprint("effect ", sound.Clash))
}

func TestEachEndingHasItsOwnPlaceAKindWordThreePicturesAndAgainAsItsBiggestThing(t *testing.T) {
	places := map[assets.Picture]bool{}
	for _, scene := range uitest.Scenes() {
		kind, ends := strings.CutPrefix(scene.Name, "end-")
		if !ends || kind == "draw" {
			continue
		}
		finale := uitest.Edition(game.Kind(kind)).Traits().Finale
		places[finale.Scenery] = true
		d := startUnpainted(t)
		scene.Reach(d)
		assert.True(t, shows(d, widgets.Picture{Name: finale.Gift}), kind)
		for _, size := range []fyne.Size{{Width: 1024, Height: 768}, {Width: 1366, Height: 768}, {Width: 390, Height: 844}} {
			d.Window.Resize(size)
			d.Wait(time.Second)
			again, photographs := d.Spot("rematch").Area, 0
			for _, sprite := range d.Stage.Frame().Sprites[1:] {
				if strings.HasSuffix(fmt.Sprintf("%T", sketchOf(sprite)), "photograph") {
					photographs++
				}
				if _, text := sprite.Look.(widgets.Label); text { // its area is mostly air
					continue
				}
				assert.LessOrEqual(t, sprite.At.W*sprite.At.H, again.W*again.H+1, "%s at %v: %v", kind, size, sprite.Look)
			}
			assert.Equal(t, 3, photographs, kind)
		}
		assert.False(t, d.Animating())
	}
	assert.Len(t, places, len(game.Kinds()))
}

func sketchOf(sprite widgets.Sprite) widgets.Sketch {
	sketched, _ := sprite.Look.(widgets.Sketched)
	return sketched.Sketch
}

func TestEachTableHasItsOwnTuneWhichOutlastsAnUndoAndEndsAtHome(t *testing.T) {
	tunes := map[sound.Tune]bool{}
	for _, kind := range game.Kinds() {
		d := startUnpainted(t)
		d.Click(beginnings[string(kind)]...)
		assert.Zero(t, d.Mix.Tune, "it is off until chosen")
		d.App.Settings.Music = true
		d.Click("rules", "back")
		d.PlayOn(1, d.Click)
		d.Click("undo")
		require.NotZero(t, d.Mix.Tune, kind)
		tunes[d.Mix.Tune] = true
		d.Click("home")
		assert.Zero(t, d.Mix.Tune, kind)
	}
	assert.Len(t, tunes, len(game.Kinds()))
}
