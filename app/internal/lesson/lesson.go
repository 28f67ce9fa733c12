// Package lesson owns lessons: game files with steps, which the real referee
// has checked. Some come with the program, and a teacher can write her own.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/seating"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Lesson is a game file whose steps all work. It never changes, and its steps count from 0.
type Lesson struct {
	File *record.Record

	whole   *match.Match
	played  []int // before each step, and after the last
	viewers []game.Seat
	builtIn string // its table in the catalogues: the game and the file's name; empty for a teacher's own
}

// New referees every step of a file. A faulty step's error gives its number and line.
func New(of Game, file *record.Record) (*Lesson, error) {
	if len(file.Steps) == 0 {
		return nil, file.Fault("a lesson needs at least one [[steps]] table")
	}
	whole, err := file.Replay()
	if refused, ok := errors.AsType[*record.Refused](err); ok {
		return nil, file.Fault(refused.Error())
	}
	if err != nil {
		return nil, err
	}
	l := &Lesson{File: file, whole: whole, played: []int{whole.Played()}}
	viewer := game.Referee
	for i, step := range file.Steps {
		if step.View != "" {
			if viewer, err = seating.Viewer(string(step.View), file.Setup, record.Public, record.All); err != nil {
				return nil, file.StepError(i, "view: %v", err)
			}
		}
		if err := cmp.Or(checkMarks(of, file, whole, step.Marks), referee(of, whole, step)); err != nil {
			return nil, file.StepError(i, "%v", err)
		}
		l.played, l.viewers = append(l.played, whole.Played()), append(l.viewers, viewer)
	}
	return l, nil
}

// referee plays a step, and says how it fails to do what it promises.
func referee(of Game, m *match.Match, step record.Step) error {
	given := slices.DeleteFunc([]game.Action{step.Play, step.Try, step.Find, step.Refused}, func(a game.Action) bool { return a == "" })
	switch {
	case len(given) > 1:
		return errors.New("it may have only one of play, try, find and refused")
	case len(given) == 0 && step.Say == "":
		return errors.New("it needs something to say or do: say, play, try or refused")
	}
	if err := checkQuestion(step); err != nil {
		return err
	}
	fought := false
	if len(given) == 1 {
		refusal, refused := errors.AsType[*game.Refusal](m.Apply(step.Action()))
		switch {
		case refused && (step.Refused == "" || refusal.Rule == game.RuleNotation): // a slip of the pen teaches no rule
			return fmt.Errorf("%.60q cannot be played (%s): %s", given[0], refusal.Rule, refusal.Message)
		case !refused && step.Refused != "":
			return fmt.Errorf("%.60q should be refused, but the rules allow it", given[0])
		}
		fought = !refused && slices.ContainsFunc(m.Events(game.Referee), of.IsBattle)
	}
	if step.Ask && !fought {
		return errors.New(`ask = true needs a battle for its "Who wins?", and this step has none`)
	}
	return nil
}

func checkQuestion(step record.Step) error {
	switch choices := Choices(step); {
	case len(choices) == 0:
		return nil
	case step.Say == "" || step.Answer == "" || len(choices) == 1:
		return errors.New("a question needs say, answer and wrong")
	case len(slices.Compact(slices.Clone(choices))) < len(choices):
		return errors.New("two of its answers are the same")
	}
	return nil
}

// Choices lists a question's answers by the alphabet, so that their order gives nothing away.
func Choices(step record.Step) []record.Name {
	choices := slices.DeleteFunc([]record.Name{step.Answer, step.Wrong, step.AlsoWrong}, func(answer record.Name) bool { return answer == "" })
	slices.SortFunc(choices, func(a, b record.Name) int { return cmp.Compare(strings.ToLower(string(a)), strings.ToLower(string(b))) })
	return choices
}

// Match returns a fresh match that has played all the lesson's actions.
func (l *Lesson) Match() *match.Match { return l.whole.Fork() }

// Played counts the actions played when a step begins, or for len(Steps) when the lesson ends.
func (l *Lesson) Played(step int) int { return l.played[step] }

// Viewer is the seat through whose eyes a step is shown. The last step's view outlasts it.
func (l *Lesson) Viewer(step int) game.Seat { return l.viewers[min(step, len(l.viewers)-1)] }

// Icon is the picture that stands for the lesson in a list.
func (l *Lesson) Icon() assets.Picture {
	if icon := assets.Picture(l.File.Icon); slices.Contains(assets.Pictures(), icon) {
		return icon
	}
	return "ui-rules"
}
