package preset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/words"
)

func TestOnlyBuiltInPresetsAreTranslated(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		for _, named := range preset.BuiltIn(uitest.Edition(kind)) {
			if named.Name != "Barrage" && named.Name != "Teams" { // which are their names in German too
				assert.NotEqual(t, string(named.Name), named.Title(words.German))
			}
			named.Path = "ours.toml"
			assert.Equal(t, string(named.Name), named.Title(words.German))
		}
	}
}
