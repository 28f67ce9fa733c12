package study

import (
	"maps"
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// NewStudy opens a review as it was kept, with the branches that lesson.Branches has refereed.
func NewStudy(shell *screen.Shell, of table.Game, ways Ways, kept store.Loaded, branches []*match.Match) *Review {
	r := newReview(shell, of, ways, kept)
	if kept.File.Study == record.SealedStudy {
		r.sealed, r.viewer, branches = true, game.Nobody, nil
	}
	for i, branch := range branches {
		r.lines = append(r.lines, newLine(kept.File, branch.Fork(), kept.File.Branches[i].After))
	}
	for _, drawing := range kept.File.Drawings {
		if drawing.Branch < len(r.lines) {
			marks := r.lines[drawing.Branch].marks
			marks[drawing.After] = append(marks[drawing.After], drawing.Marks.List()...)
		}
	}
	r.kept = r.asStudy().Marshal()
	return r
}

// asStudy is the game with its branches and marks. It is made to be passed on, so the names of those who played here stay behind.
func (r *Review) asStudy() *record.Record {
	actions := r.lines[0].Actions()
	file := &record.Record{
		Setup: r.file.Setup, Seed: r.file.Seed, Seats: slices.Clone(r.file.Seats), Title: r.file.Title, Caption: r.file.Caption, Actions: actions, Study: record.OpenStudy,
	}
	if !r.file.Foreign && r.file.Study == "" {
		for i := range file.Seats {
			file.Seats[i].Name = ""
		}
	}
	if r.sealed {
		file.Study = record.SealedStudy
	}
	for i, line := range r.lines {
		if own := line.Actions(); i > 0 {
			shared := 0
			for shared < min(len(actions), len(own)-1) && own[shared] == actions[shared] {
				shared++
			}
			file.Branches = append(file.Branches, record.Branch{After: shared, Actions: own[shared:]})
		}
		for _, played := range slices.Sorted(maps.Keys(line.marks)) {
			if marks := record.MarksOf(line.marks[played]); marks != "" {
				file.Drawings = append(file.Drawings, record.Drawing{Branch: i, After: played, Marks: marks})
			}
		}
	}
	return file
}

func (r *Review) keep(then func()) {
	file := r.asStudy()
	text := file.Marshal()
	r.ways.Keep(file, func() {
		r.kept = text
		then()
	})
}

// AskToLeave asks before branches or arrows are thrown away, and offers to keep them.
func (r *Review) AskToLeave(leave func()) {
	var others []widgets.Button
	if r.ways.Keep != nil {
		others = append(others, widgets.Button{Name: "keep study", Icon: "ui-shelf", Text: r.Say("own.keep_study"), Tone: widgets.Inset, Small: true, Press: func() { r.keep(leave) }})
	}
	r.Dialogs.DiscardingOr(others, !slices.Equal(r.kept, r.asStudy().Marshal()), "common.leave.study", leave)
}
