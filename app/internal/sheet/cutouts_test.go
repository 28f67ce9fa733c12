package sheet_test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
)

// contentsOf is what draws each page. The pages are the file's first streams.
func contentsOf(t *testing.T, pdf []byte) (pages []string) {
	t.Helper()
	for _, stream := range bytes.Split(pdf, []byte("\nstream\n"))[1 : 1+len(pageObject.FindAll(pdf, -1))] {
		inflated, err := zlib.NewReader(bytes.NewReader(stream))
		require.NoError(t, err)
		content, err := io.ReadAll(inflated)
		require.NoError(t, err)
		pages = append(pages, string(content))
	}
	return pages
}

// kitPage is the lines of text on a page.
type kitPage []string

// kitOf also checks that all text is worded, can be read, and starts within the margins.
func kitOf(t *testing.T, setup game.Setup, o sheet.Options) (pages []kitPage) {
	t.Helper()
	pdf, err := sheet.Cutouts(gameOf(t, setup.Kind()), setup, o)
	require.NoError(t, err)
	paper := sizeOf(pdf)
	for _, content := range contentsOf(t, pdf) {
		page, size := kitPage{}, 0.0
		for _, shown := range typeOrText.FindAllStringSubmatch(content, -1) {
			if shown[1] != "" {
				size = number(t, shown[1])
				continue
			}
			line, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(shown[4]))
			require.NoError(t, err)
			for axis := range paper {
				half := number(t, paper[axis]) / 2
				assert.InDelta(t, half, number(t, shown[2+axis]), half-30, line)
			}
			smallest := 5.5
			if strings.Count(line, " ") > 2 {
				smallest = 7.5
			}
			assert.GreaterOrEqual(t, size, smallest, line)
			assert.NotContains(t, line, words.Missing)
			page = append(page, line)
		}
		pages = append(pages, page)
	}
	return pages
}

func usualKit(t *testing.T, kind game.Kind, rules ...string) []kitPage {
	t.Helper()
	return kitOf(t, fileOf(t, kind, rules...).Setup, sheet.Options{})
}

func (page kitPage) String() string { return strings.Join(page, " ") }

// assertCounts counts parts by the names printed on them.
func (page kitPage) assertCounts(t *testing.T, want map[string]int) {
	t.Helper()
	got := map[string]int{}
	for _, line := range page {
		got[line]++
	}
	for name, count := range want {
		assert.Equal(t, count, got[name], name)
	}
}

func TestAJuniorKitHasTwoHerdsAndSixEggs(t *testing.T) {
	for _, kind := range []game.Kind{game.Quest, game.Triumph} {
		kit := usualKit(t, kind)
		require.Len(t, kit, 3)
		assert.Contains(t, kit[0].String(), "32 × Pieces 6 × Eggs")
		kit[0].assertCounts(t, map[string]int{"Stolen egg": 2, "Empty nest": 2, "Meteorite": 2})
		kit[2].assertCounts(t, map[string]int{
			"Pterodactyl": 2 * 1, "Parasaurolophus": 2 * 4, "Triceratops": 2 * 4, "Stegosaurus": 2 * 3, "Brontosaurus": 2 * 1, "T. rex": 2 * 1, "Rock": 2 * 2,
		})
		assert.Equal(t, kind == game.Quest, strings.Contains(kit[0].String(), "1 × Die"))
	}
	usualKit(t, game.Triumph, "pieces=[2,0,4,3,3,3,1]")[2].assertCounts(t, map[string]int{"Parasaurolophus": 0, "T. rex": 2 * 3, "Rock": 2 * 1})
}

func TestTheDieHasAFaceForEachDinosaurAndSevenTabs(t *testing.T) {
	usualKit(t, game.Quest)[1].assertCounts(t, map[string]int{
		"Pterodactyl": 1, "Parasaurolophus": 1, "Triceratops": 1, "Stegosaurus": 1, "Brontosaurus": 1, "T. rex": 1, "Rock": 0,
		"glue": 7 + 1, // the board has one too
	})
}

func TestAClassicKitHasAPageForEachArmy(t *testing.T) {
	kit := usualKit(t, game.Classic)
	require.Len(t, kit, 4)
	assert.Contains(t, kit[0].String(), "80 × Pieces")
	for _, army := range kit[2:] {
		army.assertCounts(t, map[string]int{
			"Marshal": 1, "General": 1, "Colonel": 2, "Major": 3, "Captain": 4, "Lieutenant": 4,
			"Sergeant": 4, "Miner": 5, "Scout": 8, "Spy": 1, "Bomb": 6, "Flag": 1,
		})
		assert.Contains(t, army.String(), "Marshal 1 ")
	}
}

func TestAClassicKitFollowsTheArmyAndTheNumbering(t *testing.T) {
	kit := kitOf(t, fileOf(t, game.Classic, "army=barrage").Setup, sheet.Options{Numbering: settings.Modern})
	require.Len(t, kit, 3)
	assert.Contains(t, kit[0].String(), "16 × Pieces")
	assert.Contains(t, kit[1].String(), "Marshal 10 ")
	slices.Concat(kit...).assertCounts(t, map[string]int{"Colonel": 0, "Scout": 2*2 + 2}) // and once on each reminder
}

func TestAMagajajaKitHasBothDecksAndFourEggs(t *testing.T) {
	kit := usualKit(t, game.Magajaja)
	require.Len(t, kit, 4)
	assert.Contains(t, kit[0].String(), "1 × Board 42 × Dinosaur cards 24 × Task cards 4 × Tokens 4 × Eggs")
	const onTasksAndAnEgg = 24*2/4 + 1
	kit[0].assertCounts(t, map[string]int{
		"Mountains": 6, "Sea": 6, "Forest": 6, "Oasis": 6,
		"Red": onTasksAndAnEgg, "Green": onTasksAndAnEgg, "Blue": onTasksAndAnEgg, "Yellow": onTasksAndAnEgg,
	})
	kit[3].assertCounts(t, map[string]int{"Velociraptor": 12, "Eoraptor": 12, "Mosasaurus": 12, "Pterodactyl": 6})
}

func TestAFamilysOwnDecksGoOnToMorePages(t *testing.T) {
	setup := &magajaja.Setup{Rules: magajaja.DefaultRules()}
	require.NoError(t, toml.Unmarshal(magajaja.IslandFile(), &setup.Map))
	*setup.Map.Cards.Pterodactyl, setup.Map.Tasks = 60, nil
	kit := kitOf(t, setup, sheet.Options{})
	assert.Len(t, kit, 6)
	slices.Concat(kit...).assertCounts(t, map[string]int{"Pterodactyl": 60, "Eoraptor": 12, "Sea": 6})
}

func TestEveryKitFitsEitherPaperInEveryLanguage(t *testing.T) {
	for _, w := range words.Languages() {
		for kind := range houseRules {
			for paper := range paperSizes {
				t.Run(fmt.Sprint(w, "/", kind, "/", paper), func(t *testing.T) {
					t.Parallel()
					kit := kitOf(t, fileOf(t, kind).Setup, sheet.Options{Paper: paper, Language: w})
					assert.Contains(t, kit[0].String(), w.Say("cutouts.step.cut"))
				})
			}
		}
	}
}

func TestNoPartLeavesItsPageOrCoversAnother(t *testing.T) {
	const rounding = 0.01
	for kind, rules := range houseRules {
		for _, setup := range []game.Setup{fileOf(t, kind).Setup, fileOf(t, kind, rules...).Setup} {
			for _, page := range sheet.KitPages(gameOf(t, kind).Cutouts(setup, sheet.Options{})) {
				for i, at := range page {
					at = at.Inset(rounding)
					assert.True(t, at.X > 0 && at.Y > 0 && at.X+at.W < sheet.KitWidth && at.Y+at.H < sheet.KitHeight, "%s: %v", kind, at)
					for _, other := range page[:i] {
						assert.False(t, other.Centre().Around(other.W+at.W, other.H+at.H).Contains(at.Centre()), "%s: %v on %v", kind, at, other)
					}
				}
			}
		}
	}
}

func TestAPieceIsNarrowerThanItsSquare(t *testing.T) {
	for kind, rows := range map[game.Kind]float32{game.Quest: 9 + 2, game.Classic: 10 + 1} { // the rest is for the edges
		parts := gameOf(t, kind).Cutouts(fileOf(t, kind).Setup, sheet.Options{})
		assert.Less(t, parts.Batches[0].Size().X, 0.9*parts.Board.Size.Y/rows, kind)
	}
}

var (
	standsBack = regexp.MustCompile(`(?s) re W n\n(.*)\nq [^\n]* Do Q`) // from the glue to the last picture, which is the face
	eggsTop    = regexp.MustCompile(`(?s)( re W n\n.*)`)                // all from the lattice on
)

func TestWhatIsHiddenLooksAlikeButForItsSide(t *testing.T) {
	for _, hidden := range []struct {
		kind    game.Kind
		batches []int
		shows   *regexp.Regexp
		looks   int
	}{
		{game.Quest, []int{0}, standsBack, 2},
		{game.Quest, []int{1}, eggsTop, 2},
		{game.Classic, []int{0, 1}, standsBack, 2},
		{game.Magajaja, []int{3}, eggsTop, 1},
	} {
		g, looks := gameOf(t, hidden.kind), map[string]bool{}
		parts := g.Cutouts(fileOf(t, hidden.kind).Setup, sheet.Options{})
		var drawings []sheet.Drawing
		for _, batch := range hidden.batches {
			drawings = append(drawings, parts.Batches[batch].Drawings()...)
		}
		pdf, err := sheet.Sketch(g, drawings...)
		require.NoError(t, err)
		for _, content := range contentsOf(t, pdf) {
			looks[hidden.shows.FindStringSubmatch(content)[1]] = true
		}
		assert.Len(t, slices.Collect(maps.Values(looks)), hidden.looks, hidden.kind)
	}
}
