package household_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/host"
	"dinotable/app/internal/household"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

var (
	zoe  = family.Guise{Face: "fox", Name: "Zoë"}
	papa = family.Guise{Face: "lion"}
)

func open(t *testing.T, dir string) *household.Household {
	t.Helper()
	h, damaged, faults := household.Open(store.At(dir))
	require.Empty(t, damaged)
	require.Empty(t, faults)
	return h
}

func seat(guise family.Guise) record.Seat { return record.Seat{Avatar: guise.Face, Name: guise.Name} }

// playOut plays a game to its end, with each seat choosing as a level would.
func playOut(t *testing.T, kind game.Kind, seed game.Seed, h handicap.Handicap, seats []record.Seat, levels ...bot.Level) store.Loaded {
	t.Helper()
	of := uitest.Edition(kind)
	rules := record.NewSetup(kind)
	of.Seat(rules, len(seats), 0)
	file := &record.Record{Setup: of.HeadStart(of.Deal(rules, seed), seed, h), Seed: seed}
	for _, level := range levels {
		file.Seats = append(file.Seats, record.Seat{Level: level})
	}
	played, err := file.Replay()
	require.NoError(t, err)
	require.NoError(t, host.PlayOut(file, played, bot.Budget{Nodes: 200}, 5000))
	require.True(t, played.Status().Over())
	file.Seats = seats
	return store.Loaded{File: file, Match: played}
}

// papaWins is a game of Magajaja that Zoë loses.
func papaWins(t *testing.T, seed game.Seed, h handicap.Handicap) store.Loaded {
	t.Helper()
	saved := playOut(t, game.Magajaja, seed, h, []record.Seat{seat(zoe), seat(papa)}, bot.Random, bot.Hard)
	require.Equal(t, game.Seat(1), saved.Match.Status().Winner)
	return saved
}

func finish(h *household.Household, saved store.Loaded) {
	h.Finish(uitest.Edition(saved.File.Setup.Kind()), saved.File, saved.Match)
}

func withZoeAndPapa(t *testing.T) (h *household.Household, dir string) {
	t.Helper()
	dir = t.TempDir()
	h = open(t, dir)
	h.Join(zoe, 1)
	h.Join(papa, 2)
	return h, dir
}

func TestTheLoserOfAFirstGameFindsAsManyEggsAsTheWinner(t *testing.T) {
	h, dir := withZoeAndPapa(t)
	finish(h, papaWins(t, 1, handicap.Handicap{}))
	for _, member := range open(t, dir).Members() {
		assert.Equal(t, []family.Baby{"maiasaura", "plesiosaurus"}, member.Eggs, member.Face)
	}
}

func TestNothingIsEarnedTwiceByFinishingAgainReloadingOrUndoing(t *testing.T) {
	h, dir := withZoeAndPapa(t)
	saved := papaWins(t, 1, handicap.Handicap{})
	finish(h, saved)
	once := open(t, dir).Members()
	saved.File.Actions, _ = saved.Match.Actions()
	for range 3 {
		reread, err := record.Parse("copy.toml", saved.File.Marshal())
		require.NoError(t, err)
		reread.Title = "another name"
		replayed, err := reread.Replay()
		require.NoError(t, err)
		h = open(t, dir)
		finish(h, store.Loaded{File: reread, Match: replayed})
		h.Unfinish(saved.File)
		assert.Empty(t, h.In(seat(zoe)).Results)
		finish(h, saved)
	}
	assert.Equal(t, once, open(t, dir).Members())

	finish(h, papaWins(t, 2, handicap.Handicap{}))
	assert.Contains(t, h.In(seat(zoe)).Eggs, family.Baby("protoceratops"), "a second game does count")
}

func TestGivingUpAtOnceEarnsNothing(t *testing.T) {
	h, _ := withZoeAndPapa(t)
	file := &record.Record{Setup: record.NewSetup(game.Classic), Seats: []record.Seat{seat(zoe), seat(papa)}, Actions: []game.Action{"resign"}}
	played, err := file.Replay()
	require.NoError(t, err)
	finish(h, store.Loaded{File: file, Match: played})
	assert.Empty(t, h.In(seat(papa)).Results)
	assert.Empty(t, h.In(seat(papa)).Eggs)
}

func TestARenamedPlayerKeepsHerOlderGamesAndAGuestIsNobody(t *testing.T) {
	h, dir := withZoeAndPapa(t)
	h.Change(h.In(seat(zoe)), func(p *family.Player) { p.Rename("Zo") })
	h = open(t, dir)
	file := &record.Record{Setup: record.NewSetup(game.Quest), Seats: []record.Seat{seat(zoe), {Name: "Zo"}}}
	assert.Equal(t, []*family.Player{h.Members()[0], nil}, h.At(file))
	h.Seat(file)
	assert.Equal(t, record.Name("Zo"), file.Seats[0].Name)
	assert.Nil(t, h.In(record.Seat{Avatar: papa.Face, Level: bot.Easy}), "release 1 gave computers an animal too")
}

func TestWhatTheDiskRefusedIsWrittenOnceItCanBe(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "players")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	h := open(t, dir)
	h.Change(h.Join(zoe, 1), func(p *family.Player) { p.Hatch("oviraptor") })
	require.Error(t, h.Flush())
	assert.Len(t, h.In(seat(zoe)).Babies, 1)

	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, h.Flush())
	assert.Equal(t, h.Members(), open(t, dir).Members())
}

func TestAHeadStartIsSuggestedAfterTwoLossesWhereverThePlayersSit(t *testing.T) {
	h, _ := withZoeAndPapa(t)
	swapped := []*family.Player{h.In(seat(papa)), h.In(seat(zoe))}
	_, known := household.Suggest(game.Magajaja, swapped, 0, 1)
	assert.False(t, known)
	for i, c := range []struct{ played, suggested handicap.Steps }{{0, 0}, {0, 1}, {1, 1}, {1, 2}} {
		finish(h, papaWins(t, game.Seed(i+1), handicap.Handicap{For: 0, Steps: c.played}))
		suggested, _ := household.Suggest(game.Magajaja, swapped, 0, 1)
		assert.Equal(t, handicap.Handicap{For: 1, Steps: c.suggested}.Within(2, handicap.Most), suggested, "after game %d", i+1)
	}
	_, known = household.Suggest(game.Quest, swapped, 0, 1)
	assert.False(t, known, "each game has its own")
}

func TestTheTallyCountsAWinAgainstEverybodyAtTheTableAndNothingBetweenTheLosers(t *testing.T) {
	h, _ := withZoeAndPapa(t)
	saved := playOut(t, game.Magajaja, 1, handicap.Handicap{}, []record.Seat{seat(zoe), {Level: bot.Easy}, seat(papa)}, bot.Random, bot.Random, bot.Hard)
	require.Equal(t, game.Seat(2), saved.Match.Status().Winner)
	finish(h, saved)
	her, him := h.In(seat(zoe)), h.In(seat(papa))
	assert.Equal(t, []family.Pairing{
		{Player: her, Member: him, Scores: map[game.Kind]family.Score{game.Magajaja: {Theirs: 1}}},
		{Player: him, Robot: ladder.At(game.Magajaja, bot.Easy).Robot, Scores: map[game.Kind]family.Score{game.Magajaja: {Hers: 1}}},
	}, family.Tally(h.Members()))
}

func TestPeopleInOlderSavesAreToldApartByNameAndThenByFace(t *testing.T) {
	var saves []household.Save
	for _, sitter := range []record.Seat{
		{Avatar: "fox"}, {Avatar: "fox", Name: "Zoë"}, {Avatar: "cat", Name: "Zoë"}, {Avatar: "fox", Name: "Max"},
		{Avatar: "panda"}, {Avatar: "owl", Level: bot.Easy}, {Name: "a guest"},
	} {
		saves = append(saves, household.Save{File: &record.Record{Seats: []record.Seat{sitter}}})
	}
	assert.Equal(t, []household.Found{
		{Guise: zoe, Was: []family.Guise{zoe, {Face: "cat", Name: "Zoë"}, {Face: "fox"}}},
		{Guise: family.Guise{Face: "frog", Name: "Max"}, Was: []family.Guise{{Face: "fox", Name: "Max"}}},
		{Guise: family.Guise{Face: "panda"}, Was: []family.Guise{{Face: "panda"}}},
	}, open(t, t.TempDir()).Find(saves))
}

func TestNoMorePeopleAreFoundThanThereAreFaces(t *testing.T) {
	var saves []household.Save
	for i := range 30 {
		saves = append(saves, household.Save{File: &record.Record{Seats: []record.Seat{{Avatar: "owl", Name: record.Name(strconv.Itoa(i))}}}})
	}
	var faces []record.Avatar
	for _, person := range open(t, t.TempDir()).Find(saves) {
		faces = append(faces, person.Face)
	}
	assert.ElementsMatch(t, record.Avatars(), faces)
}

func TestAQuickWinCounts(t *testing.T) {
	h, _ := withZoeAndPapa(t)
	file, err := record.Parse("", []byte(uitest.Staged(game.Quest, `actions = ["egg 2"]`, `orange_eggs = ["nest", "stolen", "meteorite"]`, "a1=o3 a9=p1 b9=p2 c9=p2 d9=p2")))
	require.NoError(t, err)
	file.Seats = []record.Seat{seat(papa), seat(zoe)}
	played, err := file.Replay()
	require.NoError(t, err)
	finish(h, store.Loaded{File: file, Match: played})
	assert.Contains(t, h.In(seat(zoe)).Eggs, family.Baby("styracosaurus"))
}

func TestTwoWindowsShareAFaceAndNeitherBringsBackWhomTheOtherRemoved(t *testing.T) {
	dir := t.TempDir()
	one, other := open(t, dir), open(t, dir)
	hers := one.Join(papa, 1)
	theirs := other.Join(papa, 2)
	assert.Equal(t, hers.ID, theirs.ID)

	putBack, err := one.Remove(hers)
	require.NoError(t, err)
	other.Change(theirs, func(p *family.Player) { p.Hatch("oviraptor") })
	require.NoError(t, other.Flush())
	assert.Empty(t, open(t, dir).Members())
	require.NoError(t, putBack())
}

func TestTheFaceOfAPlayerWhoCannotBeReadIsNotGivenAway(t *testing.T) {
	h, dir := withZoeAndPapa(t)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "players", string(h.In(seat(zoe)).ID), "player.toml"), []byte("format = 9"), 0o600))
	h, _, unread := household.Open(store.At(dir))
	require.Len(t, unread, 1)
	assert.NotContains(t, h.FreeFaces(), zoe.Face)
}

func TestWhoeverTakesARemovedPlayersFaceIsNotGivenHerLastGame(t *testing.T) {
	h, _ := withZoeAndPapa(t)
	saved := papaWins(t, 1, handicap.Handicap{})
	h.Seat(saved.File)
	finish(h, saved)
	_, err := h.Remove(h.In(seat(papa)))
	require.NoError(t, err)
	newcomer := h.Join(papa, 3)
	h.CatchUp(uitest.Edition(game.Magajaja), saved)
	assert.Empty(t, newcomer.Results)
}
