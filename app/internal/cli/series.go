package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/match"
	"dinotable/game/record"
)

// series is a run of games between computer levels.
type series struct {
	setup  game.Setup
	levels []bot.Level
	games  int
	seed   game.Seed
	budget bot.Budget
	out    string
}

// play uses every core. Each game has its own seed, so their order does not matter.
func (s *series) play(ctx context.Context, finished func()) (score, error) {
	total := score{Wins: make([]int, len(s.levels)), levels: s.levels}
	if s.out != "" {
		if err := os.MkdirAll(s.out, 0o755); err != nil {
			return total, fmt.Errorf("--out: %w", err)
		}
	}
	var scoring sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for number := 0; number < s.games && ctx.Err() == nil; number++ {
		group.Go(func() error {
			status, err := s.playOne(ctx, number)
			if err != nil {
				return err
			}
			scoring.Lock()
			defer scoring.Unlock()
			total.add(status, number%len(s.levels))
			finished()
			return nil
		})
	}
	err := group.Wait()
	return total, err
}

// playOne stops at the limit on actions; the game then counts as a draw.
func (s *series) playOne(ctx context.Context, number int) (game.Status, error) {
	seed := s.seed.For("game " + strconv.Itoa(number))
	file := &record.Record{Setup: deal.Armies(s.setup, seed), Seed: seed, Seats: make([]record.Seat, len(s.levels))}
	for i, level := range s.levels {
		file.Seats[(i+number)%len(s.levels)].Level = level
	}
	played, err := file.Replay()
	if err != nil {
		return game.Status{}, err
	}
	for !played.Status().Over() && played.Played() < match.MaxActions {
		seat := played.Status().Turn
		action := file.Seats[seat].Level.Choose(ctx, played.Knowledge(seat), bot.SeedFor(seed, played.Played()), s.budget)
		if err := played.Apply(action); err != nil {
			return game.Status{}, fmt.Errorf("game %d: %s chose %q: %w", number+1, file.Seats[seat].Level, action, err)
		}
	}
	if s.out != "" {
		file.Actions, _ = played.Actions()
		name := fmt.Sprintf("%s-%s-%04d.toml", s.setup.Kind(), s.seed, number+1)
		err = os.WriteFile(filepath.Join(s.out, name), file.Marshal(), 0o644)
	}
	return played.Status(), err
}
