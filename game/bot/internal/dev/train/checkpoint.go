package train

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// checkpoint is all that training needs to go on.
type checkpoint struct {
	Seed                                           game.Seed
	Round                                          int // how many are done, of all stages
	Habits, Merits, Conduct, Worth, Policy, Critic *neural.Learner
	Soldiers                                       [2]*neural.Learner
	Elders                                         []neural.Net // the policy as it once was, oldest first
	FirstMerits                                    neural.Net   // which hold until results say otherwise
	Results                                        []result
}

const checkpointFile = "checkpoint.gob"

// outset is the checkpoint before the first round.
func outset(plan Plan) checkpoint {
	chance := plan.Seed.Chance("weights")
	blank := func(layout *neural.Layout) neural.Net { return neural.New(layout, &chance) }
	learner := func(net neural.Net, decay float32) *neural.Learner {
		return neural.NewLearner(slices.Clone(net), decay)
	}
	var w *mind.Weights
	if len(plan.Copied) == 0 {
		w = mind.Learned()
	} else { // this must not read the embedded ones, which a new layout has outgrown
		setups := &habit.Model{Habits: blank(&habit.Layout), Merits: make(neural.Net, habit.MeritRows)}
		w = &mind.Weights{Reader: belief.Reader{Setups: setups, Conduct: blank(&belief.Layout)}, Worth: worth.Untrained(), Policy: blank(&policy.Layout)}
	}
	return checkpoint{
		Seed: plan.Seed, Habits: learner(w.Setups.Habits, 0.05), Merits: learner(w.Setups.Merits, 0), FirstMerits: w.Setups.Merits,
		Conduct: learner(w.Conduct, 0.1), Worth: learner(neural.Net(w.Worth), 0), Policy: learner(w.Policy, 0.02),
		Critic: learner(blank(&criticLayout), 0.3), Soldiers: [2]*neural.Learner{learner(blank(&policy.Layout), 0.2), learner(blank(&policy.Layout), 0.2)},
	}
}

func open(plan Plan) (*studio, error) {
	s := &studio{Plan: plan}
	data, err := os.ReadFile(filepath.Join(plan.Folder, checkpointFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.checkpoint = outset(plan)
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
	s.FirstMerits = s.FirstMerits.Grown(habit.MeritRows)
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
