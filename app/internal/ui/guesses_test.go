package ui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

const skirmish = "a1=rFl e4=rMa b2=rSc f4=rSe e7=bCa f6=bGe j9=bSc j10=bFl"

// pencilled gives the badge of each guess on the screen, by its square.
func pencilled(d *uitest.Driver) map[widgets.SpotName]string {
	guesses, f := map[widgets.SpotName]string{}, d.Stage.Frame()
	for _, sprite := range f.Sprites {
		if piece, ok := sprite.Look.(widgets.Piece); ok && piece.GuessedFace != "" {
			i := slices.IndexFunc(f.Spots, func(spot widgets.Spot) bool { return spot.Area.Contains(sprite.At.Centre()) })
			guesses[f.Spots[i].Name] = piece.GuessedBadge
		}
	}
	return guesses
}

type badges = map[widgets.SpotName]string

// inTurn takes the screen from behind the curtain, and presses some spots.
func inTurn(d *uitest.Driver, names ...widgets.SpotName) {
	if d.Settle(); d.Curtained() {
		d.Click("it is me", "show me")
		d.Settle()
	}
	d.Click(names...)
}

func TestAGuessFollowsItsPieceThroughUndoAndAResumeUntilItFalls(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `privacy = "curtain"`, "", skirmish))
	inTurn(d, "e7", "guess ma", "j10", "guess bo", "j9", "guess sp", "j9", "rub out", "e4", "e5")
	inTurn(d)
	assert.Empty(t, pencilled(d), "they are Red's")
	inTurn(d, "e7", "e6")
	inTurn(d)
	assert.Equal(t, badges{"e6": "1", "j10": "B"}, pencilled(d))

	inTurn(d, "undo", "undo")
	inTurn(d)
	assert.Equal(t, badges{"e7": "1", "j10": "B"}, pencilled(d))
	inTurn(d, "redo", "redo", "settings", widgets.SpotName(words.English.Say("ui.setting.numbering")+" 10"), "back", "home", "continue 1")
	inTurn(d)
	assert.Equal(t, badges{"e6": "10", "j10": "B"}, pencilled(d))

	inTurn(d, "e5", "e6")
	inTurn(d, "j9", "j8")
	inTurn(d)
	assert.Equal(t, badges{"j10": "B"}, pencilled(d))
	inTurn(d, "undo", "undo", "yes", "yes")
	inTurn(d)
	assert.Equal(t, badges{"e6": "10", "j10": "B"}, pencilled(d), "the battle has been undone")
}

func TestAGuessGivesWayOnlyToARankThatStaysShown(t *testing.T) {
	for help, want := range map[string]badges{"none": {"f6": "B"}, "all": {}} {
		d := open(t, uitest.Staged(game.Classic, `privacy = "curtain"
			actions = ["f4-f5", "j9-j8", "f5-f6", "j8-j7"]
			guesses = [["f6 Bo"], []]
			seats = [{ help = "`+help+`" }, {}]`, "", skirmish))
		inTurn(d)
		assert.Equal(t, want, pencilled(d), help)
	}
}

func TestARescuedPieceTakesNoGuessFromOneThatStartedWhereItLands(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `privacy = "curtain"
		actions = ["e4-d4", "f6-f5", "f4-f5", "f5-f6", "e9-e10", "rescue se e4"]
		guesses = [[], ["e4 Ma"]]
		rules.rescue = true`, "", "a1=rFl e9=rCa f4=rSe f6=bGe j10=bFl e4=rMa"))
	inTurn(d)
	assert.Equal(t, badges{"d4": "1"}, pencilled(d))
	inTurn(d, "e4", "guess se", "home", "continue 1")
	inTurn(d)
	assert.Equal(t, badges{"d4": "1", "e4": "7"}, pencilled(d))
}

func TestEachRecruitAndAPartnersPieceHaveGuessesOfTheirOwn(t *testing.T) {
	d := open(t, uitest.Staged(game.Four, `privacy = "curtain"
		actions = ["recruit ma", "b7-c7", "g12-g11", "l7-k7", "g2-g3", "c7-d7", "g11-g10", "k7-j7", "recruit sp"]
		rules.teams = true`, "recruits = [2, 0, 0, 0]", "g1=rSe b7=bSe g12=gSe l7=ySe"))
	inTurn(d, "g3", "guess ma", "g2", "guess cn", "j7", "guess sc", "home", "continue 1")
	inTurn(d)
	assert.Equal(t, badges{"g3": "1", "g2": "C", "j7": "9"}, pencilled(d))
	assert.Contains(t, string(uitest.Latest(d.Store).File.Marshal()), `"g2+1 Ma", "g2+2 Cn", "l7 Sc"`)
	inTurn(d, "d7", "d6")
	inTurn(d)
	assert.Empty(t, pencilled(d), "they are Blue's")
}

func TestAToolInHandIsNoPencil(t *testing.T) {
	d := open(t, uitest.Staged(game.Electronic, `seats = [{}, { level = "easy" }]`, "", "a1=rFl e5=rMa e6=bSe h10=bFl"))
	d.Click("probe", "e6")
	require.False(t, d.Has("guess ma"))
	d.Click("guess", "e6", "guess mi")
	assert.Equal(t, badges{"e6": "8"}, pencilled(d))
	assert.Contains(t, d.Spot("e6").Says, "Your guess: Miner")
}

func TestAPieceInHandAttacksAndTheButtonPutsItDownToGuess(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `seats = [{}, { level = "easy" }]`, "", skirmish))
	d.Click("e7")
	require.True(t, d.Has("guess ma"))
	d.Key(fyne.KeyEscape)
	require.False(t, d.Has("guess ma"))
	d.Click("e7", "b2")
	require.False(t, d.Has("guess ma"), "one of her own pieces puts the pencil away")
	d.Click("e7")
	require.True(t, d.Has("why"))
	d.Click("guess", "e7", "guess ge")
	assert.Equal(t, badges{"e7": "2"}, pencilled(d))
	assert.Contains(t, d.Spot("e7").Says, "Your guess: General")
}

func TestNobodyGuessesOnABoardThatLiesFaceDown(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `privacy = "peek"`, "", skirmish))
	d.Click("e7")
	assert.True(t, d.Has("why"))
	d.Click("peek", "show me", "e7")
	require.True(t, d.Has("guess ma"))
	d.Wait(16 * time.Second)
	assert.False(t, d.Has("guess ma") || d.Has("guess"))
}

// The twins have the same pieces, and differ in what the second seat has guessed.
func TestTwinGuessesLookAndSoundAlikeToTheRoom(t *testing.T) {
	g := twinGames["classic"]
	plain := g.file
	g.file = func(privacy record.Privacy, twin int) string {
		guesses := []string{`[[], ["e4 Sp"]]`, `[[], ["e4 Ma", "b2 Bo", "a1 Fl"]]`}[twin]
		return strings.Replace(plain(privacy, 0), "privacy", "guesses = "+guesses+"\nprivacy", 1)
	}
	for _, privacy := range []record.Privacy{record.Peek, record.Curtain, record.KeyCard} {
		t.Run(string(privacy), func(t *testing.T) {
			one, other := watchTwin(t, g, privacy, 0), watchTwin(t, g, privacy, 1)
			requireAlike(t, one.public, other.public)
			assert.False(t, slices.Equal(withoutPointers(one.private), withoutPointers(other.private)), "the owner must see a difference")
		})
	}
}

// guessing has the first seat point at a rank and at a piece, guess, and move, and returns what the room and what she saw.
func guessing(t *testing.T, g twinGame, privacy record.Privacy, rank widgets.SpotName) *witness {
	t.Helper()
	w := &witness{Driver: open(t, g.file(privacy, 0)), privacy: privacy}
	w.Click("settings", "second window", "public view")
	if w.takeTheScreen(); w.Has("peek") {
		w.press("peek", "show me")
	}
	restOn := func(name widgets.SpotName) {
		w.Stage.MouseMoved(w.Mouse(w.Spot(name).Area.Centre(), 0))
		w.Wait(2 * time.Second)
	}
	w.press(g.refused[0])
	restOn(rank)
	w.Click(rank)
	restOn(g.refused[0])
	w.note("guessed", true)
	require.Len(t, pencilled(w.Driver), 1)
	w.press(g.turns[0]...)
	w.note("handed over", true)
	if w.takeTheScreen(); w.Has("peek") {
		w.press("peek", "show me")
	}
	w.alone = false // what the other seat sees must be alike too
	w.note("the other seat", true)
	return w
}

func TestMakingAGuessTellsTheOtherSeatNothing(t *testing.T) {
	for _, name := range []string{"classic", "electronic", "legends"} {
		for _, privacy := range []record.Privacy{record.Peek, record.Curtain} {
			g := twinGames[name]
			one, other := guessing(t, g, privacy, g.guesses[0]), guessing(t, g, privacy, g.guesses[1])
			requireAlike(t, one.public, other.public)
			assert.Contains(t, one.Heard, "Guess this one")
		}
	}
}

func TestAGuessLooksAndSoundsTheSameWhateverThePieceIs(t *testing.T) {
	var notes [2][]string
	for twin := range notes {
		file := strings.Replace(twinGames["classic"].file(record.Peek, twin), "privacy", `seats = [{}, { level = "easy" }]`+"\nprivacy", 1)
		w := &witness{Driver: open(t, file)}
		w.press("a9", "guess bo", "h8", "guess ge", "a9")
		w.note("guessed", true)
		require.Len(t, pencilled(w.Driver), 2)
		notes[twin] = append(w.public, w.Spot("a9").Says)
	}
	requireAlike(t, notes[0], notes[1])
}
