package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Puzzled is a game with puzzles to print.
type Puzzled interface {
	Game
	puzzle.Game
	NewTable() table.Table
}

// UsualPuzzles fills both sides of a sheet of paper.
const UsualPuzzles = 4

// Puzzles prints so many of a game's puzzles, chosen by a seed, two to a page; and their answers on a sheet apart.
func Puzzles(g Puzzled, count int, seed game.Seed, o Options) (sheet, key []byte, err error) {
	all := puzzle.BuiltIn(g)
	if count < 1 || count > len(all) {
		return nil, nil, fmt.Errorf("%d is not from 1 to %d, the number of puzzles for %s", count, len(all), g.Kind())
	}
	var attempts []*puzzle.Attempt
	for _, chosen := range puzzle.Choose(all, count, seed) {
		attempt, err := puzzle.Begin(g, chosen)
		if err != nil {
			return nil, nil, err
		}
		attempts = append(attempts, attempt)
	}
	// The footnote ties a key to its sheet, and is how to print the same again.
	footnote := o.Say("puzzle.sheet.set", words.Text("Seed", strconv.FormatUint(uint64(seed), 16)), words.Number("Puzzles", count))
	if sheet, err = printPuzzles(g, attempts, footnote, o); err != nil {
		return nil, nil, err
	}
	key, err = printAnswers(g, attempts, footnote, o)
	return sheet, key, err
}

func printPuzzles(g Puzzled, attempts []*puzzle.Attempt, footnote string, o Options) ([]byte, error) {
	const perPage = 2
	p := begin(g, o, "puzzle.heading", o.Say("puzzle.sheet.title"), footnote)
	p.nameLine()
	for i, a := range attempts {
		if i > 0 && i%perPage == 0 {
			p.turnTo("puzzle.heading", o.Say("puzzle.sheet.title"), footnote)
		}
		at := p.Free.Cells(1, perPage, 10)[i%perPage]
		heading := at.CutTop(20)
		p.puzzleNumber(i+1, a.Grade, &heading)
		p.Write(a.Say(o.Language, a.Aim.Ask), Style{Size: 12.5, Bold: true}, heading)
		at.CutTop(4)
		subject := subjectOf(g, a.File, a.Match(), a.Pupil, o)
		subject.Forgetful = a.Aim.Memory
		p.clues(a, g.DrawPuzzle(p, subject, at))
	}
	return p.finish()
}

func (p *Page) puzzleNumber(number int, grade puzzle.Grade, line *rect) {
	p.Badge(strconv.Itoa(number), true, line.CutLeft(line.H))
	line.CutLeft(6)
	for range grade {
		p.Picture("ui-star", line.CutRight(15))
	}
}

// clues fills an area with what the pupil knows, and lines for her answer.
func (p *Page) clues(a *puzzle.Attempt, at rect) {
	const spacing = 21
	text, s := a.SayHidden(p.Language), Style{Size: min(11, max(9, at.H/9))}
	if clues := a.Clues(p.Language); len(clues) > 0 {
		text = puzzle.Sentences(slices.Concat([]string{p.Say("puzzle.sheet.before")}, clues, []string{text})...)
	}
	if !a.Aim.Memory && a.SayHidden(p.Language) != "" {
		text = puzzle.Sentences(a.Say(p.Language, "puzzle.sheet.side"), text)
	}
	p.Write(text, s, at.CutTop(min(p.height(text, s, at.W), at.H-spacing)))
	at.CutTop(min(12, at.H-spacing))
	p.blank(p.Say("puzzle.sheet.answer"), at.CutTop(spacing))
	for label := p.Say("puzzle.sheet.why"); at.H >= spacing; label = "" {
		if p.blank(label, at.CutTop(spacing)); at.H > 4*spacing {
			at.H = 4 * spacing
		}
	}
}

func printAnswers(g Puzzled, attempts []*puzzle.Attempt, footnote string, o Options) ([]byte, error) {
	const height = 96
	p, describe := begin(g, o, "sheet.worksheet.key", o.Say("puzzle.sheet.title"), footnote), g.NewTable().Describe
	for i, a := range attempts {
		if p.Free.H < height {
			p.turnTo("sheet.worksheet.key", o.Say("puzzle.sheet.title"), footnote)
		}
		at := p.Take(height)
		p.Panel(at)
		at = at.Inset(7)
		heading := at.CutTop(17)
		p.puzzleNumber(i+1, a.Grade, &heading)
		var answers []string
		for _, place := range a.Places() {
			answers = append(answers, puzzle.Short(place))
		}
		if a.Sort != puzzle.Find {
			answers = nil
			for _, move := range a.RightMoves() {
				answers = append(answers, describe(o.Language, move))
			}
		}
		p.Write(o.Say("puzzle.sheet.answer")+" "+o.Or(answers), Style{Size: 12, Bold: true}, heading)
		p.Write(o.Say("puzzle.sheet.hint", words.Text("Hint", a.Say(o.Language, a.Aim.Hint))), Style{Size: 9}, at.CutBottom(22))
		a.Solve()
		p.Write(puzzle.Sentences(a.Reason(o.Language, describe), exampleLine(a, describe, o)), Style{Size: 10}, at)
	}
	return p.finish()
}

// exampleLine gives one way that a puzzle of several moves may go.
func exampleLine(a *puzzle.Attempt, describe func(words.Language, game.Action) string, o Options) string {
	if a.Moves < 2 {
		return ""
	}
	played, _ := a.Match().Actions()
	var moves []string
	for _, action := range played[len(a.File.Actions):] {
		moves = append(moves, describe(o.Language, action))
	}
	return o.Say("puzzle.sheet.example", words.Text("Moves", o.And(moves)))
}
