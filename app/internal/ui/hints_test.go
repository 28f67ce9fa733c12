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
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// hinted lists the middles of what a hint rings on the table, in order.
func hinted(d *uitest.Driver) (points []widgets.Point) {
	for _, sprite := range d.Stage.Frame().Sprites {
		if ring, ok := sprite.Look.(widgets.Ring); ok && ring.Colour == theme.Lamp && sprite.At.Centre().Y > widgets.BarHeight {
			points = append(points, sprite.At.Centre())
		}
	}
	return points
}

func TestAChildWhoOnlyPressesWhatIsHintedPlaysEachGame(t *testing.T) {
	const most = 40
	for _, kind := range []string{"quest", "triumph", "magajaja", "classic"} {
		t.Run(kind, func(t *testing.T) {
			d := startUnpainted(t)
			d.Click(beginnings[kind]...)
			for turn := 0; turn < most && !d.Has("rematch"); turn++ {
				before := len(actions(d))
				d.Wait(uitest.Pause)
				d.Key(fyne.KeyH)
				d.Wait(0)
				require.Contains(t, d.Text(), d.Heard[len(d.Heard)-1], "the reason is shown and spoken")
				for _, at := range hinted(d) {
					d.Wait(uitest.Pause)
					d.Stroke(at, at, desktop.MouseButtonPrimary)
				}
				if d.Has("go") {
					d.Click("go")
				}
				require.Len(t, actions(d), before+1, d.Text())
				d.Settle()
				require.Empty(t, hinted(d))
			}
		})
	}
}

func TestTheHandAndTheFocusFollowAHint(t *testing.T) {
	for _, kind := range []string{"triumph", "magajaja"} {
		d := startUnpainted(t)
		d.Click(beginnings[kind]...)
		d.Click("hint")
		d.Wait(0)
		for _, at := range hinted(d) {
			d.Wait(6 * time.Second)
			require.True(t, handShown(d))
			require.True(t, d.Spot(d.Stage.Focus()).Area.Contains(at), kind)
			d.Key(fyne.KeyReturn)
		}
		assert.Empty(t, hinted(d), "nothing covers the move or its preview")
	}
}

func TestAHintForARescueLeadsFromTheTrayToTheBoard(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `privacy = "open"`+"\n"+`actions = ["b3-b4", "j9-j8", "e9-e10"]`+"\n[rules]\nrescue = true", "",
		"a1=rFl e9=rMa b3=rMi b4=bGe j9=bSe"))
	d.Click("hint")
	d.Wait(0)
	require.Len(t, hinted(d), 2)
	assert.True(t, d.Spot("rescue mi").Area.Contains(hinted(d)[0]))
}

func TestTwinHintsBetrayNothingOfTheAskerToTheRoom(t *testing.T) {
	for name, g := range twinGames {
		for _, privacy := range []record.Privacy{record.Peek, record.Curtain, record.KeyCard} {
			t.Run(name+" "+string(privacy), func(t *testing.T) {
				var twins [2]*witness
				for twin := range twins {
					w := &witness{Driver: start(t), privacy: privacy}
					w.OpenText(g.file(privacy, twin))
					w.Click("settings", "second window", "public view")
					w.takeTheScreen()
					w.press(g.turns[0]...)
					w.takeTheScreen()
					w.WhileBusy(func() { w.press("hint") })
					w.Wait(7 * time.Second)
					w.note("ready", true)
					assert.Equal(t, privacy == record.Curtain, len(hinted(w.Driver)) > 0)
					w.peekAndThen("hide", func() {
						assert.NotEmpty(t, hinted(w.Driver))
						w.Key(fyne.KeyR)
						labels := strings.Split(w.Text(), " | ")
						assert.NotContains(t, w.Heard, labels[len(labels)-1], "the reason is never spoken")
						w.hide()
					})
					assert.Equal(t, privacy == record.Curtain, len(hinted(w.Driver)) > 0, "the hint goes with the peek")
					w.press(g.turns[1]...)
					assert.Empty(t, hinted(w.Driver))
					twins[twin] = w
				}
				requireAlike(t, twins[0].public, twins[1].public)
			})
		}
	}
}

// hintOf is all that shows and sounds when the player on turn asks for a hint.
func hintOf(t *testing.T, file string) []string {
	t.Helper()
	d := startUnpainted(t)
	d.OpenText(file)
	d.Click("hint")
	d.Wait(0)
	require.NotEmpty(t, hinted(d))
	return append(slices.Clone(d.Heard), fmt.Sprint(d.Stage.Frame().Sprites))
}

func TestTwinHintsKnowNothingOfTheOpponent(t *testing.T) {
	for _, g := range twinGames {
		against := func(twin int) []string {
			return hintOf(t, strings.Replace(g.file(record.Peek, twin), "privacy", `seats = [{}, { level = "hard" }]`+"\nprivacy", 1))
		}
		requireAlike(t, against(0), against(1))
	}
}

func TestTwinHintsInQuestKnowNothingThatIsFaceDown(t *testing.T) {
	twin := func(eggs, pieces string) []string {
		return hintOf(t, uitest.Staged(game.Quest, `actions = ["roll"]`, "rolls = [4]\norange_eggs = "+eggs+"\npurple_eggs = "+eggs, pieces))
	}
	requireAlike(t,
		twin(`["stolen", "nest", "meteorite"]`, "a1=o3 b1=o3 c1=o3 d1=o2 b4=o4 c4=o2 a9=p1 b9=p2 c9=p2 d9=p5"),
		twin(`["nest", "meteorite", "stolen"]`, "a1=o2 b1=o3 c1=o3 d1=o3 b4=o2 c4=o4 a9=p5 b9=p2 c9=p1 d9=p2"))
}
