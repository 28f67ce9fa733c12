package editor_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// picture is all that a view shows of a position.
func picture(view game.View) []any {
	valley := func(table junior.Table) []any { return []any{table.Start(game.Nobody)} }
	switch view := view.(type) {
	case classic.View:
		return []any{view.Board.Diagram(), view.Rules}
	case skirmish.Viewer:
		return []any{view.Common().Field}
	case quest.View:
		return append(valley(view.Table), view.Turn)
	case triumph.View:
		return valley(view.Table)
	}
	island := view.(magajaja.View)
	eggs, hands := map[magajaja.Colour]magajaja.Space{}, []magajaja.Hand{}
	for _, egg := range island.Eggs {
		eggs[egg.Glows.Mountains] = egg.Space
	}
	for _, hand := range island.Hands {
		hands = append(hands, append(magajaja.Hand{}, hand...))
	}
	return []any{island.Turn, island.Tokens, eggs, island.Tasks, hands, island.Scores}
}

// requireNoTextIsCut looks at the screen in every language, and leaves it in
// English. Laying out text is slow, so it passes over the sprites already read.
func (d *driver) requireNoTextIsCut() {
	for _, language := range slices.Backward(words.Languages()) {
		d.speak(language)
		require.NotContains(d.t, d.text(), words.Missing)
		for _, sprite := range d.stage.Frame().Sprites {
			if text, ok := sprite.Look.(interface{ Fits(widgets.Point) bool }); ok && !d.read[sprite] {
				d.read[sprite] = true
				require.True(d.t, text.Fits(sprite.Size), "%+v is cut short", text)
			}
		}
	}
}

func TestWhateverAMonkeyStagesReplaysToWhatIsShown(t *testing.T) {
	rules := map[game.Kind][]string{
		game.Quest:    {"exposed=straight", "pieces=[0, 0, 4, 3, 1, 1, 7]"},
		game.Triumph:  {"stuck=lose", "pieces=[16, 0, 0, 0, 0, 0, 0]"},
		game.Magajaja: {"goal=2", "players=4", "eggs=by_homeland", "hands=hidden"},
		game.Classic:  {"army=duel", "army=classic", "silent_defense=true"},

		game.Electronic: {"mines=3", "mines=9"},
		game.Four:       {"players=3", "players=4", "tower_key=9"},
		game.Legends:    {"powers=false", "powers=true"},
	}
	for _, kind := range games.All().Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			d, chance, handedOut := open(t, kind), game.Seed(1).Chance(string(kind)), 0
			anySpot := func() widgets.SpotName { return game.Pick(&chance, d.stage.Frame().Spots).Name }
			for range 400 {
				d.rule = game.Pick(&chance, rules[kind])
				if chance.Below(4) == 0 {
					d.drag(anySpot(), anySpot())
				} else {
					d.click(anySpot())
				}
				d.requireNoTextIsCut()
				outward := []widgets.SpotName{"play", "study", "save", "worksheet"}
				if !slices.ContainsFunc(outward, d.has) {
					require.Contains(t, d.text(), "You can't play this yet.")
					d.click("undo")
					continue
				}
				d.handed = nil
				d.click(game.Pick(&chance, outward))
				require.Empty(t, d.handed.Actions)
				require.Equal(t, picture(d.shown), picture(d.replay().View(game.Referee)))
				handedOut++
			}
			assert.Greater(t, handedOut, 200)
		})
	}
}
