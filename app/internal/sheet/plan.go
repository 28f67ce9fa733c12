package sheet

import (
	"cmp"
	"fmt"
	"strconv"

	"dinotable/app/internal/course"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/assets"
)

// Plan prints, on one page, how to teach a course in 45 minutes.
func Plan(g Game, taught *course.Course, o Options) ([]byte, error) {
	p, plan := begin(g, o, "course.plan.sort", taught.Title(o.Language), ""), taught.Plan()
	p.Paragraph(o.Say("course.plan.need"), 11)
	var clock course.Minutes
	part := func(takes course.Minutes, height float32, icon assets.Picture, title, how words.Key) (room rect) {
		at := p.Take(height)
		p.Panel(at)
		at = at.Inset(6)
		side := at.CutLeft(62)
		p.Badge(fmt.Sprintf("%d–%d", clock, clock+takes), true, side.CutTop(17))
		p.Picture(icon, side.CutTop(min(side.H, 40)).Inset(2))
		at.CutLeft(10)
		p.Write(o.Say(title), Style{Size: 13, Bold: true}, at.CutTop(17))
		p.Write(o.Say(how), Style{Size: 10}, at.CutTop(27))
		clock += takes
		return at
	}
	const short, gap, tallestRow = 56, 8, 44
	part(course.Welcome, short, "ui-family", "course.plan.welcome", "course.plan.welcome_how")
	if len(plan.Later) > 0 {
		var titles []string
		for _, later := range plan.Later {
			titles = append(titles, later.Title(o.Language))
		}
		p.Write(o.Say("course.plan.later", words.Text("Lessons", o.And(titles))), Style{Size: 9.5}, p.Free.CutBottom(38))
	}
	height := min(p.Free.H-3*(short+gap)-gap, short+tallestRow*float32(len(plan.Shown)))
	for i, at := range part(plan.Showing(), height, "ui-screen", "course.plan.show", "course.plan.show_how").Cells(1, len(plan.Shown), 0) {
		p.plannedLesson(i+1, plan.Shown[i], at)
	}
	part(course.Puzzling, short, "fx-question", "course.plan.puzzles", "course.plan.puzzles_how")
	part(plan.Play, short, "ui-play", "course.plan.play", "course.plan.play_how")
	part(course.Talk, short, "ui-speaker", "course.plan.talk", "course.plan.talk_how")
	return p.finish()
}

// plannedLesson leaves the rest of its line for the teacher's notes.
func (p *Page) plannedLesson(number int, taught *lesson.Lesson, at rect) {
	p.Line(Faint, 0.5, at.At(0, 0), at.At(1, 0))
	p.Write(strconv.Itoa(number), Style{Size: 10, Bold: true}, at.CutLeft(17))
	p.Picture(taught.Icon(), at.CutLeft(at.H).Inset(2))
	at.CutLeft(6)
	p.Write(p.Say("course.plan.minutes", words.Number("Minutes", int(course.Takes(taught)))), Style{Size: 10}, at.CutRight(40))
	p.Write(cmp.Or(taught.Title(p.Language), p.Say("study.lesson.untitled")), Style{Size: min(11, at.H*0.7), Bold: true}, at)
}
