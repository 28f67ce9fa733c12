package menu

import (
	"fmt"
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/study"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// puzzleList has a panel of puzzles for each grade.
type puzzleList struct {
	screen.Plain
	tutor
	puzzles []puzzle.Puzzle
}

func (t tutor) showPuzzles() {
	t.withLearner(func() { t.Screens.Push(&puzzleList{tutor: t, puzzles: puzzle.BuiltIn(t.game)}) })
}

func (l *puzzleList) solved(p puzzle.Puzzle) bool {
	return slices.Contains(l.progress().Puzzles, p.Name)
}

// pose shows a puzzle by Push or Replace.
func (l *puzzleList) pose(index int, show func(screen.Screen)) {
	attempt, err := puzzle.Begin(l.game, l.puzzles[index])
	if err != nil {
		l.Dialogs.TellWhy("ui.open.failed", err)
		return
	}
	show(study.NewPuzzle(l.Shell, l.game, study.PuzzleWays{
		Ways: l.classroom.ways(l.game), Number: index + 1,
		Solved: func() { l.noteProgress(l.game.Kind(), func(p *family.Progress) { p.Solve(attempt.Name) }) },
		Next:   screen.PressIf(index+1 < len(l.puzzles), func() { l.pose(index+1, l.Screens.Replace) }),
	}, attempt))
}

func (l *puzzleList) Draw(f *widgets.Frame) {
	body := l.DrawPage(f, l.Say("puzzle.heading"), l.learnerButton())
	f.Guide = l.Settings.Hand
	next := slices.IndexFunc(l.puzzles, func(p puzzle.Puzzle) bool { return !l.solved(p) })
	for row, at := range body.Cells(1, int(puzzle.Hardest), 10) {
		grade := puzzle.Grade(row + 1)
		f.Panel(at)
		inner := at.Inset(12).Moved(0, -2)
		l.drawGrade(f, grade, &inner)
		var listed []int
		for index, p := range l.puzzles {
			if p.Grade == grade {
				listed = append(listed, index)
			}
		}
		for i, cell := range screen.Grid(inner, len(listed), screen.ByShape(f, 6, 4), 8) {
			index := listed[i]
			button := widgets.Button{
				Name: widgets.SpotName(fmt.Sprint("puzzle ", index+1)), Text: fmt.Sprint(index + 1), Says: l.Say("puzzle.number", words.Number("Number", index+1)),
				Tone: widgets.Inset, Press: func() { l.pose(index, l.Screens.Push) },
			}
			if l.solved(l.puzzles[index]) {
				button.Tone = widgets.Chosen
			} else if index == next {
				button.Icon, button.Tone, button.Wanted = "ui-play", widgets.Onward, true
			}
			f.Button(button, cell)
		}
	}
}

func (l *puzzleList) drawGrade(f *widgets.Frame, grade puzzle.Grade, panel *widgets.Rect) {
	var parts []widgets.Rect
	if f.Upright() {
		parts = panel.CutTop(44).Cells(2, 1, 0)
		panel.CutTop(4)
	} else {
		parts = panel.CutLeft(200).Centre().Around(190, 110).Cells(1, 2, 0)
	}
	for _, star := range parts[0].Row(int(grade), min(56, parts[0].H), 2) {
		f.Put(guide.Picture("ui-star"), star.Fit(1, 1))
	}
	f.Text(l.Say(words.Key("puzzle.grade."+fmt.Sprint(grade))), 30, parts[1])
}
