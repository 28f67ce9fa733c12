package formation_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/games"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

var library = games.All().Formations()

func allBuiltIn() []formation.Formation {
	return slices.Concat(library.BuiltIn(game.Classic), library.BuiltIn(game.Triumph))
}

func withArmy(army classic.Army) game.Setup {
	setup := &classic.Setup{Rules: classic.DefaultRules()}
	setup.Rules.Army = army
	return setup
}

func TestEachArmyHasItsBuiltInFormations(t *testing.T) {
	for setup, want := range map[game.Setup]int{
		withArmy(classic.FullArmy()): 6, withArmy(classic.BarrageArmy()): 2, withArmy(classic.DuelArmy()): 2,
		record.NewSetup(game.Triumph): 3, record.NewSetup(game.Quest): 0, record.NewSetup(game.Magajaja): 0,
	} {
		assert.Len(t, slices.DeleteFunc(allBuiltIn(), func(f formation.Formation) bool { return f.Misfit(setup) != nil }), want, "%+v", setup)
	}
	for _, f := range allBuiltIn() {
		assert.Regexp(t, `^.{1,89}$`, f.About)
		assert.Empty(t, f.Path)
	}
}

func TestOnlyBuiltInFormationsAreTranslated(t *testing.T) {
	for _, named := range allBuiltIn() {
		assert.Equal(t, named, named.In(words.English))
		assert.NotEqual(t, named.Name, named.In(words.German).Name)
		assert.NotEqual(t, named.About, named.In(words.German).About)
		named.Path = "ours.toml"
		assert.Equal(t, named, named.In(words.German))
	}
}
