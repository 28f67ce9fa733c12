package train_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/bot/internal/dev/train"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
)

// cornered is setups that all have the Flag in a corner.
func cornered(army classic.Army) (setups corpus.Setups) {
	begun, chance := habit.Blank(), game.Seed(1).Chance("test")
	begun.Put(game.Square{}, classic.Flag)
	for range 20 {
		setups.Training = append(setups.Training, habit.Learned().Fill(begun, army, habit.People, &chance))
	}
	setups.Held = setups.Training
	return setups
}

func smallPlan(t *testing.T) train.Plan {
	t.Helper()
	path, terms := filepath.Join(t.TempDir(), "games.jsonl"), arena.Terms{Rules: classic.DefaultRules()}
	terms.Rules.Army = classic.BarrageArmy()
	journal, err := arena.OpenJournal(path, terms)
	require.NoError(t, err)
	easy := arena.Inside(bot.Easy.Choose, bot.Budget{})
	_, err = arena.Match{Journal: journal, Seated: [2]arena.Player{easy, easy}, Length: 4}.Run(t.Context())
	require.NoError(t, err)
	games, err := train.ReadGames([]string{path})
	require.NoError(t, err)
	full := cornered(classic.FullArmy())
	return train.Plan{
		Seed: 3, Folder: t.TempDir(), People: train.Setups{Classic: full, Masters: full, Barrage: cornered(classic.BarrageArmy())},
		Copied: games, Watched: games, Guests: []arena.Player{easy}, Rounds: train.Rounds{Habits: 30, Imitation: 2, Play: 2}, Games: 3, Log: io.Discard,
	}
}

// stopper interrupts training once it has told of so many rounds.
type stopper struct {
	rounds int
	stop   func()
}

func (s *stopper) Write(line []byte) (int, error) {
	if s.rounds--; s.rounds == 0 {
		s.stop()
	}
	return len(line), nil
}

func TestTrainingLearnsAndResumesToTheSameWeights(t *testing.T) {
	plan := smallPlan(t)
	var visits atomic.Int32
	guest := plan.Guests[0]
	plan.Games, plan.Guests[0] = 5, func(ctx context.Context, in arena.Invitation) (arena.Seat, error) {
		visits.Add(1)
		return guest(ctx, in)
	}
	require.NoError(t, train.Run(t.Context(), plan))
	require.Positive(t, visits.Load(), "a guest's games must resume alike too")
	whole, err := mind.Read(os.DirFS(plan.Folder))
	require.NoError(t, err)
	corner := habit.Question{Camp: new(habit.Blank()), Left: new(classic.FullArmy())}
	assert.Greater(t, whole.Setups.Ask(corner)[classic.Flag], float32(0.2), "counting gives one in forty")
	unplayed := plan
	unplayed.Folder, unplayed.Rounds.Play = t.TempDir(), 0
	require.NoError(t, train.Run(t.Context(), unplayed))
	copied, err := mind.Read(os.DirFS(unplayed.Folder))
	require.NoError(t, err)
	assert.False(t, assert.ObjectsAreEqual(copied.Policy, whole.Policy), "play changes the policy")

	plan.Folder = t.TempDir()
	for _, rounds := range []int{31, 2, 1} {
		ctx, stop := context.WithCancel(t.Context())
		plan.Log = &stopper{rounds, stop}
		require.ErrorIs(t, train.Run(ctx, plan), context.Canceled)
	}
	resumed, err := mind.Read(os.DirFS(plan.Folder))
	require.NoError(t, err)
	assert.True(t, assert.ObjectsAreEqual(whole, resumed))

	plan.Seed++
	assert.ErrorContains(t, train.Run(t.Context(), plan), "was begun with the seed")
}

func TestAGuestWhoBreaksTheRulesStopsTrainingAndLosesNothing(t *testing.T) {
	plan := smallPlan(t)
	plan.Rounds, plan.Games = train.Rounds{Habits: 1, Imitation: 1, Play: 20}, 4
	plan.Guests = []arena.Player{arena.Inside(func(context.Context, game.Knowledge, game.Seed, bot.Budget) game.Action { return "a1-j10" }, bot.Budget{})}
	require.ErrorContains(t, train.Run(t.Context(), plan), "its move a1-j10 is not legal")
	assert.FileExists(t, filepath.Join(plan.Folder, mind.PolicyFile))
}

func TestWithNoGamesToCopyTrainingGoesOnFromTheEmbeddedWeights(t *testing.T) {
	plan, embedded := smallPlan(t), slices.Clone(mind.Learned().Policy)
	plan.Copied, plan.Rounds = nil, train.Rounds{Imitation: 1}
	require.NoError(t, train.Run(t.Context(), plan))
	readied, err := mind.Read(os.DirFS(plan.Folder))
	require.NoError(t, err)
	assert.True(t, slices.Equal(embedded, readied.Policy), "the policy waits for the critic")
	assert.True(t, assert.ObjectsAreEqual(habit.Learned(), readied.Setups))

	plan.Rounds.Play = 1
	require.NoError(t, train.Run(t.Context(), plan))
	trained, err := mind.Read(os.DirFS(plan.Folder))
	require.NoError(t, err)
	assert.False(t, slices.Equal(embedded, trained.Policy))
	assert.True(t, slices.Equal(embedded, mind.Learned().Policy), "only a copy is trained")
}
