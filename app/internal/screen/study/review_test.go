package study_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/record"
	"dinotable/widgets"
)

func requireLegible(t *testing.T, d *uitest.Driver) {
	t.Helper()
	for _, sprite := range d.Stage.Frame().Sprites {
		if text := sprite.Lettering(); text.Text != "" {
			require.NotContains(t, text.Text, words.Missing)
			require.True(t, text.Whole, "%q is cut short", text.Text)
		}
	}
}

// playedOut is the file of a whole game between two computers.
func playedOut(t *testing.T, kind game.Kind, rules ...string) string {
	t.Helper()
	file := &record.Record{Setup: record.NewSetup(kind), Seed: 1}
	for _, rule := range rules {
		require.NoError(t, file.Set(rule))
	}
	file.Setup = deal.Armies(file.Setup, file.Seed)
	played, err := file.Replay()
	require.NoError(t, err)
	for !played.Status().Over() {
		known := played.Knowledge(played.Status().Turn)
		require.NoError(t, played.Apply(bot.Easy.Choose(context.Background(), known, bot.SeedFor(file.Seed, played.Played()), bot.Budget{})))
	}
	file.Actions, _ = played.Actions()
	return string(file.Marshal())
}

func TestTheMoveListWordsEveryKindOfActionInEveryLanguage(t *testing.T) {
	rescues := func(actions string) string {
		return uitest.Staged(game.Classic, `actions = ["b3-b4", "j9-j8", "e9-e10", `+actions+"]\n[rules]\nrescue = true", "", "a1=rFl e9=rMa b3=rMi b4=bGe j9=bSe")
	}
	files := []string{
		playedOut(t, game.Quest, "meteorite=rearrange"), playedOut(t, game.Triumph), playedOut(t, game.Magajaja),
		rescues(`"rescue Mi e2", "resign"`), rescues(`"pass", "draw"`),
	}
	for _, language := range words.Languages() {
		for _, file := range files {
			d := open(t, language, file)
			for requireLegible(t, d); d.Has("next"); requireLegible(t, d) {
				d.Click(lastListed(d))
			}
		}
	}
	assert.Regexp(t, `b3 to b4 .* rescue to e2 .* gives up`, open(t, words.English, files[3]).Text())
}

func lastListed(d *uitest.Driver) (last widgets.SpotName) {
	for _, spot := range d.Stage.Frame().Spots {
		if strings.HasPrefix(string(spot.Name), "move ") {
			last = spot.Name
		}
	}
	return last
}

func TestEveryViewAndThePenAreWordedInEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		d := open(t, language, twin(0, toTheFlag))
		for _, press := range []widgets.SpotName{"view", "view", "view", "pen"} {
			d.Click(press)
			requireLegible(t, d)
		}
		help := language.Say("study.pen")
		assert.Contains(t, d.Text(), help)
		d.Drag("e4", "e7")
		assert.NotContains(t, d.Text(), help, "the caption comes back once the pen is understood")
	}
}
