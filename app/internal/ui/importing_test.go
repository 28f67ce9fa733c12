package ui_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

const sharedArmy = "2 2 2 2 9 10 2 2 2 2\n6 6 6 6 7 7 7 8 8 S\n3 3 4 4 4 4 5 5 5 5\nF B B B B B B 3 3 3\n"

func TestAnArmyIsPastedOrImportedAsPeopleShareIt(t *testing.T) {
	d := startUnpainted(t)
	d.Desktop.Name, d.Desktop.Path = "Pasted", writeFile(t, "From a forum.txt", sharedArmy)
	d.Click("setups", "edit Stratego", "load", "paste")
	assert.Contains(t, d.Text(), "First copy the four rows")
	d.Desktop.Clipboard = strings.Replace(sharedArmy, "9", "8", 1)
	d.Click("ok", "paste")
	assert.Contains(t, d.Text(), "There's one Colonel too many")
	d.Desktop.Clipboard = sharedArmy
	d.Click("ok", "import", "paste")
	d.Wait(0)
	assert.Regexp(t, "Pasted.*From a forum", d.Text(), "what has just come is the chosen one")

	kept, faults := d.Store.Formations(games.All().Formations(), family.Everyone, game.Classic)
	require.Empty(t, faults)
	require.Len(t, kept, 2)
	for i, name := range []record.Name{"From a forum", "Pasted"} {
		assert.Equal(t, name, kept[i].Name)
		assert.Contains(t, string(kept[i].Marshal()), "Sc Sc Sc Sc Ge Ma Sc Sc Sc Sc")
	}
}

func TestAFileOfTheWrongSortIsNamedInTheLanguageInUse(t *testing.T) {
	d := uitest.Machine{Unpainted: true, Language: words.German}.Start(t.TempDir(), small, 1)
	t.Cleanup(d.Close)
	d.Desktop.Path = writeFile(t, "sheet.pdf", "%PDF-1.4\n\x00\x01")
	for _, way := range []spots{{"saved games", "import"}, {"learn", "open"}} {
		d.Click(way...)
		assert.Contains(t, d.Text(), words.German.Say("import.holds.pdf"))
		d.Click("ok", "back")
	}
}
