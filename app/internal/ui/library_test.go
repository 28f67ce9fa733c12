package ui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/widgets"
)

func TestTheEditorOffersEveryHouseRuleWithItsPrintedValue(t *testing.T) {
	for _, kind := range game.Kinds() {
		d := start(t)
		d.Click(widgets.SpotName(kind), "house rules")
		for _, rule := range record.HouseRules(record.NewSetup(kind)) {
			printed := widgets.SpotName(rule.Key + " " + rule.Default)
			if !d.Has(printed) && d.Has("next page") {
				d.Click("next page")
			}
			assert.True(t, d.Has(printed), "%s %s", kind, rule.Key)
		}
	}
}

func TestEditedRulesGoIntoTheSaveAndOntoTheRulesPage(t *testing.T) {
	d := start(t)
	d.Click("classic", "house rules", "next page", "rescue true", "previous page", "quiet_limit less", `first "blue"`, "army own", "Scout less", "done", "done", "play", "ready")
	rules := uitest.Latest(d.Store).File.Setup.(*classic.Setup).Rules
	want := classic.DefaultRules()
	want.Rescue, want.QuietLimit, want.First, want.Army[classic.Scout] = true, 175, "blue", 7
	assert.Equal(t, want, rules)

	d.Click("rules", "next page", "next page")
	assert.Contains(t, d.Text(), "Rescue: yes.")
}

func TestRulesThatCannotBePlayedAreRefusedWithTheReason(t *testing.T) {
	d := start(t)
	d.Click("quest", "house rules", "pieces own", "Rock more", "done")
	assert.Contains(t, d.Text(), "That makes 17 pieces, but you need 16")
	assert.False(t, d.Has("done"))

	d = start(t)
	d.Click("magajaja", "house rules", "goal more", "goal more", "done", "add player", "add player", "play")
	assert.Contains(t, d.Text(), "the goal has to be from 1 to 6")
}

func TestAFamilysRulesAreSavedExportedDeletedAndImported(t *testing.T) {
	d := start(t)
	d.Desktop.Name, d.Desktop.Path = `Zoë's "Sunday" \ rules`, filepath.Join(t.TempDir(), "ours.toml")
	d.Click("quest", "house rules", "match_again true", "save rules", "ok", "match_again false", "presets", "export", "ok", "delete")
	d.Wait(time.Second)
	assert.NotContains(t, d.Text(), d.Desktop.Name)

	d.Click("import", "item 1")
	assert.Contains(t, d.Text(), d.Desktop.Name)
	d.Click("use", "done", "play")
	assert.True(t, uitest.Latest(d.Store).File.Setup.(*quest.Setup).Rules.MatchAgain)
}

func TestAFamilysOwnIslandIsLoadedAndTravelsWithTheSave(t *testing.T) {
	d := start(t)
	d.Desktop.Path = filepath.Join(t.TempDir(), "island.toml")
	d.Click("magajaja", "house rules", "export island", "ok")
	ours, err := os.ReadFile(d.Desktop.Path)
	require.NoError(t, err)

	d.Desktop.Path = writeFile(t, "broken.toml", strings.Replace(string(ours), "[0, 5]", "[0, 99]", 1))
	d.Click("load island")
	assert.Regexp(t, `broken.toml:\d+: .*99`, d.Text())

	d.Desktop.Path = writeFile(t, "moved.toml", strings.Replace(string(ours), "x = 277", "x = 250", 1))
	d.Click("ok", "load island", "done", "preset Little ones", "play")
	require.NoError(t, os.Remove(d.Desktop.Path))
	d.PlayOn(3, d.Click)
	assert.Equal(t, 250, uitest.Latest(d.Store).Match.View(game.Nobody).(magajaja.View).Island.Sites()[0].X)
}

func TestASetupMadeInTheEditorIsLoadedForAGame(t *testing.T) {
	d := start(t)
	d.Desktop.Name = "Łukasz"
	d.Click("setups", "edit Stratego", "load", "item 1", "use", "a1", "j4", "save", "ok")
	assert.False(t, d.Has("ready"))
	kept, faults := d.Store.Formations(games.All().Formations(), family.Everyone, game.Classic)
	require.Empty(t, faults)
	require.Len(t, kept, 1)
	require.NoError(t, kept[0].Misfit(record.NewSetup(game.Classic)))
	_, want := kept[0].Lineup.Typed()

	d.Click("home", "classic", "play", "load", "item 1", "use", "ready")
	board := uitest.Latest(d.Store).Match.View(classic.Red).(classic.View).Board
	for cell, at := range faceoff.Home(classic.Grid(), classic.Red) {
		assert.Equal(t, want[cell], board.At(at).Rank.Code(), at)
	}
}

func TestASetupWithNoFirstMoveIsRefused(t *testing.T) {
	d := start(t)
	d.Click("classic", "play")
	bombs := func() (squares spots) {
		for _, sprite := range d.Stage.Frame().Sprites {
			for _, spot := range d.Stage.Frame().Spots {
				if piece, ok := sprite.Look.(widgets.Piece); ok && piece.Face == "rank-bomb" && spot.Area == sprite.At {
					squares = append(squares, spot.Name)
				}
			}
		}
		return squares
	}
	lanes := spots{"a4", "b4", "e4", "f4", "i4", "j4"}
	for _, lane := range lanes {
		if !slices.Contains(bombs(), lane) {
			d.Click(slices.DeleteFunc(bombs(), func(at widgets.SpotName) bool { return slices.Contains(lanes, at) })[0], lane)
		}
	}
	d.Click("ready")
	assert.Contains(t, d.Text(), "Nobody can move yet")
	assert.Empty(t, d.Store.Entries())
}

func TestTheShelfRenamesExportsDeletesPutsBackAndImports(t *testing.T) {
	d := start(t)
	d.Desktop.Name, d.Desktop.Path = "Before dinner", filepath.Join(t.TempDir(), "copy.toml")
	d.Click("quest", "play", "die", "home", "saved games", "rename", "export", "ok")
	assert.Contains(t, d.Text(), "Before dinner")
	assert.Contains(t, d.Text(), "Fox's turn")

	d.Click("delete")
	assert.Empty(t, d.Store.Entries())
	d.Click("undo delete", "import", "delete", "delete", "undo delete", "undo delete")
	assert.Len(t, d.Store.Entries(), 2)
	d.Click("item 2", "use")
	assert.Contains(t, d.Text(), "Fox, find a")
}

func TestTheChildLockGuardsDeletingAndFiles(t *testing.T) {
	d := start(t)
	d.Click("settings", "Child lock On", "back", "quest", "play", "home", "saved games")
	for _, name := range (spots{"delete", "import", "export", "rename"}) {
		d.Click(name)
		assert.Contains(t, d.Text(), "For grown-ups")
		d.Click("back")
	}
	assert.Zero(t, d.Desktop.Asked)
	assert.Len(t, d.Store.Entries(), 1)
}

func TestADamagedSaveGoesOnFromThePreviousAndSaysSo(t *testing.T) {
	d := start(t)
	d.Click("quest", "seat 1 person", "play")
	d.PlayOn(3, d.Click)
	d.Click("home")
	require.NoError(t, os.Truncate(d.Store.Entries()[0].Path, 150))
	d.Click("settings", "back", "continue 1")
	assert.Contains(t, d.Text(), "was damaged")
	assert.Len(t, actions(d), 2)
}

func TestADiskThatFailsGivesOneWarningAndLaterSavingGoesOn(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "saves")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	d := startIn(t, dir)
	d.Click("quest", "seat 1 person", "play")
	assert.Contains(t, d.Text(), "can't save this game right now")
	d.Click("ok", "die")
	d.Settle()
	assert.False(t, d.Has("ok"))

	require.NoError(t, os.Remove(obstacle))
	d.Click("a4")
	assert.Equal(t, []game.Action{"roll", "a4"}, actions(d))
}

func TestTwoCopiesPlayingOneSaveKeepBothGames(t *testing.T) {
	dir := t.TempDir()
	one := startIn(t, dir)
	one.Click("quest", "seat 1 person", "play", "die")
	one.Settle()
	other := startIn(t, dir)
	other.Click("continue 1", "b4")
	one.Click("a4")

	var endings []game.Action
	for _, entry := range one.Store.Entries() {
		saved, err := one.Store.Load(entry.Path)
		require.NoError(t, err)
		endings = append(endings, saved.File.Actions[1])
	}
	assert.ElementsMatch(t, []game.Action{"a4", "b4"}, endings)
}

func TestAPlayersNameIsShownSpokenAndSavedAsTyped(t *testing.T) {
	d := start(t)
	d.Desktop.Name = `Zoë (O'Neil) \ "美"`
	d.Click("quest", "seat 2 name", "play")
	assert.Contains(t, d.Heard, string(d.Desktop.Name)+", roll the die!")
	assert.Equal(t, d.Desktop.Name, uitest.Latest(d.Store).File.Seats[1].Name)
}

func TestADrawOnAFamilysIslandEndsAndStandsOnTheShelf(t *testing.T) {
	island, err := record.ReadMap(writeFile(t, "island.toml", string(magajaja.IslandFile())))
	require.NoError(t, err)
	*island.Spaces[0].X--
	none := []magajaja.Task{}
	file := &record.Record{Setup: &magajaja.Setup{Rules: magajaja.DefaultRules(), Map: island, Start: magajaja.Start{
		Tasks: magajaja.ByHomeland[[]magajaja.Task]{Mountains: none, Sea: none, Forest: none, Oasis: none},
	}}}
	played, err := file.Replay()
	for err == nil && !played.Status().Over() {
		err = played.Apply(uitest.Advice(store.Loaded{Match: played}))
	}
	require.NoError(t, err)
	played.Seek(played.Len() - 1)
	file.Actions, file.Undone = played.Actions()

	d := open(t, string(file.Marshal()))
	d.Click("redo")
	assert.Contains(t, d.Text(), "It's a draw! | Nobody has won an egg for too long.")
	d.Click("home", "saved games", "item 1")
	assert.Contains(t, d.Text(), "A draw")
}

func TestAnImportedRecordOpensForReviewWithItsResult(t *testing.T) {
	d := start(t)
	d.Desktop.Path = filepath.Join("..", "..", "..", "game", "record", "testdata", "surrender.log")
	d.Click("saved games", "import", "last")
	assert.Contains(t, d.Text(), "The file says:")
}
