// Package train makes the weights of classic's computer players, in three stages: people's
// habits from their setups, a first policy from recorded games, and then everything from the
// results of games against itself and a league. docs/opponents.md has the method.
package train

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/bot/internal/dev/corpus"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// Plan says what to learn from, and for how long.
type Plan struct {
	Seed    game.Seed
	Folder  string // for the weights, and the checkpoint from which training resumes
	People  Setups
	Copied  []Recorded     // games whose moves are imitated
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

// checkpoint is all that training needs to go on.
type checkpoint struct {
	Seed                                           game.Seed
	Round                                          int // how many are done, of all stages
	Habits, Merits, Conduct, Worth, Policy, Critic *neural.Learner
	Soldiers                                       [2]*neural.Learner
	Elders                                         []neural.Net // the policy as it once was, oldest first
	Results                                        []result
}

const checkpointFile = "checkpoint.gob"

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
		switch round := s.Round; {
		case round < plan.Rounds.Habits:
			report = s.learnHabits(&chance, float32(round)/float32(plan.Rounds.Habits))
		case round < plan.Rounds.Habits+plan.Rounds.Imitation:
			report = s.imitate(&chance)
		default:
			if len(s.Elders) <= (round-plan.Rounds.Habits-plan.Rounds.Imitation)/generation {
				s.Elders = append(s.Elders, slices.Clone(s.Policy.Net))
			}
			if report, err = s.play(&chance, 1-float32(last-round)/float32(plan.Rounds.Play)); err != nil {
				return errors.Join(fmt.Errorf("a guest in round %d: %w", round+1, err), s.keep())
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

func open(plan Plan) (*studio, error) {
	s := &studio{Plan: plan}
	data, err := os.ReadFile(filepath.Join(plan.Folder, checkpointFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		chance := plan.Seed.Chance("weights")
		net := func(layout *neural.Layout, decay float32) *neural.Learner {
			return neural.NewLearner(neural.New(layout, &chance), decay)
		}
		s.checkpoint = checkpoint{
			Seed: plan.Seed, Habits: net(&habit.Layout, 0.05), Conduct: net(&belief.Layout, 0.1), Policy: net(&policy.Layout, 0.02), Critic: net(&criticLayout, 0.3),
			Soldiers: [2]*neural.Learner{net(&policy.Layout, 0.2), net(&policy.Layout, 0.2)},
			Merits:   neural.NewLearner(make(neural.Net, habit.MeritRows), 0), Worth: neural.NewLearner(neural.Net(worth.Untrained()), 0),
		}
	case err != nil:
		return nil, err
	default:
		if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&s.checkpoint); err != nil {
			return nil, fmt.Errorf("%s in %s is not a checkpoint: %w", checkpointFile, plan.Folder, err)
		}
	}
	if s.checkpoint.Seed != plan.Seed {
		return nil, fmt.Errorf("%s was begun with the seed %v", plan.Folder, s.checkpoint.Seed)
	}
	s.Habits.Fit(habit.Layout.Rows())
	s.Conduct.Fit(belief.Layout.Rows())
	for _, l := range []*neural.Learner{s.Policy, s.Soldiers[ready], s.Soldiers[spent]} {
		l.Fit(policy.Layout.Rows())
	}
	for i := range s.Elders {
		s.Elders[i] = s.Elders[i].Grown(policy.Layout.Rows())
	}
	s.Critic.Fit(criticLayout.Rows())
	s.weights = &mind.Weights{
		Reader: belief.Reader{Setups: &habit.Model{Habits: s.Habits.Net, Merits: s.Merits.Net}, Conduct: s.Conduct.Net},
		Worth:  worth.Scale(s.Worth.Net), Policy: s.Policy.Net,
	}
	return s, nil
}

// keep writes each file under another name first, so that an interruption spoils none.
func (s *studio) keep() error {
	var state bytes.Buffer
	err := errors.Join(gob.NewEncoder(&state).Encode(s.checkpoint), os.MkdirAll(s.Folder, 0o750))
	for name, data := range map[string][]byte{
		checkpointFile: state.Bytes(), habit.HabitsFile: s.Habits.Bytes(), habit.MeritsFile: s.Merits.Bytes(),
		mind.ConductFile: s.Conduct.Bytes(), mind.WorthFile: s.Worth.Bytes(), mind.PolicyFile: s.Policy.Bytes(),
	} {
		if path := filepath.Join(s.Folder, name); err == nil {
			if err = os.WriteFile(path+".new", data, 0o600); err == nil {
				err = os.Rename(path+".new", path)
			}
		}
	}
	return err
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
