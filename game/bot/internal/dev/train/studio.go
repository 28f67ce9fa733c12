// Package train makes the weights of classic's computer players, in three stages: people's
// habits from their setups, a first policy from recorded games, and then everything from the
// results of games against itself and a league. docs/opponents.md has the method.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/internal/neural"
)

// Plan says what to learn from, and for how long.
type Plan struct {
	Seed    game.Seed
	Folder  string // for the weights, and the checkpoint from which training resumes
	People  Setups
	Copied  []Recorded     // games whose moves are imitated; with none, it goes on from the embedded weights
	Watched []Recorded     // games in which hidden pieces are guessed
	Guests  []arena.Player // outside programs, who join the league
	Rounds  Rounds
	Games   int // in each round
	Log     io.Writer
}

// Rounds is the length of each stage.
type Rounds struct{ Habits, Imitation, Play int }

// Setups is what habits are learned from, and what the league plays with.
type Setups struct{ Classic, Barrage, Masters corpus.Setups }

// studio is a plan being carried out.
type studio struct {
	Plan
	checkpoint
	weights *mind.Weights // those of the learners, which change in place
	watched []guess
}

// Run trains until the plan is done or the context ends, and keeps what it has learned every few rounds.
func Run(ctx context.Context, plan Plan) error {
	const keepEvery, generation = 50, 1000 // rounds
	s, err := open(plan)
	if err != nil {
		return err
	}
	last := plan.Rounds.Habits + plan.Rounds.Imitation + plan.Rounds.Play
	for s.Round < last && ctx.Err() == nil {
		chance := plan.Seed.Chance(fmt.Sprint("round ", s.Round))
		var report string
		switch played := s.Round - plan.Rounds.Habits - plan.Rounds.Imitation; {
		case s.Round < plan.Rounds.Habits:
			report = s.learnHabits(&chance, float32(s.Round)/float32(plan.Rounds.Habits))
		case played < 0 && len(plan.Copied) > 0:
			report = s.imitate(&chance)
		default:
			if len(s.Elders) <= max(0, played)/generation {
				s.Elders = append(s.Elders, slices.Clone(s.Policy.Net))
			}
			progress := float32(max(0, played)) / float32(max(1, plan.Rounds.Play))
			lesson := s.reinforce(progress)
			if played < 0 { // the critic is not embedded, so the policy waits for a new one to catch up
				lesson.rate, lesson.haste = 0, headlong
			}
			if report, err = s.play(&chance, progress, lesson); err != nil {
				return errors.Join(fmt.Errorf("a guest in round %d: %w", s.Round+1, err), s.keep())
			}
		}
		s.Round++
		_, _ = fmt.Fprintf(plan.Log, "round %d of %d: %s\n", s.Round, last, report)
		if s.Round%keepEvery == 0 {
			if err := s.keep(); err != nil {
				return err
			}
		}
	}
	return errors.Join(s.keep(), ctx.Err())
}

// lessons takes a step for each batch of some cases, in random order, and returns their mean loss.
func lessons[Case any](l *neural.Learner, cases []Case, chance *game.Chance, batch int, rate float32, study func(Case, neural.Slope) float32) (loss float32) {
	game.Shuffle(chance, cases)
	steps := max(1, len(cases)/batch)
	for step := range steps {
		loss += neural.Step(l, cases[step*len(cases)/steps:(step+1)*len(cases)/steps], rate, study)
	}
	return loss / float32(steps)
}

// easing lowers a rate to a twentieth as a stage goes from 0 to 1, so that the noise of its last steps is small.
func easing(rate, progress float32) float32 { return rate * (1 - 0.95*progress) }
