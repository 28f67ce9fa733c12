package preset_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/preset"
	"dinotable/game"
	"dinotable/game/record"
)

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// summary gives a preset's name and how it differs from the printed rules.
func summary(p preset.Preset) string {
	words := []string{string(p.Name)}
	for _, rule := range record.HouseRules(p.Rules) {
		if rule.Value != rule.Default {
			words = append(words, rule.Key+"="+strings.Trim(rule.Value, `"`))
		}
	}
	return strings.Join(words, " ")
}

func TestEachGameComesWithItsPresetsInOrder(t *testing.T) {
	for kind, want := range map[game.Kind][]string{
		game.Quest:    {"Printed", "Little ones meteorite=gentle", "Quick meteorite=gentle match_again=true"},
		game.Triumph:  {"Printed", "Little ones pterodactyl=always"},
		game.Magajaja: {"Printed", "Little ones goal=3 eggs=remembered", "Expert eggs=by_homeland hands=hidden"},
		game.Classic:  {"Printed", "Duel army=duel", "Barrage army=barrage", "Tournament quiet_limit=0 strict=true"},
	} {
		var got []string
		for _, builtIn := range preset.BuiltIn(uitest.Edition(kind)) {
			got = append(got, summary(builtIn))
			assert.Equal(t, kind, builtIn.Rules.Kind())
		}
		assert.Equal(t, want, got)
	}
}

func TestAWrittenPresetReadsBackTheSame(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		for _, want := range preset.BuiltIn(uitest.Edition(kind)) {
			want.Name += ` "à" \ 家`
			want.Path = written(t, "ours.toml", string(want.Marshal()))
			got, err := preset.Read(want.Path)
			require.NoError(t, err)
			want.Icon = "" // only ours have one
			assert.Equal(t, want, got)
		}
	}
}

func TestAGameFileWithNoTitleGivesItsRulesUnderItsOwnName(t *testing.T) {
	got, err := preset.Read(written(t, "Rainy day.toml", "game = 'quest'\nactions = ['x']\n[rules]\nmatch_again = true\n[start]\nturn = 'orange'"))
	require.NoError(t, err)
	assert.Equal(t, "Rainy day match_again=true", summary(got))
	assert.Equal(t, record.RulesOnly(got.Rules), got.Rules)
}

func TestRulesThatCannotBePlayedAreRefusedWithTheirLine(t *testing.T) {
	_, err := preset.Read(written(t, "ours.toml", "game = 'magajaja'\n[rules]\nplayers = 4\ngoal = 7\n"))
	assert.ErrorContains(t, err, "ours.toml:4: rules.goal: 4 players share 24 tasks")
}
