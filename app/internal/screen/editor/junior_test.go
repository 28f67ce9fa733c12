package editor_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
)

func TestQuestRollsWhatWasFixed(t *testing.T) {
	d := open(t, game.Quest)
	d.click("roll 1", "roll 3", "roll 6", "fixed 1", "turn orange")
	played := d.play()
	assert.Equal(t, []int{3, 6}, played.Position().(quest.Start).Rolls)
	require.NoError(t, played.Apply(quest.Roll))
	assert.Equal(t, junior.Triceratops, played.View(game.Referee).(quest.View).Die)
	assert.Equal(t, junior.Orange, played.Status().Turn)
}

func TestAQuestPieceStaysInItsOwnRows(t *testing.T) {
	d := open(t, game.Quest)
	before := d.play().Position()
	d.click("orange 3", "a5")
	assert.Contains(t, d.text(), "their own side of the stream")
	d.drag("a9", "a1")
	assert.Equal(t, before, d.play().Position())
}

func TestASideAlwaysHasOneStolenEgg(t *testing.T) {
	d := open(t, game.Triumph)
	eggs := func() junior.Eggs { return d.shown.(triumph.View).Eggs[junior.Orange] }
	d.click("stolen", "orange egg 1", "nest", "orange egg 2")
	assert.Equal(t, junior.Eggs{junior.Stolen, junior.Nest, junior.Meteorite}, eggs())

	d.click("gone", "orange egg 2", "orange egg 1")
	assert.Contains(t, d.text(), "The stolen egg has to stay")
	assert.Equal(t, junior.Eggs{junior.Stolen, junior.NoEgg, junior.Meteorite}, eggs())

	d.click("nest", "orange egg 1")
	assert.Equal(t, junior.Eggs{junior.Nest, junior.Stolen, junior.Meteorite}, eggs())
}

func TestAWonGameGetsItsStolenEggBack(t *testing.T) {
	won := triumph.Start{Start: junior.Start{PurpleEggs: &junior.Eggs{junior.Nest, junior.NoEgg, junior.Meteorite}}}
	d := openOn(t, record.NewSetup(game.Triumph), won, fyne.NewSize(1024, 768))
	assert.Equal(t, junior.Stolen, d.play().Position().(triumph.Start).PurpleEggs[1])
}

func TestThreeTRexesWidenThePiecesRule(t *testing.T) {
	d := open(t, game.Triumph)
	d.click("clear", "purple 6", "a5", "b5", "c5")
	assert.Contains(t, d.text(), "3 T. rexes, not 1")
	assert.Contains(t, d.text(), "Orange can't move, so Purple starts.")
	assert.Equal(t, junior.Purple, d.play().Status().Turn)
}
