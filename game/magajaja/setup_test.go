package magajaja_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/playtest"
	"dinotable/game/magajaja"
)

func TestTheIslandHasThePrintedCounts(t *testing.T) {
	state, err := playtest.Setup(t, game.Magajaja, "").Begin(0)
	require.NoError(t, err)
	island, icons, ends := state.View(0).(magajaja.View).Island, map[magajaja.Homeland]int{}, 0
	for space, site := range island.Sites() {
		icons[site.Icon]++
		ends += len(island.Paths(magajaja.Space(space)))
	}
	assert.Equal(t, map[magajaja.Homeland]int{"": 12, "mountains": 4, "sea": 4, "forest": 4, "oasis": 4}, icons)
	assert.Equal(t, 48, ends/2)
	assert.Equal(t, map[string]int{"velociraptor": 12, "eoraptor": 12, "mosasaurus": 12, "pterodactyl": 6, "tasks": 24, "eggs": 4}, magajaja.Census(state))
}

func TestEachEggIsDealtOnePathFromADifferentToken(t *testing.T) {
	setup := playtest.Setup(t, game.Magajaja, "", "players=3")
	for seed := range game.Seed(300) {
		state, err := setup.Begin(seed)
		require.NoError(t, err)
		v := state.View(0).(magajaja.View)
		for i, land := range magajaja.Homelands() {
			require.Empty(t, v.Island.Sites()[v.Tokens.Of(land)].Icon)
			_, onToken := v.TokenAt(v.Eggs[i].Space)
			require.False(t, onToken)
			require.Len(t, v.Hands[i%3], 5)
		}
		require.True(t, pairsOff(v, 0, nil), "seed %v", seed)
	}
}

// pairsOff reports whether the eggs from this one on each have a token of their own beside them.
func pairsOff(v magajaja.View, egg int, taken []magajaja.Space) bool {
	return egg == len(v.Eggs) || slices.ContainsFunc(v.Island.Paths(v.Eggs[egg].Space), func(path magajaja.Path) bool {
		_, token := v.TokenAt(path.To)
		return token && !slices.Contains(taken, path.To) && pairsOff(v, egg+1, append(taken, path.To))
	})
}

func TestTheGoalMustBeOneThatSomebodyReaches(t *testing.T) {
	for players, most := range map[int]int{2: 12, 3: 8, 4: 6} {
		playtest.Begin(t, game.Magajaja, "", fmt.Sprint("players=", players), fmt.Sprint("goal=", most)).Awaits(0)
		assert.Contains(t, playtest.Fault(t, game.Magajaja, "", fmt.Sprint("players=", players), fmt.Sprint("goal=", most+1)), "rules.goal")
	}
	assert.Contains(t, playtest.Fault(t, game.Magajaja, "", "players=5"), "rules.players")
}

func TestAStartThatCannotBeIsRefusedByItsKey(t *testing.T) {
	for _, start := range []string{
		`turn = "3"`, `scores = [5, 0]`, `scores = [0]`, `hands = [[]]`,
		`tokens = { sea = 0 }`, `tokens = { sea = 1, forest = 1 }`, `eggs = { red = 28 }`, `eggs = { red = 3, blue = 3 }`,
		`hands = [[], [` + strings.Repeat(`"eoraptor",`, 7) + `]]`,
		`hands = [["pterodactyl"], [` + strings.Repeat(`"pterodactyl",`, 6) + `]]`,
	} {
		assert.Contains(t, playtest.Fault(t, game.Magajaja, start), "start."+strings.Fields(start)[0])
	}
}
