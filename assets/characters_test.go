package assets_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/assets"
)

// characters gives the moods, beside calm, that each character must have.
func characters() map[assets.Picture][]assets.Mood {
	moods := map[assets.Picture][]assets.Mood{"rock": {assets.Cheer, assets.Fierce}}
	for _, fighter := range []assets.Picture{"pterodactyl", "parasaurolophus", "triceratops", "stegosaurus", "brontosaurus", "trex"} {
		moods[fighter] = []assets.Mood{assets.Blink, assets.Fierce, assets.Cheer, assets.Dizzy, assets.Sulk}
	}
	for _, friend := range []assets.Picture{"velociraptor", "eoraptor", "mosasaurus"} {
		moods[friend] = []assets.Mood{assets.Blink, assets.Cheer}
	}
	for _, picture := range assets.Pictures() {
		switch kind, _, _ := strings.Cut(string(picture), "-"); kind {
		case "baby":
			moods[picture] = []assets.Mood{assets.Blink, assets.Cheer}
		case "legend":
			moods[picture] = []assets.Mood{assets.Blink, assets.Fierce, assets.Cheer, assets.Dizzy}
		case "avatar", "bot":
			moods[picture] = []assets.Mood{assets.Blink, assets.Think, assets.Cheer, assets.Sulk}
		}
	}
	return moods
}

func TestEveryMoodOfACharacterHasItsOwnPicture(t *testing.T) {
	for character, moods := range characters() {
		seen := map[string]assets.Mood{}
		for _, mood := range append(moods, assets.Calm) {
			svg, err := character.In(mood).SVG()
			require.NoError(t, err)
			pixels := string(paint(t, svg, 64, assets.Pose{}).Pix)
			assert.Empty(t, seen[pixels], "%s looks the same when %s", character, mood)
			seen[pixels] = mood
		}
	}
}
