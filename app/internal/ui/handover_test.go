package ui_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// facesOn counts the pieces and cards that lie face up below the bar.
func facesOn(stage *widgets.Stage) (count int) {
	for _, sprite := range stage.Frame().Sprites {
		piece, _ := sprite.Look.(widgets.Piece)
		card, _ := sprite.Look.(widgets.Card)
		if (piece.Face != "" || card.Face != "") && sprite.Opacity == 1 && sprite.At.Centre().Y > widgets.BarHeight {
			count++
		}
	}
	return count
}

// room is a table with the public view on a second window, to compare with.
type room struct {
	*uitest.Driver
}

func newRoom(t *testing.T, file string) room {
	t.Helper()
	d := startUnpainted(t)
	d.OpenText(file)
	d.Click("settings", "second window", "public view")
	return room{d}
}

func (r room) leaks() bool {
	atTable := r.Has("home") || r.Has("not now") || r.Has("escape")
	return atTable && facesOn(r.Stage) > facesOn(r.Desktop.Second)
}

// run does one thing again and again, at a child's pace.
func (r room) run(t *testing.T, what string, press func()) {
	t.Helper()
	for i := range 4 {
		r.Wait(uitest.Pause)
		press()
		require.False(t, r.leaks(), "%s, %d times, at: %s", what, i+1, r.Text())
	}
}

func (r room) clickAt(at widgets.Point) func() {
	return func() { r.Stroke(at, at, desktop.MouseButtonPrimary) }
}

func (r room) key(modifier, key fyne.KeyName) func() {
	return func() {
		r.Hold(modifier)
		r.Key(key)
		r.Release(modifier)
	}
}

func everyKey() []fyne.KeyName {
	keys := slices.Compact(slices.Clone(mashedKeys))
	for _, key := range "BCDEFGHIJKMNOPSTUVWXYZ0=-" {
		keys = append(keys, fyne.KeyName(key))
	}
	return slices.DeleteFunc(keys, func(key fyne.KeyName) bool { return key == fyne.KeyF11 })
}

// tries lists every press, key and shortcut that the screen could answer.
func (r room) tries() map[string]func() {
	tries := map[string]func(){"the place of the second press": r.clickAt(widgets.Point{X: r.Stage.Frame().Bounds.W / 2, Y: 40})}
	for _, spot := range r.Stage.Frame().Spots {
		if spot.Area.W > 0 {
			tries["a click on "+string(spot.Name)] = r.clickAt(spot.Area.Centre())
		}
	}
	for _, key := range everyKey() {
		tries["the key "+string(key)] = r.key("", key)
		tries["Ctrl and "+string(key)] = r.key(desktop.KeyControlLeft, key)
	}
	return tries
}

// tryAll starts each try afresh at a hand-over. Outside make playthrough it takes a share, which differs from one hand-over to the next.
func (r room) tryAll(t *testing.T, file *record.Record) {
	t.Helper()
	share, text := 40, string(file.Marshal())
	if os.Getenv("DINOTABLE_PLAYTHROUGH") != "" {
		share = 1
	} else if os.Getenv("DINOTABLE_SOAK") != "" {
		share = 8
	}
	r.OpenText(text)
	tries := r.tries()
	for i, what := range slices.Sorted(maps.Keys(tries)) {
		if (i+len(file.Actions))%share != 0 {
			continue
		}
		r.Wait(uitest.Pause)
		for r.Has("escape") {
			r.run(t, "Escape", r.key("", fyne.KeyEscape))
		}
		r.OpenText(text)
		before := len(r.Store.Entries())
		r.run(t, fmt.Sprintf("after %d actions, %s", len(file.Actions), what), tries[what])
		if len(r.Store.Entries()) > before {
			r.requireNothingTurnedUp(t, what, len(file.Actions))
		}
	}
}

// requireNothingTurnedUp allows only taking cards, which stay face down. The save goes, so that they do not pile up.
func (r room) requireNothingTurnedUp(t *testing.T, what string, played int) {
	t.Helper()
	made := actions(r.Driver)
	for _, action := range made[min(played, len(made)):] {
		require.True(t, strings.HasPrefix(string(action), "draw"), "%s played %s", what, action)
	}
	require.NoError(t, os.Remove(r.Store.Entries()[0].Path))
}

var sharedGames = map[string]string{
	"classic":  "game = 'classic'\nseed = '3'\nprivacy = %q\nrules = { army = 'barrage' }",
	"triumph":  "game = 'triumph'\nseed = '3'\nprivacy = %q",
	"magajaja": "game = 'magajaja'\nseed = '3'\nprivacy = %q\nrules = { players = 3, hands = 'hidden', goal = 3 }",
	// The offshoots are staged, since a dealt game has hundreds of hand-overs.
	"electronic": uitest.Staged(game.Electronic, briefly, `blue_mines = ["e8"]`, "a1=rFl e4=rMa b2=rSc e7=bSe h9=bGe h10=bFl"),
	"four":       uitest.Staged(game.Four, briefly, "", "g1=rMa f5=rSc a7=bSe g13=gCa m7=yCn"),
	"legends":    uitest.Staged(game.Legends, briefly, "", "a1=rC e2=r6vision b2=r9 e6=b4fly g7=b10 h8=bC"),
}

const briefly = "privacy = %q\nrules.quiet_limit = 6"

func TestSoakNoRunOfPressesAtOnePlaceShowsAHiddenFaceAtAnyHandOver(t *testing.T) {
	for name, text := range sharedGames {
		for _, privacy := range []record.Privacy{record.Curtain, record.Peek, record.KeyCard} {
			t.Run(name+" "+string(privacy), func(t *testing.T) {
				live, aside := newRoom(t, fmt.Sprintf(text, privacy)), newRoom(t, fmt.Sprintf(text, privacy))
				saved, err := live.Store.Load(writeFile(t, "game.toml", fmt.Sprintf(text, privacy)))
				require.NoError(t, err)
				handOvers := 0
				for ; !saved.Match.Status().Over(); handOvers++ {
					aside.tryAll(t, saved.File)
					saved = live.playTurn(t, saved)
				}
				assert.Greater(t, handOvers, 5)
			})
		}
	}
}

// playTurn has the last press run on, and Enter too, and then plays a turn with the army in view.
func (r room) playTurn(t *testing.T, saved store.Loaded) store.Loaded {
	t.Helper()
	kind, turn, opener := saved.File.Setup.Kind(), saved.Match.Status().Turn, widgets.SpotName("peek")
	if r.Curtained() {
		opener = "it is me"
	}
	last, control := r.clickAt(r.Stage.Frame().Pressed), r.clickAt(r.Spot(opener).Area.Centre())
	r.run(t, "Enter", r.key("", fyne.KeyReturn))
	r.Wait(7 * time.Second)
	if kind != game.Magajaja || r.Curtained() { // where it would take cards for the next player
		r.run(t, "the last press again", last)
		r.Wait(7 * time.Second)
	}
	r.run(t, "the opening control", control)
	r.Wait(7 * time.Second)

	r.Click(opener, "show me")
	r.Settle()
	require.True(t, r.leaks() || kind == game.Magajaja, "the owner must see his army") // a hand may be empty
	for saved.Match.Status().Turn == turn {
		for _, name := range uitest.SpotsFor(uitest.Edition(kind), uitest.Advice(saved)) {
			if name != "go" || r.Has(name) {
				r.Click(name)
			}
		}
		r.Settle()
		saved = uitest.Latest(r.Store)
	}
	return saved
}

func TestAnyOtherPressOrAPauseStartsTheTwoPressesAgain(t *testing.T) {
	r := newRoom(t, twinGames["classic"].file(record.Curtain, 0))
	for what, between := range map[string]func(){
		"a press": r.clickAt(widgets.Point{X: 900, Y: 700}), "Escape": r.key("", fyne.KeyEscape),
		"a pause": func() { r.Wait(7 * time.Second) }, "another window": r.Stage.FocusLost,
	} {
		r.Click("it is me")
		second := r.clickAt(r.Spot("show me").Area.Centre())
		r.Wait(uitest.Pause)
		between()
		r.run(t, what, second)
	}
}

func TestAQuestionForTheOtherPlayerFirstHidesTheArmy(t *testing.T) {
	for opener, privacy := range map[widgets.SpotName]record.Privacy{"it is me": record.Curtain, "peek": record.Peek} {
		r := newRoom(t, strings.Replace(twinGames["classic"].file(privacy, 0), "[start]", `actions = ["e4-e5", "e6-e5"]`+"\n[start]", 1))
		for _, asks := range []spots{{"undo"}, {"give up", "offer draw"}} {
			r.Click(opener, "show me")
			r.Settle()
			require.True(t, r.leaks())
			r.Click(asks...)
			assert.False(t, r.leaks(), "%s under %s", asks, privacy)
			r.run(t, "Escape", r.key("", fyne.KeyEscape))
		}
	}
}

func TestAPeekLastsWhileItsPlayerIsChoosingAndEndsWithHisMove(t *testing.T) {
	r := newRoom(t, twinGames["classic"].file("peek", 0))
	r.Click("peek", "show me")
	assert.Contains(t, r.Heard, "Red wants to peek.\nEveryone else, look away!")
	for _, piece := range (spots{"e4", "b2", "e4"}) {
		r.Wait(10 * time.Second)
		r.Click(piece)
		require.True(t, r.leaks())
	}
	r.Click("e5")
	r.Settle()
	assert.False(t, r.leaks())
}

func TestCurtainIsOfferedFirstAndAFileWithNoPrivacyMeansPeek(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "seat 2 person")
	assert.Less(t, d.Spot("privacy curtain").Area.X, d.Spot("privacy peek").Area.X)
	d.Click("play", "it is me", "show me", "ready", "it is me", "show me", "ready")
	assert.True(t, d.Curtained())

	d.OpenText(`game = "classic"`)
	assert.True(t, d.Has("peek"))
}

func TestBehindTheCurtainEachPlayerHasHisOwnSideAtTheBottom(t *testing.T) {
	d := open(t, twinGames["classic"].file(record.Curtain, 0))
	d.Click("it is me", "show me")
	assert.Greater(t, d.Spot("a1").Area.Y, d.Spot("a10").Area.Y)
	d.Click("e4", "e5")
	d.Settle()
	d.Click("it is me", "show me")
	d.Settle()
	assert.Less(t, d.Spot("a1").Area.Y, d.Spot("a10").Area.Y)
}

func TestAShortcutPressesNoButton(t *testing.T) {
	r := newRoom(t, twinGames["classic"].file(record.Peek, 0))
	r.run(t, "Ctrl and F1", r.key(desktop.KeyControlLeft, fyne.KeyF1))
	require.True(t, r.Has("home"))
	r.Hold(desktop.KeyAltLeft)
	r.Stage.FocusLost() // Alt and Tab: the key comes up in another window
	r.Key(fyne.KeyF1)
	assert.False(t, r.Has("home"))
}
