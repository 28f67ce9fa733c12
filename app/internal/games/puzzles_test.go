package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/course"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func TestTheSolverProvesEveryPuzzleAndTheyAreGradedAndVaried(t *testing.T) {
	for _, of := range games.All().Tiles() {
		all := puzzle.BuiltIn(of)
		require.GreaterOrEqual(t, len(all), 30, of.Kind())
		assert.True(t, slices.IsSortedFunc(all, func(a, b puzzle.Puzzle) int { return int(a.Grade - b.Grade) }))
		names, patterns, sorts, grades := map[puzzle.Name]bool{}, map[string]bool{}, map[puzzle.Sort]int{}, map[puzzle.Grade]int{}
		for _, p := range all {
			require.NoError(t, puzzle.Prove(of, p))
			attempt, err := puzzle.Begin(of, p)
			require.NoError(t, err)
			var texts []string
			for _, w := range words.Languages() {
				texts = append(append(texts, attempt.Say(w, attempt.Aim.Ask), attempt.Say(w, attempt.Aim.Hint)), attempt.Clues(w)...)
			}
			pattern := fmt.Sprint(p.Sort, p.What, p.Moves, attempt.Hidden(settings.Vintage), attempt.Clues(words.English))
			attempt.Solve()
			for _, w := range words.Languages() {
				texts = append(texts, attempt.Reason(w, of.NewTable().Describe))
			}
			for _, text := range texts {
				assert.NotEmpty(t, text, p.Name)
				assert.NotContains(t, text, words.Missing, p.Name)
				assert.NotContains(t, text, "<no value>", p.Name)
			}
			names[p.Name], patterns[pattern+attempt.Reason(words.English, of.NewTable().Describe)] = true, true
			sorts[p.Sort]++
			grades[p.Grade]++
		}
		assert.Len(t, names, len(all))
		assert.Len(t, patterns, len(all))
		assert.Len(t, grades, int(puzzle.Hardest))
		assert.GreaterOrEqual(t, len(sorts), 3)
		for sort, count := range sorts {
			assert.LessOrEqual(t, 2*count, len(all), "%s has too many puzzles that ask %q", of.Kind(), sort)
		}
		t.Log(of.Kind(), len(all), sorts)
	}
}

// flagHunt has Blue's piece on a9 move, so the Flag is the other, and Red can take it in two ways.
func flagHunt(pieces string) puzzle.Puzzle {
	return puzzle.Puzzle{Name: "hunt", Sort: puzzle.Win, Moves: 1, Text: uitest.Staged(game.Classic, `actions = ["a9-a8"]`, `turn = "blue"`, pieces)}
}

const hunters = "a9=bMa e10=bFl e9=rSe d10=rSp a7=rMi j1=rFl"

func TestTheSolverRejectsASpoiledPuzzle(t *testing.T) {
	classic := uitest.Edition(game.Classic)
	require.NoError(t, puzzle.Prove(classic, flagHunt(hunters)))

	// The same move still takes the Flag, but with a Bomb on the board the pupil cannot know it.
	require.ErrorContains(t, puzzle.Prove(classic, flagHunt(hunters+" j10=bBo")), "no answer is sure in all 2 arrangements")
	slow := flagHunt(hunters)
	slow.Moves = 2
	require.ErrorContains(t, puzzle.Prove(classic, slow), "fewer than 2 moves")

	for _, of := range games.All() {
		for _, p := range puzzle.BuiltIn(of) {
			if p.Sort == puzzle.Find { // with nothing seen or moved, nothing can be told
				before, after, _ := strings.Cut(p.Text, "actions = ")
				_, after, _ = strings.Cut(after, "\n")
				p.Text = strings.NewReplacer(`turn = "blue"`, `turn = "red"`, `turn = "purple"`, `turn = "orange"`).Replace(before + after)
				assert.ErrorContains(t, puzzle.Prove(of, p), "no answer is sure", p.Name)
			}
		}
	}
}

func TestEveryRightAnswerIsAcceptedAndALuckyOneIsNot(t *testing.T) {
	classic := uitest.Edition(game.Classic)
	for action, want := range map[game.Action]puzzle.Verdict{"e9-e10": puzzle.Right, "d10-e10": puzzle.Right, "a7-a8": puzzle.Wrong} {
		attempt, err := puzzle.Begin(classic, flagHunt(hunters))
		require.NoError(t, err)
		verdict, err := attempt.Play(action)
		require.NoError(t, err)
		assert.Equal(t, want, verdict, action)
		assert.Equal(t, want == puzzle.Right, attempt.Solved())
	}
	attempt, err := puzzle.Begin(classic, flagHunt(hunters+" j10=bBo"))
	require.NoError(t, err)
	verdict, _ := attempt.Play("e9-e10")
	assert.Equal(t, puzzle.Unsure, verdict)
	assert.Equal(t, 1, attempt.Match().Played(), "a move that is not sure is not played, and so gives nothing away")
}

func TestARouteThatTheRulesDoNotListIsAcceptedToo(t *testing.T) {
	attempt, err := puzzle.Begin(uitest.Edition(game.Magajaja), puzzle.Puzzle{Sort: "reach", What: "sea", Moves: 1, Text: `game = "magajaja"
[start]
turn = "1"
tokens = { mountains = 13, sea = 1, forest = 20, oasis = 8 }
eggs = { red = 0, green = 23, blue = 24, yellow = 27 }
hands = [["mosasaurus", "pterodactyl"], []]`})
	require.NoError(t, err)
	const flown = "0 pterodactyl 1"
	require.NotContains(t, attempt.RightMoves(), game.Action(flown))
	verdict, err := attempt.Play(flown)
	require.NoError(t, err)
	assert.Equal(t, puzzle.Right, verdict)
}

func TestTheCoursesHoldEveryLessonOnceAndEachFitsAPeriod(t *testing.T) {
	for _, of := range games.All() {
		var taught []*lesson.Lesson
		for _, path := range course.BuiltIn(of) {
			taught = append(taught, path.Lessons...)
			plan := path.Plan()
			assert.Empty(t, plan.Later, path.Title(words.English))
			assert.Equal(t, course.Period, course.Welcome+plan.Showing()+course.Puzzling+plan.Play+course.Talk)
			assert.NotContains(t, path.Title(words.Dutch), words.Missing)
		}
		assert.ElementsMatch(t, lesson.BuiltIn(of), taught, of.Kind())
	}
}
