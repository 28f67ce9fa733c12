package guide_test

import (
	"fmt"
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

// The keys of these are made from the rules' own words, which the catalogue's test cannot see.
func TestEveryChoiceOfAHouseRuleIsWorded(t *testing.T) {
	for kind, assignments := range map[game.Kind]string{
		game.Quest:    "first=orange exposed=straight meteorite=rearrange meteorite=gentle pieces=[2,3,4,3,1,1,2]",
		game.Triumph:  "first=purple pterodactyl=always stuck=lose quiet_limit=1",
		game.Magajaja: "goal=1 eggs=remembered eggs=shown eggs=by_homeland mismatch=fly hands=hidden",
		game.Classic:  "first=blue army=duel army=barrage two_squares=1 more_squares=false rescue=true",
	} {
		for assignment := range strings.FieldsSeq(assignments) {
			file := &record.Record{Setup: record.NewSetup(kind)}
			require.NoError(t, file.Set(assignment))
			for _, w := range words.Languages() {
				said := []string{guide.ChangedRules(uitest.Edition(kind), w, file.Setup)}
				assert.Equal(t, 1, strings.Count(said[0], ":"), "one rule: %s", said[0])
				for _, rule := range record.HouseRules(file.Setup) {
					said = append(said, guide.RuleTitle(w, rule.Key), guide.RuleAbout(w, rule.Key), guide.RuleValue(w, rule, rule.Default))
				}
				assert.NotContains(t, fmt.Sprint(said, uitest.Edition(file.Setup.Kind()).Topics(w, file.Setup, settings.Vintage)), words.Missing)
			}
		}
	}
}
