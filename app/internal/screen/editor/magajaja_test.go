package editor_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/widgets"
)

func (d *driver) island() magajaja.View { return d.shown.(magajaja.View) }

func space[N ~int](number N) widgets.SpotName { return widgets.SpotName(fmt.Sprint("space ", number)) }

func TestATokenKeepsOffIconsAndAnEggOnATokenIsOnlyOdd(t *testing.T) {
	d := open(t, game.Magajaja)
	tokens := d.island().Tokens
	icon := slices.IndexFunc(d.island().Island.Sites(), func(site magajaja.Site) bool { return site.Icon != "" })
	d.click("sea token", space(icon))
	assert.Contains(t, d.text(), "A token needs a space with no small picture")
	assert.Equal(t, tokens, d.island().Tokens)

	d.click("red egg", space(tokens.Sea))
	assert.Contains(t, d.text(), "The red egg starts on the sea token")
	assert.Equal(t, tokens.Sea, *d.play().Position().(magajaja.Start).Eggs.Red)
}

func TestHandsScoresAndPlayersAreStagedWithinTheBox(t *testing.T) {
	d := open(t, game.Magajaja)
	d.click("players", "players 3", "clear", "turn 3", "hand 2")
	for range magajaja.HandLimit + 1 {
		d.click("pterodactyl", "score more")
	}
	d.click("hand 3", "pterodactyl")
	assert.Contains(t, d.text(), "There are no more Pterodactyl cards in the box.")
	d.click("eoraptor", "mosasaurus", "card 1")

	start := d.play().Position().(magajaja.Start)
	assert.Equal(t, magajaja.Player("3"), start.Turn)
	assert.Equal(t, []int{0, 4, 0}, start.Scores)
	assert.Equal(t, []magajaja.Hand{{}, slices.Repeat(magajaja.Hand{magajaja.Pterodactyl}, 6), {magajaja.Mosasaurus}}, start.Hands)

	d.click("players 2")
	assert.Equal(t, game.Seat(0), d.play().Status().Turn)
}

func TestEachTaskOfADeckComesToTheTopInTurn(t *testing.T) {
	d := open(t, game.Magajaja)
	deck := d.play().Position().(magajaja.Start).Tasks.Sea
	var tops []magajaja.Task
	for range deck {
		d.click("sea task")
		tops = append(tops, d.island().Tasks.Sea.Top)
	}
	assert.ElementsMatch(t, deck, tops)
}

func TestAFamilysMapGoesIntoTheRecord(t *testing.T) {
	path := filepath.Join(t.TempDir(), "island.toml")
	require.NoError(t, os.WriteFile(path, magajaja.IslandFile(), 0o600))
	chart, err := record.ReadMap(path)
	require.NoError(t, err)
	d := openOn(t, &magajaja.Setup{Rules: magajaja.DefaultRules(), Map: chart}, nil, fyne.NewSize(1024, 768))
	d.click("deal", "players", "players 4", "house rules", "play")
	assert.Same(t, chart, d.handed.Setup.(*magajaja.Setup).Map)
}
