package preset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func TestOnlyBuiltInPresetsAreTranslated(t *testing.T) {
	for _, kind := range game.Kinds() {
		for _, named := range preset.BuiltIn(uitest.Edition(kind)) {
			if named.Name != "Barrage" { // which is its name everywhere
				assert.NotEqual(t, string(named.Name), named.Title(words.German))
			}
			named.Path = "ours.toml"
			assert.Equal(t, string(named.Name), named.Title(words.German))
		}
	}
}
