package formation_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func TestOnlyBuiltInFormationsAreTranslated(t *testing.T) {
	for _, named := range slices.Concat(formation.BuiltIn(game.Classic), formation.BuiltIn(game.Triumph)) {
		assert.Equal(t, named, named.In(words.English))
		assert.NotEqual(t, named.Name, named.In(words.German).Name)
		assert.NotEqual(t, named.About, named.In(words.German).About)
		named.Path = "ours.toml"
		assert.Equal(t, named, named.In(words.German))
	}
}
