package lesson

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// MostSteps is as many as the window writes.
const MostSteps = 99

// Draft is a lesson that is being written. It is a value: each change gives a new one. A step may be
// empty, or have a move that no longer fits since an earlier one changed; the others go on without it.
type Draft struct {
	of     Game
	file   record.Record
	whole  *match.Match
	played []int
	broken []bool
}

// NewDraft begins with a file's game, which must replay, and with its steps if it has any.
// Each step is given its view outright, so that it keeps it when it is moved.
func NewDraft(of Game, from *record.Record) Draft {
	file := record.Record{
		Setup: from.Setup, Seed: from.Seed, Actions: from.Actions,
		Title: from.Title, Caption: from.Caption, Icon: from.Icon, Explains: from.Explains, Steps: slices.Clone(from.Steps),
	}
	if len(file.Steps) == 0 {
		file.Steps, file.Caption = []record.Step{{Say: from.Caption}}, ""
	} else {
		file.Seats = from.Seats
	}
	view := record.All
	for i, step := range file.Steps {
		if step.View == "" {
			file.Steps[i].View = view
		}
		view = file.Steps[i].View
	}
	return Draft{of: of, file: file}.WithSteps(file.Steps)
}

// WithSteps has other steps, and at least one.
func (d Draft) WithSteps(steps []record.Step) Draft {
	if d.file.Steps = steps; len(steps) == 0 {
		d.file.Steps = []record.Step{{View: record.All}}
	}
	d.whole, _ = d.file.Replay() // as NewDraft asks
	d.played, d.broken = nil, nil
	for _, step := range d.file.Steps {
		before := d.whole.Played()
		broken := !Blank(step) && referee(d.of, d.whole, step) != nil
		if broken {
			d.whole.Seek(before)
		}
		d.played, d.broken = append(d.played, before), append(d.broken, broken)
	}
	return d
}

// WithTitle has another title.
func (d Draft) WithTitle(title record.Name) Draft {
	d.file.Title = title
	return d
}

// WithStart begins from a staged position. The seed stays, and with it the rolls and the place in a course.
func (d Draft) WithStart(staged *record.Record) Draft {
	d.file.Setup, d.file.Actions, d.file.Seats = staged.Setup, nil, nil
	steps := d.Steps()
	for i := range steps { // the position may have fewer seats
		if _, err := seating.Viewer(string(steps[i].View), staged.Setup, record.Public, record.All); err != nil {
			steps[i].View = record.All
		}
	}
	return d.WithSteps(steps)
}

// Steps is a copy of the steps, for WithSteps.
func (d Draft) Steps() []record.Step { return slices.Clone(d.file.Steps) }

// Blank reports whether nothing has been put into a step.
func Blank(step record.Step) bool { return step == record.Step{View: step.View} }

// Broken reports whether a step cannot do what it promises.
func (d Draft) Broken(step int) bool { return d.broken[step] }

// Before is the game as a step finds it.
func (d Draft) Before(step int) *match.Match {
	played := d.whole.Fork()
	played.Seek(d.played[step])
	return played.Fork()
}

// Battle reports whether a step's move has a winner to ask about.
func (d Draft) Battle(step int) bool {
	asking := d.file.Steps[step]
	asking.Ask, asking.Answer, asking.Wrong, asking.AlsoWrong = true, "", "", ""
	return referee(d.of, d.Before(step), asking) == nil
}

// Viewer is the seat through whose eyes a step is shown.
func (d Draft) Viewer(step int) game.Seat {
	viewer, _ := seating.Viewer(string(d.file.Steps[step].View), d.file.Setup, record.Public, record.All) // each has been checked
	return viewer
}

// File is the lesson's file, without the blank steps.
func (d Draft) File() *record.Record {
	file := d.file
	file.Steps = slices.DeleteFunc(d.Steps(), Blank)
	return &file
}
