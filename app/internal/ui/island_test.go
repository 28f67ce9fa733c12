package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/assets"
	"dinotable/widgets"
)

var (
	islandWindows = []fyne.Size{{Width: 1024, Height: 768}, {Width: 1280, Height: 800}, {Width: 1366, Height: 768}, {Width: 390, Height: 844}}
	unlitEgg      = widgets.Picture{Name: "egg-dark"}
)

func openIsland(t *testing.T, size fyne.Size, file string) *uitest.Driver {
	t.Helper()
	d := uitest.Machine{Unpainted: true}.Start(t.TempDir(), size, 1)
	t.Cleanup(d.Close)
	d.OpenText(file)
	return d
}

// placesOf lists where the looks that fit are drawn.
func placesOf[L widgets.Look](d *uitest.Driver, fits func(L) bool) (places []widgets.Rect) {
	for _, sprite := range d.Stage.Frame().Sprites {
		if look, ok := sprite.Look.(L); ok && fits(look) {
			places = append(places, sprite.At)
		}
	}
	return places
}

func placesOfPicture(d *uitest.Driver, name assets.Picture) []widgets.Rect {
	return placesOf(d, func(picture widgets.Picture) bool { return picture.Name == name })
}

func TestAnyIslandFillsAnyWindowAndEachSpaceCanBePressed(t *testing.T) {
	for spaces, file := range map[int]string{28: uitest.IslandGame, 30: uitest.GridIsland(6, 5), 80: uitest.GridIsland(10, 8)} {
		for _, size := range islandWindows {
			d := openIsland(t, size, file)
			f := d.Stage.Frame()
			var across, down []float32
			for space := range spaces {
				spot := d.Spot(widgets.SpotName(fmt.Sprint("space ", space)))
				centre := spot.Area.Centre()
				across, down = append(across, centre.X), append(down, centre.Y)
				assert.True(t, f.BelowBar().Contains(centre), "%s in %v", spot.Name, size)
				for _, other := range f.Spots {
					assert.False(t, other.Name != spot.Name && other.Area.Contains(centre), "%s covers %s in %v", other.Name, spot.Name, size)
				}
			}
			assert.Greater(t, slices.Max(across)-slices.Min(across), f.Bounds.W*0.55, size)
			assert.Greater(t, slices.Max(down)-slices.Min(down), f.BelowBar().H*0.55, size)
		}
	}
}

func TestFourPlayersScoresAndFullHandsCanBeRead(t *testing.T) {
	const hand = `["eoraptor", "eoraptor", "mosasaurus", "mosasaurus", "pterodactyl", "velociraptor"], `
	file := "game = 'magajaja'\nrules = { players = 4 }\nstart = { scores = [1, 2, 3, 4], hands = [" + strings.Repeat(hand, 4) + "] }"
	for _, size := range islandWindows {
		d := openIsland(t, size, file)
		cards := placesOf(d, func(card widgets.Card) bool { return card.Face != "" })
		assert.Len(t, cards, 5*6, "each hand, and one of them large")
		prizes := placesOfPicture(d, "egg-legendary")
		assert.Len(t, prizes, 1+2+3+4)
		for _, at := range slices.Concat(cards, prizes) {
			assert.Greater(t, at.W, float32(30), size)
			assert.True(t, d.Stage.Frame().Bounds.Contains(at.At(0, 0)) && d.Stage.Frame().Bounds.Contains(at.At(1, 1)), size)
		}
		for _, name := range []string{"Fox", "Panda", "Frog", "Cat"} {
			assert.Contains(t, strings.Split(d.Text(), " | "), name, size)
		}
	}
}

func TestTheCardsDinosaurCarriesTheEggWithoutAJump(t *testing.T) {
	d := openIsland(t, islandWindows[0], uitest.IslandGame)
	d.Click("space 12", "space 8", "go")
	carried := func() widgets.Rect { eggs := placesOfPicture(d, unlitEgg.Name); return eggs[len(eggs)-1] }
	var carriers []assets.Picture
	// The egg keeps its size until night falls.
	for egg := carried(); carried().W == egg.W; d.Wait(20 * time.Millisecond) {
		require.Less(t, carried().Centre().Distance(egg.Centre()), egg.W/4)
		egg = carried()
		for _, dinosaur := range []assets.Picture{"velociraptor", "eoraptor", "mosasaurus", "pterodactyl"} {
			if at := placesOfPicture(d, dinosaur.In(assets.Cheer)); len(at) > 0 {
				assert.Less(t, at[0].Centre().Distance(egg.Centre()), egg.W*1.5)
				carriers = append(carriers, dinosaur)
			}
		}
	}
	assert.Equal(t, []assets.Picture{"eoraptor", "mosasaurus"}, slices.Compact(carriers))
}

func TestAnEggThatMissesGlowsLargeByNightAndIsThenLikeTheRest(t *testing.T) {
	d := openIsland(t, islandWindows[0], uitest.IslandGame)
	d.Click("space 4", "space 3", "go")
	d.Wait(4 * time.Second)
	require.NotEmpty(t, placesOfPicture(d, "egg-red"))
	assert.Greater(t, placesOfPicture(d, "egg-red")[0].H, float32(300))
	assert.Empty(t, placesOf(d, func(widgets.Card) bool { return true }), "the table is not drawn under the night")

	d.Settle()
	assert.Empty(t, placesOfPicture(d, "egg-red"))
	eggs := placesOf(d, func(picture widgets.Picture) bool { return picture == unlitEgg })
	require.Len(t, eggs, 4)
	for _, egg := range eggs {
		assert.Equal(t, eggs[0].Size(), egg.Size())
	}
}

func TestALegendaryEggLandsWhereTheScoreThenShowsIt(t *testing.T) {
	for _, size := range islandWindows {
		d := openIsland(t, size, uitest.IslandGame)
		before := placesOfPicture(d, "egg-legendary")
		d.Click("space 12", "space 8", "go")
		var last []widgets.Rect
		for ; d.Has("skip"); d.Wait(100 * time.Millisecond) {
			last = placesOfPicture(d, "egg-legendary")
		}
		assert.Len(t, last, len(before)+1)
		assert.ElementsMatch(t, last, placesOfPicture(d, "egg-legendary"))
	}
}

func TestTheIslandsNamesTellNeitherAnEggsColourNorAHiddenCard(t *testing.T) {
	d := openIsland(t, islandWindows[0], uitest.IslandGame)
	assert.Equal(t, d.Spot("space 12").Says, d.Spot("space 4").Says)
	assert.Regexp(t, "forest.*yellow.*blue", d.Spot("space 8").Says)
	assert.NotEqual(t, d.Spot("space 0").Says, d.Spot("space 1").Says, "only one has a picture")
	assert.Contains(t, d.Spot("card 1").Says, "Eoraptor")

	d = openIsland(t, islandWindows[0], "privacy = 'peek'\nrules = { hands = 'hidden' }\n"+uitest.IslandGame)
	d.Click("peek", "show me")
	assert.NotEmpty(t, d.Spot("card 1").Says)
	assert.Equal(t, d.Spot("card 1").Says, d.Spot("card 5").Says)
}
