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

	"dinotable/app/internal/edition"
	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// series is a run of games between computer levels.
type series struct {
	game   edition.Edition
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
			status, err := s.playOne(number)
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
func (s *series) playOne(number int) (game.Status, error) {
	seed := s.seed.For("game " + strconv.Itoa(number))
	file := &record.Record{Setup: s.game.Deal(s.setup, seed), Seed: seed, Seats: make([]record.Seat, len(s.levels))}
	for i, level := range s.levels {
		file.Seats[(i+number)%len(s.levels)].Level = level
	}
	played, err := file.Replay()
	if err != nil {
		return game.Status{}, err
	}
	if err := host.PlayOut(file, played, s.budget, match.MaxActions); err != nil {
		return game.Status{}, fmt.Errorf("game %d: %w", number+1, err)
	}
	if s.out != "" {
		file.Actions, _ = played.Actions()
		name := fmt.Sprintf("%s-%s-%04d.toml", s.setup.Kind(), s.seed, number+1)
		err = os.WriteFile(filepath.Join(s.out, name), file.Marshal(), 0o644)
	}
	return played.Status(), err
}
