package ui_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// barrage is two whole armies of eight, with Red's Marshal facing Blue's General and Red's Scout a Bomb.
func barrage(header, rules string) string {
	return uitest.Staged(game.Classic, header+"\n[rules]\narmy = 'barrage'\n"+rules, "",
		"a1=rFl b1=rBo c1=rSp d1=rMi e1=rGe f1=rSc a4=rSc e5=rMa j10=bFl a7=bBo h10=bSp g10=bMi e6=bGe i9=bSc j9=bSc f10=bMa")
}

// openField opens a game in a window of a size.
func openField(t *testing.T, size fyne.Size, text string) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Unpainted: true}.Start(t.TempDir(), size, 1)
	t.Cleanup(d.Close)
	d.OpenText(text)
	d.Settle()
	return d
}

// wideField is a window with room for the move list.
var wideField = fyne.NewSize(1366, 768)

// listEntry is what a roster's entry or a line of the move list is made of.
type listEntry struct {
	pieces      []widgets.Piece
	words       []string
	full, empty int // dots
}

func listEntries(frame *widgets.Frame) (all []listEntry) {
	for _, sprite := range frame.Sprites {
		sketched, ok := sprite.Look.(widgets.Sketched)
		if !ok {
			continue
		}
		inner, parts := widgets.Frame{Bounds: sprite.At}, listEntry{}
		sketched.Draw(&inner)
		for _, part := range inner.Sprites {
			switch look := part.Look.(type) {
			case widgets.Piece:
				parts.pieces = append(parts.pieces, look)
			case widgets.Label:
				parts.words = append(parts.words, look.Text)
			case widgets.Box:
				if look.Radius == widgets.Round && look.Fill.A > 0 {
					parts.full++
				} else if look.Radius == widgets.Round {
					parts.empty++
				}
			}
		}
		all = append(all, parts)
	}
	return all
}

// rosterOf gives the pieces left and gone for each badge of a team's roster.
func rosterOf(d *uitest.Driver, team theme.Team) map[string][2]int {
	roster := map[string][2]int{}
	for _, entry := range listEntries(d.Stage.Frame()) {
		if len(entry.pieces) == 1 && len(entry.words) == 0 && entry.pieces[0].Team == team {
			roster[entry.pieces[0].Badge+entry.pieces[0].Tag] = [2]int{entry.full, entry.empty}
		}
	}
	return roster
}

func moveList(d *uitest.Driver) (lines []string) {
	for _, row := range listEntries(d.Stage.Frame()) {
		if len(row.words) == 0 {
			continue
		}
		for _, piece := range row.pieces {
			row.words = append(row.words, piece.Badge+piece.Tag)
		}
		lines = append(lines, strings.Join(row.words, " "))
	}
	return lines
}

func moveOnField(d *uitest.Driver, squares ...widgets.SpotName) {
	for move := range slices.Chunk(squares, 2) {
		d.Click(move...)
		d.Settle()
	}
}

// blueIsNear reports whether Blue's pieces lie below Red's, on the whole.
func blueIsNear(frame *widgets.Frame) bool {
	var depth, count [2]float32
	for _, sprite := range frame.Sprites {
		if piece, ok := sprite.Plain().(widgets.Piece); ok {
			side := slices.Index([]theme.Team{theme.Red, theme.Blue}, piece.Team)
			depth[side] += sprite.At.Y
			count[side]++
		}
	}
	return depth[1]/count[1] > depth[0]/count[0]
}

func TestTheRosterIsTheArmyLessItsLosses(t *testing.T) {
	d := openField(t, wideField, barrage(header(record.Peek), ""))
	moveOnField(d, "e5", "e6", "j9", "j8", "a4", "a7")
	assert.Equal(t, map[string][2]int{"1": {1, 0}, "2": {0, 1}, "8": {1, 0}, "9": {2, 0}, "S": {1, 0}, "B": {1, 0}, "F": {1, 0}}, rosterOf(d, theme.Blue))
	assert.Equal(t, [2]int{1, 1}, rosterOf(d, theme.Red)["9"])
	assert.Equal(t, []string{"1 e5–e6 ? 2", "2 j9–j8", "3 a4–a7 9 B"}, moveList(d), "a survivor shows for one round")

	d.Click("undo", "yes", "yes")
	assert.Equal(t, []string{"1 e5–e6 1 2", "2 j9–j8"}, moveList(d))
	assert.Equal(t, [2]int{2, 0}, rosterOf(d, theme.Red)["9"])
}

func TestASilentDefenderStaysOutOfTheRosterAndTheMoveList(t *testing.T) {
	d := openField(t, wideField, barrage(header(record.Peek), "silent_defense = true"))
	moveOnField(d, "e5", "e6")
	assert.Equal(t, [2]int{1, 0}, rosterOf(d, theme.Blue)["2"])
	assert.Equal(t, [2]int{0, 1}, rosterOf(d, theme.Blue)["?"])

	d.Click("peek", "show me")
	assert.Equal(t, [2]int{0, 1}, rosterOf(d, theme.Blue)["2"], "its owner knows")
	assert.Equal(t, []string{"1 e5–e6 1 ?"}, moveList(d))
}

func TestTheRosterOfAStagedPositionCountsWhatIsThere(t *testing.T) {
	d := openField(t, wideField, uitest.Staged(game.Classic, "seats = [{}, { level = 'easy' }]", "", "a1=rFl e4=rSc j10=bFl j9=bMa"))
	assert.Equal(t, [2]int{1, 0}, rosterOf(d, theme.Red)["9"])
	assert.Equal(t, [2]int{0, 0}, rosterOf(d, theme.Blue)["1"])
	assert.Equal(t, [2]int{2, 0}, rosterOf(d, theme.Blue)["?"])
}

func TestASquareTellsARankOnlyIfTheRoomMayKnowIt(t *testing.T) {
	d := openField(t, wideField, barrage(header(record.Peek), ""))
	d.Click("peek", "show me")
	assert.Equal(t, "e5, Red's piece", d.Spot("e5").Says)
	assert.Equal(t, "c5, a lake", d.Spot("c5").Says)
	assert.Equal(t, "f5", d.Spot("f5").Says)
	moveOnField(d, "e5", "e6", "j9", "j8")
	assert.Equal(t, "e6, Red's piece", d.Spot("e6").Says, "it lies face down again")
	d.Click("peek", "show me")
	assert.Equal(t, "e6, Red's piece", d.Spot("e6").Says, "Blue has to remember it")

	d = openField(t, wideField, barrage("privacy = 'peek'\nseats = [{}, { help = 'all' }]", ""))
	moveOnField(d, "e5", "e6", "j9", "j8", "f1", "f2")
	assert.Equal(t, "e6, Red's Marshal", d.Spot("e6").Says, "Blue's memory help shows it")
	assert.Equal(t, "1 e5–e6 1 2", moveList(d)[0])

	d = openField(t, wideField, barrage("seats = [{}, { level = 'easy' }]", ""))
	assert.Equal(t, "e5, Red's Marshal", d.Spot("e5").Says)
	assert.Equal(t, "e6, Robby's piece", d.Spot("e6").Says)
}

func TestBlueLiesAtTheBottomOfItsOwnViewButNotOfASharedBoard(t *testing.T) {
	d := openField(t, wideField, barrage(header(record.Peek), ""))
	moveOnField(d, "f1", "f2")
	d.Click("settings", "second window", "view of seat 2", "peek", "show me")
	assert.False(t, blueIsNear(d.Stage.Frame()), "peeking")
	assert.True(t, blueIsNear(d.Desktop.Second.Frame()), "the second window")

	d = openField(t, wideField, "actions = ['f1-f2']\n"+barrage(header(record.Curtain), ""))
	d.Click("it is me", "show me")
	d.Settle()
	assert.True(t, blueIsNear(d.Stage.Frame()), "behind the curtain")

	d = openField(t, wideField, "actions = ['resign']\n"+barrage("", ""))
	d.Click("view")
	assert.False(t, blueIsNear(d.Stage.Frame()), "Red's view in a review")
	d.Click("view")
	assert.True(t, blueIsNear(d.Stage.Frame()), "Blue's view in a review")

	d = openField(t, wideField, barrage("", "")+"[[steps]]\nview = 'blue'\nsay = 'This is what Blue sees.'")
	require.Contains(t, d.Text(), "This is what Blue sees.")
	assert.False(t, blueIsNear(d.Stage.Frame()), "a lesson")
}

func TestTheFieldFillsEveryWindowAndNoButtonLiesOnIt(t *testing.T) {
	for size, listed := range map[fyne.Size]bool{{Width: 1024, Height: 768}: false, {Width: 1280, Height: 800}: true, wideField: true, {Width: 390, Height: 844}: false} {
		d := openField(t, size, barrage(header(record.Peek), ""))
		moveOnField(d, "f1", "f2")
		assert.Equal(t, listed, len(moveList(d)) > 0, size)

		bounds, first, last := d.Stage.Frame().Bounds, d.Spot("a10").Area, d.Spot("j1").Area
		squares := widgets.Rect{X: first.X, Y: first.Y, W: last.X + last.W - first.X, H: last.Y + last.H - first.Y}
		assert.Greater(t, squares.W, 0.83*min(bounds.W, bounds.H), size)
		for _, name := range (spots{"peek", "give up"}) {
			button := d.Spot(name)
			assert.False(t, squares.Contains(button.Area.Centre()), "%v: %s", size, name)
			assert.GreaterOrEqual(t, min(button.Area.W, button.Area.H), float32(56), "%v: %s", size, name)
			assert.NotEmpty(t, button.Says, "%v: %s", size, name)
		}
	}
}
