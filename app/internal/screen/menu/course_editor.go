package menu

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/app/internal/course"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/game/record"
	"dinotable/widgets"
)

// courseEditor lists a course's lessons in order, and after them those that could be added.
type courseEditor struct {
	screen.Plain
	tutor
	course  course.Course
	path    string // empty until it has been saved
	offered []*lesson.Lesson
	chosen  int
	changed bool
	pager   screen.Pager
}

// editCourse changes the course that is kept at a path, or with none makes a new one like it.
func (t tutor) editCourse(from *course.Course, path string) {
	e := &courseEditor{tutor: t, course: course.Course{Game: from.Game, Lessons: slices.Clone(from.Lessons)}, path: path}
	if e.offered = slices.Concat(t.classroom.ownLessons(t.game), lesson.BuiltIn(t.game)); path != "" {
		e.course.Name = from.Name
	}
	t.Screens.Push(e)
}

func (e *courseEditor) AskToLeave(leave func()) {
	e.Dialogs.Discarding(e.changed, "course.edit.leave", leave)
}

func (e *courseEditor) set(lessons []*lesson.Lesson, chosen int) {
	e.course.Lessons, e.chosen, e.changed = lessons, max(0, min(chosen, len(lessons)-1)), true
}

func (e *courseEditor) swapWith(other int) func() {
	lessons := e.course.Lessons
	return screen.PressIf(other >= 0 && other < len(lessons), func() {
		lessons[e.chosen], lessons[other] = lessons[other], lessons[e.chosen]
		e.set(lessons, other)
	})
}

func (e *courseEditor) save() {
	screen.AskText(e.Shell, e.Say("own.ask_title"), e.course.Name, func(title record.Name) {
		e.course.Name = cmp.Or(title, record.Name(e.Say("course.button")))
		text, err := e.course.Marshal()
		if err == nil && e.path != "" {
			err = e.Store.WriteFile(e.path, text)
		} else if err == nil {
			_, err = e.Store.Add(store.Courses, e.course.Game, e.course.Name, text)
		}
		if err != nil {
			e.Dialogs.TellWhy("ui.export.failed", err)
			return
		}
		e.Screens.Pop()
	})
}

func (e *courseEditor) Draw(f *widgets.Frame) {
	inCourse := e.course.Lessons
	listed := slices.Concat(inCourse, slices.DeleteFunc(slices.Clone(e.offered), func(offered *lesson.Lesson) bool {
		return slices.ContainsFunc(inCourse, func(taught *lesson.Lesson) bool {
			return taught.Name() == offered.Name() && taught.File.Seed == offered.File.Seed
		})
	}))
	shown := e.pager.Open(len(listed), screen.ByShape(f, 32, 16))
	body := e.pager.Draw(f, e.Shell, cmp.Or(string(e.course.Name), e.Say("course.edit.heading")), shown)
	some := len(inCourse) > 0
	drawFooter(f, &body, "", e.Say("course.edit.how"),
		widgets.Button{Name: "earlier", Text: e.Say("own.earlier"), Small: true, Repeats: true, Press: e.swapWith(e.chosen - 1)},
		widgets.Button{Name: "later", Text: e.Say("own.later"), Small: true, Repeats: true, Press: e.swapWith(e.chosen + 1)},
		widgets.Button{Name: "remove", Text: e.Say("course.edit.remove"), Small: true, Press: screen.PressIf(some, func() { e.set(slices.Delete(inCourse, e.chosen, e.chosen+1), e.chosen) })},
		widgets.Button{Name: "save", Icon: "ui-check", Text: e.Say("editor.button.save"), Tone: widgets.Onward, Small: true, Press: screen.PressIf(some, e.save)})
	f.Panel(body)
	cells := screen.Grid(body.Inset(12).Moved(0, -2), shown.Size, screen.ByShape(f, 4, 2), 6)
	for i := shown.From; i < shown.To; i++ {
		f.Button(e.lessonButton(i, listed[i]), cells[i-shown.From])
	}
}

func (e *courseEditor) lessonButton(index int, taught *lesson.Lesson) widgets.Button {
	lessons := e.course.Lessons
	button := widgets.Button{Name: widgets.SpotName(fmt.Sprint("lesson ", index+1)), Icon: "ui-plus", Text: taught.Title(e.Settings.Words), Tone: widgets.Inset, Small: true}
	if index >= len(lessons) {
		button.Press = screen.PressIf(len(lessons) < course.MostLessons, func() { e.set(append(lessons, taught), len(lessons)) })
		return button
	}
	button.Icon, button.Text, button.Tone, button.Press = "", fmt.Sprint(index+1, ". ", button.Text), widgets.Onward, func() { e.chosen = index }
	if index == e.chosen {
		button.Tone = widgets.Chosen
	}
	return button
}
