package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/game/match"
)

// Study says that a file opens for review, with its Branches and Drawings, and how much it then shows.
type Study string

// The sorts of study. Any other game file has the empty Study.
const (
	OpenStudy   Study = "open"
	SealedStudy Study = "sealed" // of a game that was still being played: only what everybody knows
)

// UnmarshalText reads a sort of study.
func (s *Study) UnmarshalText(text []byte) error {
	return game.ParseWord(s, text, OpenStudy, SealedStudy)
}

// Branch is another way that a study's game might have gone.
type Branch struct {
	After   int           `toml:"after"` // so many of the game's own actions
	Actions []game.Action `toml:"actions"`
}

// Drawing is what is drawn on the table at one moment of a study.
type Drawing struct {
	Branch int   `toml:"branch"` // from 1; 0 for the game itself
	After  int   `toml:"after"`  // so many actions, counted from the start of the game
	Marks  Marks `toml:"marks"`
}

// Marks is arrows and circles on a table's places, as in "e4 > e6, f7".
type Marks string

// Mark is an arrow between two places, or a circle if they are the same.
type Mark struct {
	From, To string
}

// MarksOf writes some marks.
func MarksOf(marks []Mark) Marks {
	written := make([]string, len(marks))
	for i, mark := range marks {
		written[i] = strings.Join(slices.Compact([]string{mark.From, mark.To}), " > ")
	}
	return Marks(strings.Join(written, ", "))
}

var arrows = strings.NewReplacer("->", ">", "→", ">", "-", ">")

// List reads the marks. "e4 > e6 > f6" is two arrows.
func (m Marks) List() (marks []Mark) {
	for _, item := range strings.FieldsFunc(arrows.Replace(strings.ToLower(string(m))), func(r rune) bool { return r == ',' || r == ';' }) {
		places := strings.Split(item, ">")
		for i := range places {
			places[i] = strings.Join(strings.Fields(places[i]), " ")
		}
		if len(places) == 1 && places[0] != "" {
			places = append(places, places[0])
		}
		for i := 1; i < len(places); i++ {
			marks = append(marks, Mark{places[i-1], places[i]})
		}
	}
	return marks
}

// ItemError blames one table of a list, such as "branches", counted from 0, and finds its line.
func (r *Record) ItemError(list string, item int, format string, args ...any) error {
	return r.errorIn(list, item+1, fmt.Sprintf(format, args...))
}

// ReplayBranches referees a study's branches off the match that Replay gave.
func (r *Record) ReplayBranches(played *match.Match) (branches []*match.Match, err error) {
	for i, branch := range r.Branches {
		if branch.After < 0 || branch.After > played.Played() || len(branch.Actions) == 0 {
			return nil, r.ItemError("branches", i, "it needs actions, and must begin after 0 to %d of the game's", played.Played())
		}
		line := played.Fork()
		line.Seek(branch.After)
		for _, action := range branch.Actions {
			if refusal, refused := errors.AsType[*game.Refusal](line.Apply(action)); refused {
				return nil, r.ItemError("branches", i, "%.60q cannot be played (%s): %s", action, refusal.Rule, refusal.Message)
			}
		}
		branches = append(branches, line)
	}
	return branches, nil
}
