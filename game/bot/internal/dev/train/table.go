package train

import (
	"runtime"
	"sync"
	"sync/atomic"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// episode is all that one game teaches.
type episode struct {
	moments []*moment
	guesses []guess
	seats   [2]member
	result  result
	drawn   bool
	fault   error // of an outside program
}

// table is one core's place to play at.
type table struct {
	minds    [2]mind.Mind
	critic   neural.Net
	soldiers [2]neural.Net
	armies   [2][]placed

	rules     classic.Rules
	seats     [2]member
	events    []game.Event // which no rule of training hides from either side
	flagFound [2]float32   // the odds that each side gives the true Flag
}

// chooser picks one of a mind's options, and says what that teaches. It returns none to end the game there.
type chooser func(m *mind.Mind, view *classic.View, now *moment) int

const none = -1

// atTables plays some games on all cores. Each has a stream of chance of its own, so the cores make no difference.
func (s *studio) atTables(chance *game.Chance, play func(*table, *game.Chance) episode) []episode {
	var (
		episodes = make([]episode, s.Games)
		chances  = make([]game.Chance, s.Games)
		next     atomic.Int64
		playing  sync.WaitGroup
	)
	for i := range chances {
		chances[i] = fork(chance)
	}
	for range runtime.GOMAXPROCS(0) {
		playing.Go(func() {
			t := &table{critic: s.Critic.Net, soldiers: [2]neural.Net{s.Soldiers[ready].Net, s.Soldiers[spent].Net}}
			t.minds[0].Weights, t.minds[1].Weights = s.weights, s.weights
			for i := next.Add(1) - 1; i < int64(s.Games); i = next.Add(1) - 1 {
				episodes[i] = play(t, &chances[i])
			}
		})
	}
	playing.Wait()
	return episodes
}

// run plays from a state until the game or the chooser ends it.
func (t *table) run(state game.State, chance *game.Chance, choose chooser) (e episode, _ game.Status) {
	start := viewOf(state, game.Referee)
	t.rules, t.flagFound, t.events = start.Rules, [2]float32{}, t.events[:0]
	histories := newHistories(&start)
	for others := (appraisal{}); !state.Status().Over(); {
		side := state.Status().Turn
		view, truth, m := viewOf(state, side), viewOf(state, game.Referee), &t.minds[side]
		m.Look(histories[side], &view)
		if chance.Below(guessEvery) == 0 {
			e.guesses = appendGuesses(e.guesses, m.Picture, &truth.Board, chance)
		}
		now := t.assess(&truth.Board, m, others)
		chosen := choose(m, &view, now)
		if e.moments = append(e.moments, now); chosen == none {
			break
		}
		others = appraise(m.Sheet.Soldiers(chosen), t.soldiers[spent])
		next, events := advance(state, view.Moves[chosen].Action(), histories)
		state, t.events = next, append(t.events, events...)
	}
	return e, state.Status()
}

func viewOf(state game.State, seat game.Seat) classic.View {
	view, _ := state.View(seat).(classic.View)
	return view
}

func newHistories(start *classic.View) [2]*belief.History {
	return [2]*belief.History{belief.Recall(start, nil, nil), belief.Recall(start, nil, nil)}
}

// advance plays an action that is known to be legal.
func advance(state game.State, action game.Action, histories [2]*belief.History) (game.State, []game.Event) {
	next, events, err := state.Apply(action)
	if err != nil {
		panic(err)
	}
	for _, event := range events {
		for side, history := range histories {
			history.Observe(event.SeenBy(game.Seat(side)))
		}
	}
	return next, events
}
