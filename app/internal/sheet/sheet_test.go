package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
)

func printed(t *testing.T, draw sheet.Printer, kind game.Kind, rules ...string) string {
	t.Helper()
	pdf, err := draw(gameOf(t, kind), fileOf(t, kind, rules...).Setup, sheet.Options{})
	require.NoError(t, err)
	return textOf(t, pdf)
}

func TestEveryRuleIsOnOnePageOfEitherPaperUnderManyHouseRules(t *testing.T) {
	for kind, rules := range houseRules {
		for paper, size := range paperSizes {
			setup := fileOf(t, kind, rules...).Setup
			pdf, err := sheet.Rules(gameOf(t, kind), setup, sheet.Options{Paper: paper, Numbering: settings.Modern})
			require.NoError(t, err)
			assert.Equal(t, size, sizeOf(pdf))
			text := textOf(t, pdf)
			for _, topic := range gameOf(t, kind).Topics(words.English, setup, settings.Modern) {
				aboutTheScreen := slices.Contains(topic.Rules, guide.RuleFaceDown)
				assert.Equal(t, !aboutTheScreen, strings.Contains(text, topic.Text()), topic.Text())
			}
		}
	}
}

func TestOnlyChangedHouseRulesAreListed(t *testing.T) {
	assert.NotContains(t, printed(t, sheet.Rules, game.Quest), "house rules")
	text := printed(t, sheet.Rules, game.Triumph, "quiet_limit=0", "pieces=[2,2,2,3,3,3,1]")
	assert.Contains(t, text, "Our house rules Turns until a draw: off (usually 100) The pieces: our own")
	assert.NotContains(t, text, "Stuck:")
}

func TestTheRulesForAFamilysOwnMapTellOfDraws(t *testing.T) {
	setup := &magajaja.Setup{Rules: magajaja.DefaultRules()}
	require.NoError(t, toml.Unmarshal(magajaja.IslandFile(), &setup.Map))
	pdf, err := sheet.Rules(gameOf(t, game.Magajaja), setup, sheet.Options{})
	require.NoError(t, err)
	assert.Contains(t, textOf(t, pdf), "Island: our own")
	assert.Contains(t, textOf(t, pdf), "it's a draw")
	assert.NotContains(t, printed(t, sheet.Rules, game.Magajaja), "it's a draw")
}

func TestEachRowOfTheChartIsWhatTheRulesDecide(t *testing.T) {
	words := map[game.Outcome]string{game.AttackerWins: "wins", game.DefenderWins: "loses", game.BothFall: "both out"}
	for _, rules := range [][]string{nil, {"aggressor_advantage=true", "single_use_bombs=true"}} {
		text := printed(t, sheet.Chart, game.Classic, rules...)
		fight := fileOf(t, game.Classic, rules...).Setup.(*classic.Setup).Rules.Fight
		for _, attacker := range classic.Ranks() {
			row := attacker.String()
			for _, defender := range classic.Ranks() {
				row += " " + words[fight(attacker, defender)]
			}
			assert.Equal(t, attacker.Soldier(), strings.Contains(text, row), row)
		}
	}
}

func TestTheChartPointsOutTheSurprisesOfTheHouseRules(t *testing.T) {
	const swarm = "The defending Pterodactyl wins."
	assert.NotContains(t, printed(t, sheet.Chart, game.Triumph), swarm)
	assert.Contains(t, printed(t, sheet.Chart, game.Triumph, "pterodactyl=always"), swarm)
}

func TestTheGridListsOnlyTheArmyInPlay(t *testing.T) {
	text := printed(t, sheet.Grid, game.Classic, "army=barrage")
	assert.Contains(t, text, "Marshal")
	assert.NotContains(t, text, "Colonel")
	assert.Contains(t, printed(t, sheet.Grid, game.Quest), "Meteorite")
}

func TestAGameHasAChartOrAGridExactlyWhenItSaysSo(t *testing.T) {
	for kind, rules := range houseRules {
		g, setup := gameOf(t, kind), fileOf(t, kind, rules...).Setup
		_, err := sheet.Chart(g, setup, sheet.Options{})
		assert.Equal(t, sheet.HasChart(g), err == nil, kind)
		_, err = sheet.Grid(g, setup, sheet.Options{})
		assert.Equal(t, sheet.HasGrid(g), err == nil, kind)
	}
}

func TestUnplayableRulesAreNotPrinted(t *testing.T) {
	for _, draw := range []sheet.Printer{sheet.Rules, sheet.Chart, sheet.Grid, sheet.Cutouts} {
		_, err := draw(gameOf(t, game.Classic), &classic.Setup{}, sheet.Options{})
		assert.ErrorContains(t, err, "rules.army")
	}
}
