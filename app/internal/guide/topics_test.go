package guide_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

func topicsUnder(t *testing.T, w words.Language, kind game.Kind, houseRules string) []guide.Topic {
	t.Helper()
	file := &record.Record{Setup: record.NewSetup(kind)}
	for assignment := range strings.FieldsSeq(houseRules) {
		require.NoError(t, file.Set(assignment))
	}
	return uitest.Edition(file.Setup.Kind()).Topics(w, file.Setup, settings.Vintage)
}

func TestExactlyOurRulingsAreMarked(t *testing.T) {
	const (
		colours   = "We chose each dinosaur's colour."
		exposed   = "You can also reach any piece next to a gap, but corners don't count."
		swarm     = "The Pterodactyl only beats the T. rex when the Pterodactyl attacks."
		skip      = "If you can't do anything, you miss a turn."
		bothStuck = "If neither of you can do anything, it's a draw."
		quiet     = "It's a draw after 100 turns between you with no battle and no egg picked."
		keeps     = "Each egg keeps its colour all game."
		stays     = "If there's no match, or no task card left, it stays there and goes dark again."
		passed    = "It goes past a token with an egg on it, too."
		justDraw  = "You can take cards without moving, unless your hand is full."
		island    = "We made up this island's map and its cards."
		openHands = "Everyone can see everyone's cards."
	)
	for _, c := range []struct {
		kind       game.Kind
		houseRules string
		ours       []string
	}{
		{game.Quest, "", []string{colours, exposed}},
		{game.Quest, "exposed=straight meteorite=gentle", []string{colours}},
		{game.Triumph, "", []string{swarm, skip, bothStuck, quiet}},
		{game.Triumph, "pterodactyl=always stuck=lose quiet_limit=0", []string{bothStuck}},
		{game.Magajaja, "", []string{keeps, stays, passed, justDraw, island, openHands}},
		{game.Magajaja, "eggs=shown mismatch=fly", []string{keeps, passed, justDraw, island, openHands}},
		{game.Magajaja, "eggs=by_homeland hands=hidden", []string{stays, passed, justDraw, island}},
		{game.Classic, "rescue=true", nil},
	} {
		for _, w := range words.Languages() {
			var marked []string
			for _, topic := range topicsUnder(t, w, c.kind, c.houseRules) {
				for _, passage := range topic.Passages {
					if passage.Ours {
						marked = append(marked, passage.Text)
						assert.Equal(t, 1, strings.Count(strings.ReplaceAll(passage.Text, "T. rex", ""), "."), "one sentence: %s", passage.Text)
					}
				}
			}
			assert.Len(t, marked, len(c.ours), "%s %s %s", w, c.kind, c.houseRules)
			if w == words.English {
				assert.Equal(t, c.ours, marked)
			}
		}
	}
}

func TestTheCardsTellTheWholeRuleUnderTheHouseRules(t *testing.T) {
	for _, c := range []struct {
		kind                    game.Kind
		houseRules, says, omits string
	}{
		{game.Quest, "", "The empty nest goes away: pick again next turn.", "move"},
		{game.Quest, "pieces=[3,3,3,2,2,3,0]", "stop rolling", "rock"},
		{game.Triumph, "", "The empty nest goes away: pick again next turn.", "you lose"},
		{game.Triumph, "stuck=lose", "if it's only the back-and-forth rule that stops you, you just miss a turn.", "can't do anything, you miss"},
		{game.Triumph, "pieces=[0,5,4,3,1,1,2]", "into a volcano", "Pterodactyl"},
		{game.Magajaja, "", "shuffle the used cards", "In this game"},
		{game.Classic, "", "Show them both. The weaker one is out.", "removes whoever"},
		{game.Classic, "silent_defense=true", "Only show the attacker", "Show them both"},
		{game.Classic, "single_use_bombs=true", "who attacks a Bomb is out, and so is the Bomb", "the Bomb stays"},
		{game.Classic, "quiet_limit=0", "if the last soldiers go out together, or if you both agree", "no battle"},
		{game.Classic, "army={Ma=1,Se=3,Bo=1,Fl=1}", "except by going straight back", "Bomb safe"},
	} {
		var text string
		for _, topic := range topicsUnder(t, words.English, c.kind, c.houseRules) {
			text += topic.Text() + " "
		}
		assert.Contains(t, text, c.says, c.houseRules)
		assert.NotRegexp(t, `\b`+c.omits, text, c.houseRules)
	}
}
