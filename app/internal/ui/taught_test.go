package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// starred lists the texts that a star stands just before.
func starred(d *uitest.Driver) (texts []string) {
	sprites := d.Stage.Frame().Sprites
	for i, sprite := range sprites[1:] {
		if star := sprites[i]; star.Look == (widgets.Picture{Name: "ui-star"}) && sprite.At.Contains(star.At.Moved(32, 0).Centre()) {
			texts = append(texts, sprite.Lettering().Text)
		}
	}
	return texts
}

func TestAStarMarksTheSentenceThatIsOursAndIsNotSpoken(t *testing.T) {
	const legend, keeps = "Our choice: the rulebook doesn't say.", "Each egg keeps its colour all game."
	d := startUnpainted(t)
	d.Click("magajaja", "rules")
	assert.Equal(t, []string{
		legend, keeps, "If there's no match, or no task card left, it stays there and goes dark again.", "It goes past a token with an egg on it, too.",
	}, starred(d))
	d.Click("topic 3")
	assert.Equal(t, "An egg stops on an empty token and glows. Remember its colour! "+keeps, d.Heard[len(d.Heard)-1])
	d.Click("next page")
	assert.Contains(t, starred(d), "We made up this island's map and its cards.")

	d = startUnpainted(t)
	d.Click("classic", "rules")
	assert.NotContains(t, d.Text(), legend)
}

// refusalPicture lists the looks that stand between the bar's panel and its words.
func refusalPicture(t *testing.T, d *uitest.Driver) (looks []widgets.Look) {
	t.Helper()
	require.True(t, d.Has("why"), d.Text())
	sprites := d.Stage.Frame().Sprites
	panel := sprites[slices.IndexFunc(sprites, func(s widgets.Sprite) bool { return s.Look == widgets.Ring{Colour: theme.Alarm, Radius: 22} }):]
	for _, sprite := range panel {
		switch sprite.Look.(type) {
		case widgets.Piece, widgets.Picture:
			looks = append(looks, sprite.Look)
		}
	}
	return looks
}

func TestBlueIsShownABluePieceToChoose(t *testing.T) {
	d := startUnpainted(t)
	d.OpenText(uitest.Staged(game.Classic, `privacy = "open"`, `turn = "blue"`, "a1=rFl e4=rMa i8=bSe j10=bFl"))
	d.Click("e4")
	assert.Equal(t, []widgets.Look{
		widgets.Piece{Team: theme.Red, Form: widgets.Tile}, widgets.Picture{Name: "ui-stop"}, widgets.Piece{Team: theme.Blue, Form: widgets.Tile}, widgets.Picture{Name: "ui-check"},
	}, refusalPicture(t, d))
}

func TestARefusalsPictureIsTheSameWhateverLiesFaceDown(t *testing.T) {
	var pictures [][]widgets.Look
	for _, rank := range []string{"Bo", "Ma", "Sc"} { // each is refused by another rule
		d := startUnpainted(t)
		d.OpenText(uitest.Staged(game.Classic, "privacy = \"key_card\"\nrules = { scout_strike = false }", `turn = "blue"`, "a1=rFl e4=rMa i8=bSe j10=bFl e8=b"+rank))
		d.Click("e8", "e4")
		pictures = append(pictures, refusalPicture(t, d))
	}
	assert.Contains(t, pictures[0], widgets.Piece{Team: theme.Blue, Form: widgets.Tile})
	assert.Equal(t, pictures[0], pictures[1])
	assert.Equal(t, pictures[0], pictures[2])
}

// occasion is a game file, and the presses that lead to a caption.
type occasion struct {
	file    string
	presses spots
}

func captionedOccasions() map[string]occasion {
	const alone, armies = `seats = [{}, { level = "easy" }]` + "\n", "a1=rFl b3=rCa j9=bSe j10=bFl e5=rMa e6=bBo"
	island := func(start string) string {
		return `game = "magajaja"
			[start]
			tokens = { forest = 8, sea = 11, oasis = 20, mountains = 15 }
			eggs = { yellow = 12, red = 4, green = 24, blue = 22 }
			hands = [["eoraptor", "mosasaurus", "mosasaurus", "pterodactyl", "velociraptor"], []]
			` + start
	}
	return map[string]occasion{
		"A rock! It never matches. Dig around it.": {
			uitest.Staged(game.Quest, "", "", "a1=o3 b1=o3 c1=o3 d1=o3 b4=oX"), spots{"die", "skip", "b4"},
		},
		"Phew, nothing happens! Try another egg next turn.": {
			uitest.Staged(game.Quest, `rules = { meteorite = "gentle" }`, `orange_eggs = ["meteorite", "stolen", "nest"]`, "a1=o3 a9=p1 b9=p2 c9=p2 d9=p2"), spots{"egg 1"},
		},
		"Boom! The Marshal is out, and so is the Bomb.": {
			uitest.Staged(game.Classic, alone+"rules = { single_use_bombs = true }", "", armies), spots{"e5", "e6"},
		},
		"They're both out!": { // and not "A tie"
			uitest.Staged(game.Classic, alone+"rules = { single_use_bombs = true, silent_defense = true }", "", armies), spots{"e5", "e6"},
		},
		"Robby wins! Red gave up. A medal for Red. Good game!": {uitest.Staged(game.Classic, alone, "", armies), spots{"give up", "resign"}},
		"This card needs red or green.":                        {island(`tasks = { forest = ["red green"] }`), spots{"space 12", "space 8", "go"}},
		"There are no task cards left here.":                   {island(`tasks = { forest = [] }`), spots{"space 12", "space 8", "go"}},
	}
}

func TestCaptionsSayWhatTheRulesInForceDid(t *testing.T) {
	for caption, c := range captionedOccasions() {
		d := startUnpainted(t)
		d.OpenText(c.file)
		d.Click(c.presses...)
		d.Settle()
		assert.Contains(t, d.Heard, caption)
	}
}

func TestRareCaptionsReadWellInEveryLanguage(t *testing.T) {
	proofread(t, func(p proofreader) {
		for caption, c := range captionedOccasions() {
			d := p.start()
			d.OpenText(c.file)
			d.Click(c.presses...)
			p.watch(caption, d)
		}
	})
}

func TestAFullHandWithNoRouteIsToldToPass(t *testing.T) {
	// The island with canyons where its water was.
	own := strings.NewReplacer("[paths]", "[map.paths]", "[cards]", "[map.cards]", "[tasks]", "[map.tasks]").Replace(string(magajaja.IslandFile()))
	own = strings.Replace(own, "]\nwater = [", ", ", 1)
	d := startUnpainted(t)
	d.OpenText("game = \"magajaja\"\nstart = { hands = [[" + strings.Repeat(`"mosasaurus", `, magajaja.HandLimit) + "], []] }\n[map]\n" + own)
	assert.Contains(t, d.Text(), "your cards can't move any egg. Press Pass.")
	assert.True(t, d.Has("draw 0"))
}
