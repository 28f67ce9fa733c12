package magajaja_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/internal/conformance"
	"dinotable/game/internal/playtest"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

// grid is a map with no paths yet. Its first 16 spaces have icons.
func grid(spaces int) *magajaja.Map {
	own := &magajaja.Map{}
	for i := range spaces {
		space := magajaja.MapSpace{ID: new(magajaja.Space(i)), X: new(100 + i%10*150), Y: new(100 + i/10*110)}
		if i < 16 {
			space.Icon = magajaja.Homelands()[i%4]
		}
		own.Spaces = append(own.Spaces, space)
	}
	return own
}

// lane is one long road, with the only four spaces for tokens crowded at its end.
func lane() *magajaja.Map {
	own, order := grid(20), []magajaja.Space{16, 0, 17, 1, 18, 2, 19, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	for i := range len(order) - 1 {
		own.Paths.Road = append(own.Paths.Road, order[i:i+2])
	}
	return own
}

// web has the most spaces that a map may have, each with the most paths.
func web() *magajaja.Map {
	const spaces = 80
	own := grid(spaces)
	for from := range magajaja.Space(spaces) {
		own.Paths.Road = append(own.Paths.Road, []magajaja.Space{from, (from + 1) % spaces})
		own.Paths.Canyon = append(own.Paths.Canyon, []magajaja.Space{from, (from + 9) % spaces})
		own.Paths.Water = append(own.Paths.Water, []magajaja.Space{from, (from + 31) % spaces})
	}
	return own
}

func cards(road, canyon, water, wild int) *magajaja.MapCards {
	return &magajaja.MapCards{Velociraptor: &road, Eoraptor: &canyon, Mosasaurus: &water, Pterodactyl: &wild}
}

func on(tb testing.TB, own *magajaja.Map, start string) game.Setup {
	tb.Helper()
	setup := playtest.Setup(tb, game.Magajaja, start).(*magajaja.Setup)
	setup.Map = own
	return setup
}

func TestAFamilysMapsConform(t *testing.T) {
	for name, own := range map[string]*magajaja.Map{"lane": lane(), "web": web()} {
		t.Run(name, func(t *testing.T) {
			onMap := suite
			onMap.Adjust = func(setup game.Setup) { setup.(*magajaja.Setup).Map = own }
			onMap.Conforms(t, "goal=2")
			onMap.Conforms(t, "goal=1", "players=4", "eggs=by_homeland", "mismatch=fly", "hands=hidden")
		})
	}
}

func TestEqualMapsGiveTheSameIsland(t *testing.T) {
	one, err := lane().Island()
	require.NoError(t, err)
	other, err := lane().Island()
	require.NoError(t, err)
	assert.Same(t, one, other)
}

func TestEggsAreDealtBesideTokensWhereOnlyOneDealWillDo(t *testing.T) {
	for seed := range game.Seed(300) {
		state, err := on(t, lane(), "").Begin(seed)
		require.NoError(t, err)
		require.True(t, pairsOff(state.View(0).(magajaja.View), 0, nil), "seed %v", seed)
	}
}

func TestTypedEggsMustLeaveRoomForTheTokens(t *testing.T) {
	_, err := on(t, lane(), "eggs = { red = 16 }").Begin(0)
	require.ErrorContains(t, err, "start.eggs: the eggs leave too few spaces")
	for seed := range game.Seed(50) {
		state, err := on(t, lane(), "eggs = { red = 0, green = 1, blue = 2 }").Begin(seed)
		require.NoError(t, err)
		require.Equal(t, 4, magajaja.Census(state)["eggs"])
	}
}

func TestItIsADrawWhenEveryHandIsFullAndHasNoRoute(t *testing.T) {
	const swimmers = `["mosasaurus", "mosasaurus", "mosasaurus", "mosasaurus", "mosasaurus", "mosasaurus"]`
	file := record.Record{
		Setup:   on(t, lane(), "hands = ["+swimmers+", "+swimmers+"]"),
		Actions: []game.Action{"draw 0", "draw 0"},
	}
	played, err := file.Replay()
	require.NoError(t, err)
	assert.Equal(t, game.Status{Turns: 2}.Ended(game.Nobody, magajaja.ReasonNoRoutes), played.Status())
}

func TestItIsADrawWhenNobodyScoresForAThousandTurns(t *testing.T) {
	own, chance := lane(), game.Seed(1).Chance("play")
	own.Cards = cards(12, 0, 0, 0)
	states, _ := conformance.PlayOut(t, on(t, own, "tasks = { mountains = [], sea = [], forest = [], oasis = [] }"), 1, &chance)
	assert.Equal(t, game.Status{Turns: 1000}.Ended(game.Nobody, magajaja.ReasonQuietLimit), states[len(states)-1].Status())
}

// anyMap is sparse and short of cards, as those are the maps that stall.
func anyMap(chance *game.Chance, spaces, loops int) *magajaja.Map {
	own := grid(spaces)
	order := make([]magajaja.Space, spaces)
	for i := range order {
		order[i] = magajaja.Space(i)
	}
	game.Shuffle(chance, order)
	join := func(one, other magajaja.Space) {
		paths := game.Pick(chance, []*[][]magajaja.Space{&own.Paths.Road, &own.Paths.Canyon, &own.Paths.Water})
		*paths = append(*paths, []magajaja.Space{one, other})
	}
	for i := 1; i < spaces; i++ {
		join(order[i], game.Pick(chance, order[max(0, i-3):i]))
	}
	for range loops {
		join(game.Pick(chance, order), game.Pick(chance, order))
	}
	own.Cards = cards(chance.Below(16), chance.Below(16), chance.Below(16), chance.Below(3))
	return own
}

func FuzzPlayOnAMap(f *testing.F) {
	for seed := range 40 {
		f.Add(uint64(seed), uint8(seed), uint8(seed%5))
	}
	f.Fuzz(func(t *testing.T, seed uint64, spaces, loops uint8) {
		chance := game.Seed(seed).Chance("map")
		setup := &magajaja.Setup{Rules: magajaja.DefaultRules(), Map: anyMap(&chance, 20+int(spaces%61), int(loops%20))}
		setup.Rules.Players, setup.Rules.Goal = 2+chance.Below(3), 1+chance.Below(2)
		setup.Rules.Mismatch = game.Pick(&chance, []magajaja.Mismatch{magajaja.Stay, magajaja.Fly})
		if _, err := setup.Begin(game.Seed(seed)); err != nil {
			require.ErrorAs(t, err, new(*game.SetupError))
			return
		}
		states, _ := conformance.PlayOut(t, setup, game.Seed(seed), &chance)
		require.True(t, pairsOff(states[0].View(0).(magajaja.View), 0, nil))
		require.Equal(t, magajaja.Census(states[0]), magajaja.Census(states[len(states)-1]))
	})
}
