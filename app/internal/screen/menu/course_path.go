package menu

import (
	"fmt"
	"slices"

	"dinotable/app/internal/course"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/theme"
	"dinotable/widgets"
)

// coursePath is a course as a trail of lessons. None is locked, since a class may begin anywhere.
type coursePath struct {
	tutor
	course       *course.Course
	leadsToShelf bool // it was not opened from there
}

func (c *coursePath) next() int { return c.course.Next(c.progress().Lessons) }

func (c *coursePath) caption() string {
	if next := c.next(); next < len(c.course.Lessons) {
		return c.course.Lessons[next].Title(c.Settings.Words)
	}
	return c.Say("course.finished")
}

func (c *coursePath) Enter() { c.Announcer.Say(c.caption()) }

func (c *coursePath) Leave() { c.Announcer.Hush() }

func (c *coursePath) open(index int) {
	c.Screens.Push(c.classroom.newLesson(c.Shell, c.game, c.course.Lessons[index:]))
}

func (c *coursePath) Draw(f *widgets.Frame) {
	body := f.Bounds.Inset(12)
	body = body.Centre().Around(min(body.W, 1180), body.H)
	foot := body.CutBottom(screen.ByShape[float32](f, 100, 200))
	body.CutTop(screen.ByShape[float32](f, 80, 130))
	way := layOutTrail(body, len(c.course.Lessons), screen.ByShape(f, max(5, min(7, (len(c.course.Lessons)+1)/2)), 3))
	f.Scenery(c.game.Box().Map, way.look(), widgets.Rect{W: f.Bounds.W, H: f.Bounds.H})
	f.Guide = c.Settings.Hand
	for index, at := range way {
		c.drawLesson(f, index, at)
	}
	c.drawFoot(f, foot)
	title := f.Bar([]widgets.Button{screen.BackButton(c.Settings.Words, c.Screens.Pop)}, []widgets.Button{c.learnerButton()})
	f.Put(widgets.Label{Text: c.course.Title(c.Settings.Words), Size: screen.ByShape[float32](f, 44, 34), Colour: theme.White, Edged: true}, title)
}

func (c *coursePath) drawLesson(f *widgets.Frame, index int, at widgets.Rect) {
	taught, name := c.course.Lessons[index], widgets.SpotName(fmt.Sprint("lesson ", index+1))
	f.Add(widgets.Spot{Name: name, Says: taught.Title(c.Settings.Words), Area: at, Press: func() { c.open(index) }})
	if at = f.Lifted(name, at); index == c.next() {
		f.Put(table.Sun, at.Scaled(1.28))
	}
	f.Put(widgets.Slab{Fill: theme.Cream, Radius: widgets.Round}, at)
	f.Put(guide.Picture(taught.Icon()), at.Scaled(0.68).Moved(0, -3))
	f.Put(widgets.Badge{Text: fmt.Sprint(index + 1), Fill: theme.White, Ink: theme.Outline}, at.At(0.1, 0.12).Around(34, 34))
	if slices.Contains(c.progress().Lessons, taught.Name()) {
		f.Put(guide.Picture("ui-star"), at.At(0.86, 0.82).Around(at.W*0.42, at.W*0.42))
	}
}

func (c *coursePath) drawFoot(f *widgets.Frame, foot widgets.Rect) {
	buttons := []widgets.Button{{Name: "plan", Icon: "ui-clock", Text: c.Say("course.plan.button"), Small: true, Press: func() {
		options := printer{c.Shell, c.game}.options()
		c.Export(string(c.game.Kind())+"-plan.pdf", func() ([]byte, error) { return sheet.Plan(c.game, c.course, options) }, nil)
	}}}
	if c.leadsToShelf {
		buttons = append(buttons, widgets.Button{Name: "courses", Icon: "ui-shelf", Text: c.Say("course.heading"), Small: true, Press: c.showCourses})
	}
	next := c.next()
	buttons = append(buttons, widgets.Button{
		Name: "go", Icon: "ui-play", Text: c.Say("tournament.entry.start"), Tone: widgets.Onward, Wanted: true, Press: func() { c.open(next % len(c.course.Lessons)) },
	})
	screen.DrawButtons(f, buttons, screen.CutAside(f, &foot, 150*float32(len(buttons))).Cells(len(buttons), 1, 8))
	f.Panel(foot)
	inner, picture := foot.Inset(12).Moved(0, -2), guide.Picture("trophy")
	if next < len(c.course.Lessons) {
		picture = guide.Picture(c.course.Lessons[next].Icon())
	}
	f.Put(picture, inner.CutLeft(inner.H))
	f.Text(c.caption(), 30, inner)
}
