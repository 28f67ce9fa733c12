package journey_test

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/games/magajaja"
	"dinotable/app/internal/games/quest"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

func eachStop(t *testing.T, test func(*testing.T, edition.Edition, journey.Stop)) {
	t.Helper()
	for _, of := range games.All().Tiles() {
		for _, stop := range journey.Of(of) {
			t.Run(string(of.Kind())+"/"+string(stop.Name), func(t *testing.T) { test(t, of, stop) })
		}
	}
}

// Players' files hold these names, so one that has been released must stay.
func TestEachGameHasItsStopsInOrder(t *testing.T) {
	want := map[game.Kind][]journey.Name{
		game.Quest:    {"first-egg", "remember", "dig", "rocks", "empty-nest", "meteorite", "go-again", "last-three", "whole-herd", "big-quest"},
		game.Triumph:  {"first-steps", "bigger-wins", "twins", "rocks", "rock-smasher", "brave-flyer", "three-eggs", "guard", "own-herd", "big-triumph"},
		game.Magajaja: {"first-glow", "right-colour", "three-paths", "pterodactyl", "save-up", "dark-eggs", "remember", "big-island", "three-players", "legend"},
		game.Classic:  {"flag", "ranks", "scouts", "bombs", "miners", "spy", "guard", "duel", "half-army", "big-battle"},
	}
	got := map[game.Kind][]journey.Name{}
	for _, of := range games.All().Tiles() {
		for _, stop := range journey.Of(of) {
			got[of.Kind()] = append(got[of.Kind()], stop.Name)
		}
	}
	assert.Equal(t, want, got)
}

func TestAJourneyLeadsFromAStagedGameToThePrintedOneAndItsOpponentsNeverWeaken(t *testing.T) {
	for _, of := range games.All().Tiles() {
		stops := journey.Of(of)
		first, last := stops[0], stops[len(stops)-1]
		assert.True(t, first.Staged(), first.Name)
		assert.False(t, last.Staged(), last.Name)
		assert.Equal(t, record.NewSetup(of.Kind()), last.Game(1, record.Seat{}).Setup)
		assert.Equal(t, bot.Hatchling, strongest(first))
		assert.Equal(t, bot.Medium, strongest(last))
		assert.True(t, slices.IsSortedFunc(stops, func(a, b journey.Stop) int { return byStrength(strongest(a), strongest(b)) }), of.Kind())
	}
}

func byStrength(a, b bot.Level) int {
	return slices.Index(bot.Levels(), a) - slices.Index(bot.Levels(), b)
}

func strongest(stop journey.Stop) bot.Level {
	return slices.MaxFunc(stop.Game(1, record.Seat{}).Seats, func(a, b record.Seat) int { return byStrength(a.Level, b.Level) }).Level
}

func TestEveryStopSeatsOnePersonWhoStartsAndCanBeSaved(t *testing.T) {
	eachStop(t, func(t *testing.T, of edition.Edition, stop journey.Stop) {
		file := stop.Game(7, record.Seat{Name: "Mia", Avatar: "owl"})
		saved, err := record.Parse("save.toml", file.Marshal())
		require.NoError(t, err)
		played, err := saved.Replay()
		require.NoError(t, err)
		assert.Equal(t, of.Kind(), saved.Setup.Kind())
		assert.Equal(t, game.Seed(7), saved.Seed)
		assert.Equal(t, game.Opening(stop.Seat()), played.Status())
		for seat, sitting := range saved.Seats {
			hers := game.Seat(seat) == stop.Seat()
			assert.Equal(t, hers, sitting.Level == "")
			assert.Equal(t, hers, sitting.Name == "Mia" && sitting.Avatar == "owl")
		}
		if help := saved.Seats[stop.Seat()].Help; help != "" {
			assert.Contains(t, of.Box().Helps, help)
		}
	})
}

func TestEveryStopHasAPictureAndShortWordsInEveryLanguage(t *testing.T) {
	eachStop(t, func(t *testing.T, _ edition.Edition, stop journey.Stop) {
		assert.Contains(t, assets.Pictures(), stop.Icon())
		for _, w := range words.Languages() {
			assert.NotEmpty(t, stop.Title(w))
			assert.NotEmpty(t, stop.Idea(w))
			assert.LessOrEqual(t, utf8.RuneCountInString(stop.Title(w)), 28, stop.Title(w))
			assert.LessOrEqual(t, utf8.RuneCountInString(stop.Idea(w)), 115, stop.Idea(w))
			if w != words.English {
				assert.NotEqual(t, stop.Title(words.English), stop.Title(w), w)
				assert.NotEqual(t, stop.Idea(words.English), stop.Idea(w), w)
			}
		}
	})
}

func TestAPersonKeepsHerHelpUnlessTheStopStatesOne(t *testing.T) {
	helpAt := func(stop journey.Stop) record.Help {
		return stop.Game(1, record.Seat{Help: record.NoHelp}).Seats[stop.Seat()].Help
	}
	assert.Equal(t, record.AllSeen, helpAt(journey.Of(quest.Edition)[0]))
	assert.Equal(t, record.NoHelp, helpAt(journey.Of(magajaja.Edition)[0]))
}

func TestOneTryLeavesNoTraceInTheNext(t *testing.T) {
	stop := journey.Of(quest.Edition)[0]
	first := stop.Game(1, record.Seat{})
	want := string(first.Marshal())
	require.NoError(t, first.Set("match_again=true"))
	first.Seats[0].Level, first.Seats[stop.Seat()].Help = bot.Hard, record.NoHelp
	assert.Equal(t, want, string(stop.Game(1, record.Seat{}).Marshal()))
}

// boxed is a game that comes with some files.
type boxed struct {
	kind  game.Kind
	files fstest.MapFS
}

func (b boxed) Kind() game.Kind { return b.kind }
func (b boxed) Files() fs.FS    { return b.files }

func TestAGameNeedsNoJourneyButAStopNeedsAPerson(t *testing.T) {
	assert.Empty(t, journey.Of(boxed{kind: "bare"}))
	nobody := boxed{"broken", fstest.MapFS{"journey/01-nobody.toml": {Data: []byte(`game = "quest"`)}}}
	assert.PanicsWithValue(t,
		"a file of broken is broken: journey/01-nobody.toml: a stop needs a seat with no level, for the person who travels",
		func() { journey.Of(nobody) })
}
