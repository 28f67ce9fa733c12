package host

import (
	"context"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Computers plays the seats that people do not. Each moves only when it is let, so that whoever shows the game sets the pace.
type Computers []*computer

// computer is the listener in a computer's seat. It is told all that it knows when its turn comes.
type computer struct {
	Listener
	level  bot.Level
	cancel func()
}

// Proceed has the computer on turn, if there is one, choose. Its move is handed to pace, to be made now or later.
func (cs Computers) Proceed(pace func(move func() error)) {
	cs.Hold()
	for _, c := range cs {
		if seen := c.host.stamp; c.host.Status().Turn == c.viewer {
			c.cancel = think(c.Listener, c.level.Choose, func(action game.Action) {
				pace(func() error { return c.host.Submit(c.viewer, seen, action) })
			})
		}
	}
}

// weigh has the computer in a seat, if there is one, answer the open offer of a draw.
func (cs Computers) weigh(seat game.Seat) {
	accepts := func(ctx context.Context, known game.Knowledge, _ game.Seed, _ bot.Budget) bool {
		return bot.AcceptsDraw(ctx, known)
	}
	for _, c := range cs {
		if seen := c.host.stamp; c.viewer == seat {
			c.cancel()
			c.cancel = think(c.Listener, accepts, func(agreed bool) { _ = c.Answer(seen, agreed) }) // a late answer counts for nothing
		}
	}
}

// Hold stops their thinking, as each change of the game does.
func (cs Computers) Hold() {
	for _, c := range cs {
		c.cancel()
	}
}

// think has a bot work in the background, on a seat's knowledge and a seed that tells nothing of the game's.
func think[T any](l Listener, work func(context.Context, game.Knowledge, game.Seed, bot.Budget) T, then func(T)) (cancel func()) {
	h := l.host
	known, seed := l.Knowledge(), bot.SeedFor(h.file.Seed, h.Played())
	ctx, cancel := context.WithCancel(context.Background())
	var result T
	h.config.Background(func() { result = work(ctx, known, seed, h.config.Thinking) }, func() {
		defer cancel()
		if ctx.Err() == nil {
			then(result)
		}
	})
	return cancel
}

// PlayOut has computers play a game until it ends, has so many actions, or waits for a person.
func PlayOut(file *record.Record, played *match.Match, thinking bot.Budget, most int) (err error) {
	h := New(file, played, Config{Thinking: thinking, Background: func(work, then func()) { work(); then() }})
	for err == nil && !h.Status().Over() && h.isComputer(h.Status().Turn) && h.Played() < most {
		h.Computers.Proceed(func(move func() error) { err = move() })
	}
	return err
}
