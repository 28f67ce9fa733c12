package editor_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

func TestAMatchsPositionComesBackUnchanged(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		played, err := match.New(record.NewSetup(kind), 99)
		require.NoError(t, err)
		for range 12 {
			require.NoError(t, played.Apply(played.View(played.Status().Turn).Legal()[0]))
		}
		d := openOn(t, record.NewSetup(kind), played.Position(), fyne.NewSize(1024, 768))
		assert.Equal(t, played.Position(), d.play().Position(), kind)
	}
}

func TestUndoTakesBackADealAClearingAndACaption(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		d := open(t, kind)
		first := d.play().Position()
		d.caption = "Who wins?"
		d.click("caption", "deal")
		assert.NotEqual(t, first, d.play().Position())
		assert.Equal(t, d.caption, d.handed.Caption)

		d.click("clear", "clear", "undo", "undo", "undo")
		assert.Equal(t, first, d.play().Position())
		assert.Equal(t, record.Record{Setup: d.handed.Setup, Seed: 7}, *d.handed)
		assert.False(t, d.has("undo"))
	}
}

func TestEverySpotAndTheLongestCaptionFitTheWindow(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 1024, Height: 768}, {Width: 1920, Height: 1080}} {
		for _, kind := range games.All().Kinds() {
			d := openOn(t, record.NewSetup(kind), nil, size)
			d.caption = record.Sentence(strings.Repeat("Who wins, and why? ", 11)[:record.MaxSentence])
			d.click("caption")
			d.requireNoTextIsCut()
			f := d.stage.Frame()
			for _, spot := range f.Spots {
				assert.True(t, f.Bounds.Contains(spot.Area.At(0, 0)) && f.Bounds.Contains(spot.Area.At(1, 1)), spot.Name)
			}
		}
	}
}

func (d *driver) soldierOn(square string) string {
	at, err := classic.Grid().ParseSquare(square)
	require.NoError(d.t, err)
	view := d.shown.(classic.View)
	return view.Board.At(at).Rank.String()
}

func TestTheKeyboardAloneStagesASpyBesideAMarshal(t *testing.T) {
	d := open(t, game.Classic)
	d.enter("clear", "red spy", "e4", "blue marshal", "e6", "move", "e6", "e5", "play")
	assert.Contains(t, d.text(), "Neither side has a Flag.")
	played := d.replay()
	require.NoError(t, played.Apply("e4-e5"))
	assert.Equal(t, classic.Red, played.Status().Winner)

	d.key(fyne.KeyEscape)
	assert.True(t, d.left)
}

func TestADragMovesAPieceWhicheverToolIsChosen(t *testing.T) {
	for _, tool := range []widgets.SpotName{"move", "erase", "blue bomb"} {
		d := open(t, game.Classic)
		d.click("clear")
		d.drag("red miner", "a1")
		d.click(tool)
		d.drag("a1", "e5")
		assert.Equal(t, []string{"nothing", "Miner"}, []string{d.soldierOn("a1"), d.soldierOn("e5")}, tool)
	}
}

func TestALakeStaysEmptyAndASecondFlagMovesTheFirst(t *testing.T) {
	d := open(t, game.Classic)
	d.click("clear", "red flag", "a1", "c5")
	assert.Contains(t, d.text(), "Pieces can't stand in a lake.")
	d.click("b1")
	assert.Contains(t, d.text(), "only has one Flag")
	assert.Equal(t, []string{"nothing", "Flag"}, []string{d.soldierOn("a1"), d.soldierOn("b1")})
	assert.Contains(t, d.text(), "the game would be over right away")
	assert.True(t, d.play().Status().Over())
}

func TestTheArmyWidensForASecondMarshalAndNarrowsAgain(t *testing.T) {
	d := open(t, game.Classic)
	d.click("clear", "red marshal", "a1", "b1", "play")
	assert.Contains(t, d.text(), "2 Marshals, not 1")
	assert.Equal(t, 2, d.handed.Setup.(*classic.Setup).Rules.Army[classic.Marshal])

	d.click("erase", "b1", "play")
	assert.Equal(t, classic.DefaultRules(), d.handed.Setup.(*classic.Setup).Rules)
}

func TestAPositionThatNoArmyHoldsGreysTheWaysOutAndSaysWhatToDo(t *testing.T) {
	d := open(t, game.Classic)
	d.click("red marshal", "e5")
	assert.Contains(t, d.text(), "this needs 41")
	for _, name := range []widgets.SpotName{"play", "study", "save", "worksheet"} {
		assert.False(t, d.has(name), name)
	}
}

func TestNewHouseRulesKeepThePosition(t *testing.T) {
	d := open(t, game.Classic)
	before := d.play().Position()
	d.rule = "rescue=true"
	d.click("house rules")
	assert.Equal(t, before, d.play().Position())
	assert.True(t, d.handed.Setup.(*classic.Setup).Rules.Rescue)
}

func TestANoteAndAWarningFollowAChangeOfLanguage(t *testing.T) {
	d := open(t, game.Classic)
	d.click("clear", "red marshal", "a1", "b1", "c5")
	d.speak(words.German)
	assert.Contains(t, d.text(), "Keine Figur kann in einem See stehen.")
	assert.Contains(t, d.text(), "2 Feldmarschälle statt 1")
}
