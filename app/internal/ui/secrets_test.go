package ui_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// twinGame is two games that differ only in the second seat's secrets, and the
// presses of turns that are the same in both.
type twinGame struct {
	file    func(privacy record.Privacy, twin int) string
	refused spots   // by the second seat: it is refused in both, for different reasons
	guesses spots   // two ranks to pencil in, where the game has a pencil
	turns   []spots // the seats take turns, and the last ends the game
}

func header(privacy record.Privacy) string { return fmt.Sprintf("privacy = %q", privacy) }

var twinGames = map[string]twinGame{
	"classic": {
		file: func(privacy record.Privacy, twin int) string {
			return uitest.Staged(game.Classic, header(privacy), "", "a1=rFl e4=rMa b2=rSc e6=bSe e7=bFl "+
				[]string{"a9=bBo j9=bSc h8=bGe", "a9=bGe j9=bSp h8=bSc"}[twin])
		},
		refused: spots{"a9", "a6"},
		guesses: spots{"guess fl", "guess bo"},
		turns:   []spots{{"e4", "e5"}, {"j9", "j8"}, {"e5", "e6"}, {"h8", "h7"}, {"e6", "e7"}},
	},
	"electronic": { // the mines differ too, and both ranks that are probed and beaten are low
		file: func(privacy record.Privacy, twin int) string {
			return uitest.Staged(game.Electronic, header(privacy), []string{`blue_mines = ["e8", "a9"]`, `blue_mines = ["e8", "h8"]`}[twin],
				"a1=rFl e5=rMa d7=rGe d8=bFl "+[]string{"e7=bSe a9=bCo h9=bSc", "e7=bMi a9=bSp h9=bMa"}[twin])
		},
		refused: spots{"a9", "a6"},
		guesses: spots{"guess fl", "guess ma"},
		turns:   []spots{{"e5", "e6"}, {"h9", "h8"}, {"probe", "e6", "e7"}, {"h8", "h7"}, {"e6", "e7"}, {"h7", "h6"}, {"e7", "e8"}, {"h6", "h5"}, {"d7", "d8"}},
	},
	"legends": {
		file: func(privacy record.Privacy, twin int) string {
			return uitest.Staged(game.Legends, header(privacy), "", "a1=rC e4=r10 e6=b4 e7=bC "+[]string{"a8=bM h8=b6slash g8=b2", "a8=b9 h8=b7vision g8=b5fly"}[twin])
		},
		refused: spots{"a8", "a5"},
		guesses: spots{"guess c", "guess 10"},
		turns:   []spots{{"e4", "e5"}, {"h8", "h7"}, {"e5", "e6"}, {"g8", "g7"}, {"e6", "e7"}},
	},
	"triumph": {
		file: func(privacy record.Privacy, twin int) string {
			return uitest.Staged(game.Triumph, header(privacy),
				[]string{`purple_eggs = ["stolen", "nest", "meteorite"]`, `purple_eggs = ["stolen", "meteorite", "nest"]`}[twin],
				"a7=o6 a9=p2 "+[]string{"d9=pX d5=p1 c6=p3", "d9=p5 d5=p4 c6=pX"}[twin])
		},
		refused: spots{"d9", "d7"},
		turns:   []spots{{"a7", "a8"}, {"d5", "d4"}, {"a8", "a9"}, {"d4", "d3"}, {"a9", "egg 1"}},
	},
	"magajaja": {
		file: func(privacy record.Privacy, twin int) string {
			return "game = \"magajaja\"\n" + header(privacy) + `
				rules = { hands = "hidden", goal = 1 }
				[start]
				tokens = { forest = 13, sea = 3, oasis = 20, mountains = 15 }
				tasks = { forest = ["yellow blue"] }
				` + []string{
				`eggs = { yellow = 12, red = 0, green = 24, blue = 22 }
				hands = [["eoraptor"], ["velociraptor", "velociraptor", "mosasaurus"]]`,
				`eggs = { yellow = 12, red = 24, green = 22, blue = 0 }
				hands = [["eoraptor"], ["velociraptor", "eoraptor", "eoraptor"]]`,
			}[twin]
		},
		refused: spots{"space 0", "space 27"},
		turns:   []spots{{"draw 1"}, {"space 0", "space 5", "go", "draw 1"}, {"space 12", "space 13", "go"}},
	},
}

// witness notes all that reaches the room, but for what is drawn while a
// player has the screen to himself.
type witness struct {
	*uitest.Driver
	privacy record.Privacy
	alone   bool
	public  []string
	private []string
}

func (w *witness) note(what string, pixels bool) {
	seen := fmt.Sprint(what, w.Stage.Frame().Sprites, w.Stage.Focus())
	if pixels {
		seen += fmt.Sprint(sha256.Sum256(w.Capture().(*image.NRGBA).Pix))
	}
	if w.alone && !w.Curtained() {
		w.private = append(w.private, seen)
	} else {
		w.public = append(w.public, seen)
	}
	w.public = append(w.public, fmt.Sprint(what, " heard ", w.Heard))
	if second := w.Desktop.Second; second != nil {
		w.public = append(w.public, fmt.Sprint(what, " on the second window ", second.Frame().Sprites))
	}
}

func (w *witness) press(names ...widgets.SpotName) {
	for _, name := range names {
		if name == "go" && !w.Has(name) {
			continue
		}
		w.Click(name)
		if w.alone = w.alone || name == "show me"; w.Has("skip") && w.privacy != record.Curtain {
			w.alone = false // a peek ends with the move
		}
		for w.note(string(name), false); w.Has("skip"); w.note("animation", false) {
			w.Wait(300 * time.Millisecond)
		}
		w.alone = w.alone && !w.Curtained() && !w.Has("rematch")
	}
}

func (w *witness) takeTheScreen() {
	if w.Curtained() {
		w.note("hand-over", true)
		w.press("it is me", "show me")
	}
}

// peekAndThen has the second seat look, and then lets something end the look.
func (w *witness) peekAndThen(what string, end func()) {
	w.takeTheScreen()
	if w.Has("peek") {
		w.press("peek", "show me")
	}
	w.note("peek", true)
	end()
	w.alone = w.privacy == record.Curtain && what != "resize"
	w.note(what, true)
}

func (w *witness) hide() {
	if w.Has("peek") {
		w.Click("peek")
	}
}

// backdateSaves gives the twins the same date on their saves, though a minute may pass between them.
func (w *witness) backdateSaves(t *testing.T) {
	t.Helper()
	for _, entry := range w.Store.Entries() {
		require.NoError(t, os.Chtimes(entry.Path, time.Time{}, time.Date(2020, time.May, 5, 12, 0, 0, 0, time.UTC)))
	}
}

func watchTwin(t *testing.T, g twinGame, privacy record.Privacy, twin int) *witness {
	t.Helper()
	dir := t.TempDir()
	w := &witness{Driver: startIn(t, dir), privacy: privacy}
	w.OpenText(g.file(privacy, twin))
	w.Click("settings", "second window", "public view")
	for i, turn := range g.turns {
		if i == 1 {
			w.peekAndThen("hide", w.hide)
			w.peekAndThen("focus lost", w.Stage.FocusLost)
			w.peekAndThen("time out", func() { w.Wait(16 * time.Second) })
			w.peekAndThen("resize", func() {
				w.Window.Resize(fyne.NewSize(600, 400))
				w.Wait(time.Second)
			})
			w.takeTheScreen()
			w.press(g.refused...)
			require.True(t, w.Has("why"))
			w.backdateSaves(t)
			w.press("home")
			w.alone = false
			w.press("saved games")
			w.Wait(time.Second)
			require.Contains(t, w.Text(), "2020")
			w.note("the shelf", true)
			w.press("back", "continue 1")
			w.note("resume", true)
		}
		if w.takeTheScreen(); i == 3 && w.Has("peek") {
			w.press("peek", "show me")
		}
		w.press(turn...)
	}
	require.True(t, w.Has("rematch"))
	w.note("the end", true)
	w.press("undo", "yes", "yes")
	require.False(t, w.Has("rematch"))
	w.note("undo from the end", true)
	return w
}

// withoutPointers hides the pointers in looks, which differ from run to run.
func withoutPointers(notes []string) []string {
	for i, note := range notes {
		notes[i] = pointers.ReplaceAllString(note, "")
	}
	return notes
}

var pointers = regexp.MustCompile(`0x[0-9a-f]{6,}`)

func requireAlike(t *testing.T, one, other []string) {
	t.Helper()
	require.Len(t, other, len(one))
	other = withoutPointers(other)
	for i, note := range withoutPointers(one) {
		if what, _, _ := strings.Cut(note, "["); note != other[i] {
			require.Fail(t, "the twins differ", "note %d: %s", i, what)
		}
	}
}

func TestTwinGamesLookAndSoundAlikeToTheRoom(t *testing.T) {
	for name, g := range twinGames {
		for _, privacy := range []record.Privacy{record.Peek, record.Curtain, record.KeyCard} {
			t.Run(name+" "+string(privacy), func(t *testing.T) {
				one, other := watchTwin(t, g, privacy, 0), watchTwin(t, g, privacy, 1)
				requireAlike(t, one.public, other.public)
				assert.False(t, slices.Equal(withoutPointers(one.private), withoutPointers(other.private)), "the owner must see a difference")
			})
		}
	}
}

func TestOpenPlayShowsPiecesAndHandsButNotTheEggs(t *testing.T) {
	seen := func(text string) []widgets.Sprite { return open(t, text).Stage.Frame().Sprites }
	for name, g := range twinGames {
		assert.False(t, slices.Equal(seen(g.file(record.Open, 0)), seen(g.file(record.Open, 1))), name)
	}
	onlyEggsDiffer := twinGames["magajaja"]
	text := onlyEggsDiffer.file(record.Open, 0)
	onlyEggsDiffer.file = func(_ record.Privacy, twin int) string {
		return strings.Replace(text, "red = 0, green = 24", "red = 24, green = 0", twin)
	}
	one, other := watchTwin(t, onlyEggsDiffer, record.Open, 0), watchTwin(t, onlyEggsDiffer, record.Open, 1)
	requireAlike(t, append(one.public, one.private...), append(other.public, other.private...))
}

func TestAgainstTheComputerAPersonSeesOnlyHisOwnPieces(t *testing.T) {
	for name, g := range twinGames {
		var frames [2][]widgets.Sprite
		for twin := range frames {
			d := open(t, strings.Replace(g.file(record.Peek, twin), "privacy", `seats = [{}, { level = "easy" }]`+"\nprivacy", 1))
			frames[twin] = d.Stage.Frame().Sprites
			assert.False(t, d.Has("peek"), name)
		}
		assert.Equal(t, frames[0], frames[1], name)
	}
}

func TestTheSecondWindowShowsOneSeatOnlyUntilTheGameIsLeft(t *testing.T) {
	d := open(t, twinGames["classic"].file(record.Peek, 0))
	faces := func() (count int) {
		for _, sprite := range d.Desktop.Second.Frame().Sprites {
			if piece, ok := sprite.Look.(widgets.Piece); ok && piece.Face != "" && sprite.Opacity == 1 {
				count++
			}
		}
		return count
	}
	d.Click("settings", "second window", "view of seat 1", "b2", "b3")
	d.Settle()
	assert.Equal(t, 3, faces())
	d.Click("home", "continue 1")
	assert.Zero(t, faces())
	d.Click("settings", "second window", "no second window")
	assert.Nil(t, d.Desktop.Second)
}

func TestAQuietMoveIsTakenBackAtOnceAndARevealOnlyByConsent(t *testing.T) {
	d := open(t, twinGames["classic"].file(record.Peek, 0))
	d.Click("e4", "e5", "undo")
	assert.Empty(t, actions(d))

	d.Click("redo", "e6", "e5", "undo", "yes", "no")
	assert.Len(t, actions(d), 2)
	d.Click("undo", "yes", "yes")
	assert.Len(t, actions(d), 1)
}

func TestAPlayerResignsAloneButADrawTakesTwo(t *testing.T) {
	d := open(t, twinGames["classic"].file(record.Peek, 0))
	d.Click("give up", "offer draw", "play on")
	assert.Empty(t, actions(d))
	d.Click("give up", "offer draw", "agree")
	assert.Contains(t, d.Text(), "It's a draw!")
	d.Click("undo", "yes", "yes", "give up", "resign")
	assert.Contains(t, d.Text(), "Blue wins!")
	d.Click("review", "back")
	assert.False(t, d.Has("undo"), "the review showed both armies")
}

func TestTheSetupScreenShowsNothingOfTheOtherArmy(t *testing.T) {
	var frames [2][]widgets.Sprite
	for i, reds := range []spots{{"ready"}, {"shuffle", "mirror", "ready"}} {
		d := start(t)
		d.Click("classic", "seat 2 person", "preset Barrage", "play", "it is me", "show me")
		d.Click(reds...)
		d.Click("it is me", "show me")
		frames[i] = d.Stage.Frame().Sprites
	}
	assert.Equal(t, frames[0], frames[1])
}

func TestRearrangingAfterAMeteoriteHappensBehindTheCurtain(t *testing.T) {
	d := open(t, uitest.Staged(game.Quest,
		`actions = ["roll", "a4", "roll", "a1"]`+"\n"+`rules = { meteorite = "rearrange", match_again = true }`,
		`rolls = [2, 3]`+"\n"+`orange_eggs = ["meteorite", "stolen", "nest"]`, "a4=o2 a1=o3 b1=o4 c1=o4 d1=o4 a9=p1 b9=p2 c9=p2 d9=p2"))
	d.Click("egg 1")
	d.Settle()
	d.Click("it is me", "show me", "a4", "a1")
	d.Settle()
	d.Click("done")
	assert.Equal(t, []game.Action{"egg 1", "swap a4 a1", "done"}, actions(d)[4:])
	assert.True(t, d.Has("die"))
}

func TestTheSetupCurtainClosesWhenTheScreenIsLeft(t *testing.T) {
	d := start(t)
	d.Click("classic", "seat 2 person", "play", "it is me", "show me", "rules", "back")
	assert.True(t, d.Curtained())
}

func TestAHandIsPutAwayWhileTheComputerPlays(t *testing.T) {
	d := open(t, `game = "magajaja"
		privacy = "curtain"
		seats = [{}, { level = "easy" }, {}]
		rules = { players = 3, hands = "hidden" }`)
	d.Click("it is me", "show me", "draw 1", "skip")
	require.Contains(t, d.Text(), "Robby is playing.")
	for _, sprite := range d.Stage.Frame().Sprites {
		if card, ok := sprite.Look.(widgets.Card); ok {
			assert.Empty(t, card.Face)
		}
	}
}
