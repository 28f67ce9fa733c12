package games_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games"
	"dinotable/app/internal/host"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/record"
)

func TestThereAre24BabiesEachWithItsOwnLookNameAndFact(t *testing.T) {
	babies := prize.Babies(games.All()...)
	require.Len(t, babies, 24)
	for _, w := range words.Languages() {
		seen := map[string]bool{}
		for _, baby := range babies {
			require.Contains(t, assets.Pictures(), baby.Picture())
			for _, own := range []string{string(baby.Picture()), baby.Called(w), baby.Fact(w), baby.Say(w, baby.Of)} {
				assert.False(t, seen[own], "two babies share %q", own)
				assert.NotContains(t, own, words.Missing)
				seen[own] = true
			}
		}
	}
}

func TestEachBadgeHasItsPicturesAndItsWords(t *testing.T) {
	for _, badge := range prize.Badges(editions...) {
		assert.Subset(t, assets.Pictures(), []assets.Picture{badge.Picture, badge.Mark}, badge.Name)
		worded(t, func(w words.Language) string { return badge.Say(w, badge.Of) })
	}
}

// One player takes each seat of many games between computers. No prize may be out of her reach, and few may come at once.
func TestEveryPrizeCanBeEarnedOnTheRealRules(t *testing.T) {
	player, most := &family.Player{}, 0
	for _, of := range games.All() {
		presets := preset.BuiltIn(of)
		for seed := range game.Seed(24) {
			rules := record.RulesOnly(presets[int(seed)%len(presets)].Rules)
			seats := max(2, min(of.Box().MostSeats, of.Box().LeastSeats+int(seed)%2))
			if of.Kind() == game.Four { // teams need all of them
				seats = of.Box().MostSeats
			}
			of.Seat(rules, seats, 0)
			file := &record.Record{Setup: of.Deal(rules, seed), Seed: seed, Seats: slices.Repeat([]record.Seat{{Level: bot.Medium}}, seats)}
			if of.Kind() == game.Quest { // one feat takes a perfect memory
				file.Seats[0].Level = bot.Hard
			}
			played, err := file.Replay()
			require.NoError(t, err)
			require.NoError(t, host.PlayOut(file, played, bot.Budget{}, 3000))
			for seat := range game.Seat(seats) {
				result := family.Result{
					Kind: of.Kind(), Game: family.GameID(fmt.Sprint(of.Kind(), seed, seat)), Outcome: family.OutcomeFor(seat, played.Status()),
					Rivals: []family.Rival{"hard", family.Guest, family.Guest}[:seats-1],
				}
				had := len(player.Eggs)
				player.Finish(result)
				prize.Ending{Game: of, Result: result, Seat: seat, Setup: file.Setup, Events: played.Knowledge(seat).Events}.Reward(player)
				most = max(most, len(player.Eggs)-had)
			}
		}
		for _, stop := range journey.Of(of) {
			player.Playing(of.Kind()).Win(stop.Name)
			prize.Ending{Game: of, Setup: record.NewSetup(of.Kind()), Journey: true}.Reward(player)
		}
	}
	for _, baby := range prize.Babies(games.All()...) {
		assert.Contains(t, player.Eggs, baby.Name)
	}
	for _, badge := range prize.Badges(games.All()...) {
		assert.Contains(t, player.Badges, badge.Name)
	}
	assert.LessOrEqual(t, most, 4)
}

func TestAFeatIsOnlyHersAndNotAtAStop(t *testing.T) {
	of := uitest.Edition(game.Classic)
	strike := []game.Event{classic.Fought{By: classic.Red, Attacker: classic.Spy, Defender: classic.Marshal, Outcome: game.AttackerWins}}
	earns := func(seat game.Seat, atAStop bool) bool {
		var player family.Player
		prize.Ending{Game: of, Seat: seat, Setup: record.NewSetup(game.Classic), Events: strike, Journey: atAStop}.Reward(&player)
		return slices.Contains(player.Badges, "classic spy")
	}
	assert.Equal(t, []bool{true, false, false}, []bool{earns(classic.Red, false), earns(classic.Blue, false), earns(classic.Red, true)})
}

// The lessons meet every rule, so they must meet every tip that has words.
func TestEachTipComesUpAndHasAPictureAndALine(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		met := map[string]bool{}
		if of.Box().Small != "" {
			assert.Contains(t, presetNames(of), of.Box().Small)
			met["small"] = true
		}
		for _, s := range samples(t, of) {
			for played := range s.Played() + 1 {
				if s.StatusAt(played).Over() {
					continue
				}
				for _, tip := range of.Tips(coach.Moment{View: s.ViewAt(played, game.Nobody), Events: s.EventsAt(played, game.Nobody), Acting: s.StatusAt(played).Turn}) {
					if !met[string(tip.Name)] {
						met[string(tip.Name)] = true
						assert.NotEmpty(t, tip.Picture, tip.Name)
						worded(t, func(w words.Language) string { return tip.Line(w, of.Kind()) })
					}
				}
			}
		}
		var written struct{ Tip map[string]map[string]string }
		_, err := toml.DecodeFS(of.Files(), "words/en-family.toml", &written)
		require.NoError(t, err)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(written.Tip[string(of.Kind())])), slices.Collect(maps.Keys(met)))
	})
}
