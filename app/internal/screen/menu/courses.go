package menu

import (
	"slices"

	"dinotable/app/internal/course"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// tutor offers one game's courses and puzzles, and remembers how far the learner has got.
type tutor struct {
	*Lobby
	game edition.Edition
}

// withLearner asks who is learning, the first time in a run that there is anybody to choose.
func (t tutor) withLearner(then func()) {
	if t.learner == t.guest || slices.Contains(t.household.Members(), t.learner) || len(t.household.Members()) == 0 {
		then()
		return
	}
	t.chooseLearner(then)
}

func (t tutor) chooseLearner(then func()) {
	t.people().ChoosePlayer(t.learning().Face, func(member *family.Player) {
		if t.learner = member; member == nil {
			t.learner = t.guest
		}
		then()
	})
}

// learning is the guest, whose progress lasts for the run, unless a member has been chosen.
func (l *Lobby) learning() *family.Player {
	if slices.Contains(l.household.Members(), l.learner) {
		return l.learner
	}
	return l.guest
}

func (l *Lobby) noteProgress(kind game.Kind, note func(*family.Progress)) {
	if learner := l.learning(); learner == l.guest {
		note(learner.Playing(kind))
	} else {
		l.household.Change(learner, func(p *family.Player) { note(p.Playing(kind)) })
	}
}

func (l *Lobby) noteLesson(kind game.Kind, taught *lesson.Lesson) {
	if !slices.Contains(l.learning().In(kind).Lessons, taught.Name()) {
		l.noteProgress(kind, func(p *family.Progress) { p.Learn(taught.Name()) })
	}
}

func (t tutor) progress() family.Progress { return t.learning().In(t.game.Kind()) }

func (t tutor) learnerButton() widgets.Button {
	button := widgets.Button{Name: "learner", Icon: seating.Guest, Says: t.Say("family.choose"), Press: func() { t.chooseLearner(func() {}) }}
	if learner := t.learning(); learner != t.guest {
		button.Icon = seating.Animal(learner.Face)
	}
	return button
}

// showNextCourse opens the first built-in course that the learner has yet to finish, or else the shelf of them all.
func (t tutor) showNextCourse() {
	t.withLearner(func() {
		for _, taught := range course.BuiltIn(t.game) {
			if taught.Next(t.progress().Lessons) < len(taught.Lessons) {
				t.Screens.Push(&coursePath{tutor: t, course: taught, leadsToShelf: true})
				return
			}
		}
		t.showCourses()
	})
}

func (t tutor) showCourses() {
	var builtIn []func() item
	w := t.Settings.Words
	for _, taught := range course.BuiltIn(t.game) {
		builtIn = append(builtIn, func() item {
			listed := t.courseItem(w, taught)
			listed.edit = func() { t.editCourse(taught, "") }
			return listed
		})
	}
	kept := drawer{t.Shell, store.Courses, t.game, t.ownCourseItem}
	t.Screens.Push(kept.shelf("course.heading", "course.heading", func() { t.editCourse(&course.Course{Game: t.game.Kind()}, "") }, builtIn...))
}

func (t tutor) courseItem(w words.Language, taught *course.Course) item {
	return item{
		title: taught.Title(w), detail: w.Say("course.lessons", words.Count(len(taught.Lessons))), picture: guide.Picture(taught.Lessons[0].Icon()),
		useText: w.Say("own.open"), use: func() { t.Screens.Push(&coursePath{tutor: t, course: taught}) },
	}
}

func (t tutor) ownCourseItem(w words.Language, path string) (item, game.Kind, error) {
	taught, err := course.Read(path, func(kind game.Kind) (lesson.Game, error) { return t.editions.Of(kind) })
	if err != nil {
		return item{}, "", err
	}
	if taught.Game == t.game.Kind() && slices.ContainsFunc(taught.Lessons, (*lesson.Lesson).Own) {
		taught.Refresh(t.classroom.ownLessons(t.game))
	}
	listed := t.courseItem(w, taught)
	listed.edit, listed.contents = func() { t.editCourse(taught, path) }, taught.Marshal
	return listed, taught.Game, nil
}
