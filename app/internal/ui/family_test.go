package ui_test

import (
	"io/fs"
	"math"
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
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/widgets"
)

// member reads a player from the disk.
func member(t *testing.T, d *uitest.Driver, face record.Avatar) *family.Player {
	t.Helper()
	players, faults := d.Store.Players()
	require.Empty(t, faults)
	i := slices.IndexFunc(players, func(kept store.Kept) bool { return kept.Face == face })
	require.GreaterOrEqual(t, i, 0, "there is no %s", face)
	return players[i].Player
}

func openPresents(d *uitest.Driver) {
	for d.Click("presents"); !d.Has("rematch"); d.Click("next present") {
		if d.Has("egg") {
			d.Click("egg")
			d.Wait(5 * time.Second)
		}
	}
}

func TestTwoPlayersAreMadeByPicturesHatchBabiesAndFindEverythingAgain(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "seat 2 who", "new bunny", "seat 2 help all", "seat 1 person", "seat 1 who", "new lion", "play")
	d.PlayOn(math.MaxInt, d.Click)
	openPresents(d)
	assert.False(t, d.Has("presents"))
	assert.Contains(t, d.Heard, screen.Spoken(words.English.Say("baby.maiasaura.name"), words.English.Say("baby.maiasaura.fact")))
	assert.Zero(t, d.Desktop.Asked, "nothing was typed")
	d.Click("nest")
	assert.True(t, d.Has("maiasaura"), "the ending shows where the babies went")

	d.Restart()
	assert.Equal(t, 2, familySize(t, d), "the faces that were only passed by have not joined")
	for _, face := range []string{"bunny", "lion"} {
		d.Click("nest", widgets.SpotName("nest of "+face))
		assert.True(t, d.Has("maiasaura") && d.Has("styracosaurus") && !d.Has("egg"), face)
		d.Click("back")
	}
	d.Click("family")
	assert.Regexp(t, `^Quest: (1 for Bunny, 0|0 for Bunny, 1) for Lion\.$`, d.Spot("tally 1").Says)
	d.Click("back", "quest", "play")
	assert.Equal(t, []record.Seat{{Avatar: "lion"}, {Avatar: "bunny", Help: record.AllSeen}}, uitest.Latest(d.Store).File.Seats)
}

func familySize(t *testing.T, d *uitest.Driver) int {
	t.Helper()
	players, unread := d.Store.Players()
	require.Empty(t, unread)
	return len(players)
}

func TestAnEggThatIsNotOpenedWaitsInTheNest(t *testing.T) {
	d := startUnpainted(t)
	d.Click("magajaja", "play")
	d.PlayOn(math.MaxInt, d.Click)
	d.Restart()
	d.Click("nest", "egg", "egg")
	d.Restart()
	assert.Equal(t, []family.Baby{"plesiosaurus"}, member(t, d, "fox").Babies)
}

func TestUndoingTheEndTakesTheResultBackAndEndingAgainBringsNoMore(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play")
	d.PlayOn(math.MaxInt, d.Click)
	openPresents(d)
	once := member(t, d, "fox")
	require.Len(t, once.Results, 1)
	for range 2 {
		d.Click("undo")
		assert.Empty(t, member(t, d, "fox").Results)
		d.Restart()
		d.Click("continue 1")
		d.PlayOn(math.MaxInt, d.Click)
		assert.False(t, d.Has("presents"))
		assert.Equal(t, once, member(t, d, "fox"))
	}
}

func TestAGameThatEndedAsTheProgramWasKilledCountsAtTheNextStart(t *testing.T) {
	d := startUnpainted(t)
	d.Click("magajaja", "play")
	path := filepath.Join(d.Store.Folder(), "players", string(member(t, d, "fox").ID), "player.toml")
	before := textOf(t, path)
	d.PlayOn(math.MaxInt, d.Click)
	after := member(t, d, "fox")
	require.NoError(t, os.WriteFile(path, []byte(before), 0o600))
	d.Restart()
	assert.Equal(t, after, member(t, d, "fox"))
}

func TestAPlayerBringsHerHelpAndHerLevelToTheSeat(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "seat 1 medium", "seat 2 help all", "play", "home")
	d.Click("quest", "seat 2 who", "new owl", "seat 1 hard", "play", "home")
	d.Restart()
	for face, want := range map[string][]record.Seat{
		"fox": {{Level: bot.Medium}, {Avatar: "fox", Help: record.AllSeen}},
		"owl": {{Level: bot.Hard}, {Avatar: "owl"}},
	} {
		d.Click("quest", "seat 2 who", widgets.SpotName("choose "+face), "play")
		assert.Equal(t, want, uitest.Latest(d.Store).File.Seats)
		d.Click("home")
	}
}

func TestChoosingSomebodyWhoIsSeatedChangesPlaces(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "seat 1 person", "play", "home", "quest", "seat 1 who", "choose fox", "play")
	assert.Equal(t, []record.Seat{{Avatar: "fox"}, {Avatar: "panda"}}, uitest.Latest(d.Store).File.Seats)
}

func TestHerRankNumbersAreOnHerPiecesAndHerRulesPage(t *testing.T) {
	marshals := func(d *uitest.Driver) (badges []string) {
		for _, sprite := range d.Stage.Frame().Sprites {
			if piece, is := sprite.Look.(widgets.Piece); is && piece.Face == "rank-marshal" {
				badges = append(badges, piece.Badge)
			}
		}
		return slices.Compact(badges)
	}
	d := startUnpainted(t)
	d.Click("family", "new player", "new fox", "player fox", "numbering modern", "back", "back")
	d.Click("classic", "seat 2 person", "preset Barrage", "play")
	for _, number := range []string{"10", "1"} {
		d.Click("it is me", "show me")
		assert.Equal(t, []string{number}, marshals(d))
		d.Click("ready")
	}
	d.Click("it is me", "show me")
	assert.Equal(t, []string{"10"}, marshals(d))
	d.Click("rules")
	assert.Equal(t, []string{"10"}, marshals(d))
	d.Click("back")
	d.PlayOn(1, d.Click)
	d.Click("it is me", "show me")
	d.Settle()
	assert.Equal(t, []string{"1"}, marshals(d))
}

func TestRenamingAndRemovingAreBehindTheChildLock(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play", "home", "settings", "Child lock On", "back", "family", "player fox")
	for _, guarded := range (spots{"rename", "remove"}) {
		d.Click(guarded)
		assert.Contains(t, d.Text(), "For grown-ups")
		d.Click("back")
	}
	assert.Zero(t, d.Desktop.Asked)
}

func TestRemovingAPlayerLosesNoGameAndSheDoesNotComeBackByHerself(t *testing.T) {
	d := startUnpainted(t)
	d.Desktop.Name = "Zoë"
	d.Click("quest", "seat 2 name", "seat 1 person", "play", "die")
	d.Settle()
	d.Click("home")
	saved := textOf(t, d.Store.Entries()[0].Path)
	d.Click("family", "player fox", "remove", "remove for good", "put back")
	assert.Equal(t, record.Name("Zoë"), member(t, d, "fox").Name)
	d.Click("player fox", "remove", "remove for good")
	d.Restart()
	assert.Equal(t, saved, textOf(t, d.Store.Entries()[0].Path))
	d.Click("quest")
	assert.NotContains(t, d.Text(), "Zoë")
	d.Click("back", "continue 1")
	assert.Contains(t, d.Text(), "Zoë")
	d.PlayOn(math.MaxInt, d.Click)
	assert.Equal(t, 1, familySize(t, d))
	assert.Equal(t, []family.Rival{family.Guest}, member(t, d, "panda").Results[0].Rivals)
}

func TestADamagedPlayerIsToldOfOnceAndCostsNoGame(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play", "die")
	path := filepath.Join(d.Store.Folder(), "players", string(member(t, d, "fox").ID), "player.toml")
	require.NoError(t, os.Truncate(path, 30))
	d.Restart()
	assert.Contains(t, d.Text(), "Fox's file was damaged, so we've gone back one step.")
	d.Restart()
	d.Click("continue 1")
	assert.Equal(t, []game.Action{"roll"}, actions(d))
	kept, err := os.ReadDir(filepath.Join(d.Store.Folder(), "damaged"))
	require.NoError(t, err)
	assert.Len(t, kept, 1)
}

func TestProgressThatCannotBeWrittenIsToldOfAndHoldsUpQuitting(t *testing.T) {
	d := startUnpainted(t)
	obstacle := filepath.Join(d.Store.Folder(), "players")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	d.Click("magajaja", "play")
	d.PlayOn(math.MaxInt, d.Click)
	assert.Contains(t, d.Text(), "We can't save the players right now.")
	assert.False(t, *quits(d))
	require.NoError(t, os.Remove(obstacle))
	assert.True(t, *quits(d))
	assert.Len(t, member(t, d, "fox").Eggs, 1)
}

func TestRelease1sPlayersAreOfferedOnceAndNoneOfItsFilesChanges(t *testing.T) {
	dir, frozen := t.TempDir(), os.DirFS("../store/testdata/release1")
	require.NoError(t, os.CopyFS(dir, frozen))
	d := uitest.Machine{Unpainted: true}.Start(dir, small, 1)
	defer d.Close()
	d.Click("back")
	d.Restart()
	d.Click("found owl", "done")
	d.Restart()
	require.True(t, d.Has("quest"))

	assert.Equal(t, 2, familySize(t, d))
	zoe, opa := member(t, d, "fox"), member(t, d, "lion")
	assert.Equal(t, []record.Name{"Zoë", `Opa "Jan"`}, []record.Name{zoe.Name, opa.Name})
	assert.Equal(t, record.LastThree, zoe.In(game.Quest).Help)
	assert.NotEmpty(t, zoe.Results)
	require.NoError(t, fs.WalkDir(frozen, ".", func(path string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			assert.Equal(t, textOf(t, filepath.Join("../store/testdata/release1", path)), textOf(t, filepath.Join(dir, path)))
		}
		return err
	}))
}

func TestAHeadStartIsChosenWithOneControlKeptForTheRematchAndSuggestedAfterTwoLosses(t *testing.T) {
	d, of := startUnpainted(t), uitest.Edition(game.Classic)
	d.Click("classic")
	assert.False(t, d.Has("head start"), "a computer has its levels")
	d.Click("seat 2 person", "preset Duel", "privacy open", "head start", "seat 1 head start 1", "done", "play")
	for round := range 2 {
		d.Click("it is me", "show me", "ready", "it is me", "show me", "ready")
		assert.Equal(t, handicap.Handicap{For: 0, Steps: 1}, of.HandicapIn(uitest.Latest(d.Store).File.Setup))
		d.PlayOn(10, d.Click)
		d.Click("give up", "resign")
		d.Settle()
		if require.Equal(t, round == 1, d.Has("even out")); round == 0 {
			d.Click("rematch")
		}
	}
	d.Click("even out")
	assert.Contains(t, d.Spot("seat 1 head start 2").Says, "This should make a close game")
	assert.NotContains(t, d.Spot("seat 1 head start 1").Says, "close game")
}

func TestWhoeverPlaysBeforeTheOfferIsAnsweredStillGetsHerOlderResults(t *testing.T) {
	results := func(way ...widgets.SpotName) []family.Result {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS("../store/testdata/release1")))
		d := uitest.Machine{Unpainted: true}.Start(dir, small, 1)
		defer d.Close()
		d.Click(way...)
		d.Restart()
		d.Click("done")
		return member(t, d, "fox").Results
	}
	assert.Equal(t, results(), results("back", "quest", "play"))
}

func TestStopsOfAJourneyDoNotMoveTheComputersLevel(t *testing.T) {
	d := startUnpainted(t)
	d.Click("settings", "Computer keeps up with me On", "back", "quest", "play", "home", "quest", "journey")
	for range 2 {
		d.Click("go")
		d.PlayOn(math.MaxInt, d.Click)
		d.Click("next stop")
	}
	d.Click("back", "quest", "play")
	assert.True(t, showsFace(d, bot.Hatchling))
}

func TestNoRockIsHiddenWhereAHeadStartDigs(t *testing.T) {
	for seed := range game.Seed(6) {
		d := uitest.Machine{Unpainted: true}.Start(t.TempDir(), small, 10*seed)
		d.Click("quest", "seat 1 person", "hide eggs", "head start", "seat 2 head start 3", "done", "play", "it is me", "show me")
		for _, square := range (spots{"a1", "b1", "c1", "d1", "a2", "d2", "a3", "d3", "a4", "d4"}) {
			if d.Spot(square).Drags {
				d.Click(square, "b4")
			}
		}
		d.Click("ready", "it is me", "show me", "ready")
		assert.Equal(t, 2, strings.Count(string(uitest.Latest(d.Store).File.Marshal()), "oX"))
		d.Close()
	}
}

func TestNobodyIsWarnedOfTheArmyThatSheIsDealtUnderAHeadStart(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "seat 2 person", "preset Barrage", "head start", "seat 2 head start 3", "done", "play", "it is me", "show me")
	for range 20 {
		assert.Zero(t, warningSigns(d))
		d.Click("shuffle")
	}
}
