package menu

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// learn lists each game's lessons, and a teacher's tools.
type learn struct {
	screen.Plain
	*Lobby
	tab   int
	pager screen.Pager
}

func (l *learn) Draw(f *widgets.Frame) {
	const mostInNarrow, narrow = 16, 1200
	of := l.editions[l.tab]
	lessons := lesson.BuiltIn(of)
	perPage := len(lessons)
	if f.Bounds.W < narrow {
		perPage = screen.EvenPage(len(lessons), mostInNarrow)
	}
	shown := l.pager.Open(len(lessons), perPage)
	body := l.pager.Draw(f, l.Shell, l.Say("ui.home.learn"), shown)
	l.drawTabs(f, body.CutTop(screen.ByShape[float32](f, 68, 156)))
	body.CutTop(10)
	if tools := l.tools(of); f.Upright() {
		screen.DrawRows(f, body.CutBottom(216), 6, tools[:3], tools[3:6], tools[6:])
	} else {
		screen.DrawRows(f, body.CutBottom(130), 6, tools[:4], tools[4:])
	}
	body.CutBottom(10)

	f.Panel(body)
	columns := screen.ByShape(f, max(3, min(4, shown.Size/4)), 2)
	rows := max(screen.ByShape(f, 4, 6), (shown.Size+columns-1)/columns)
	cells := body.Inset(12).Moved(0, -2).Cells(columns, rows, 7)
	for i := shown.From; i < shown.To; i++ {
		f.Button(widgets.Button{
			Name: widgets.SpotName(lessons[i].File.Title), Icon: lessons[i].Icon(), Text: lessons[i].Title(l.Settings.Words), Tone: widgets.Inset, Small: true,
			Press: func() { l.Screens.Push(l.classroom.newLesson(l.Shell, of, lessons[i:])) },
		}, cells[i-shown.From])
	}
}

func (l *learn) drawTabs(f *widgets.Frame, strip widgets.Rect) {
	for i, at := range screen.Grid(strip, len(l.editions), screen.ByShape(f, len(l.editions), len(l.editions.Tiles())), 8) {
		kind := l.editions[i].Kind()
		tab := l.Option("learn "+string(kind), l.editions[i].Box().Icon, l.Settings.Words.Name(words.Game(kind)), i == l.tab, func() { l.tab, l.pager = i, screen.Pager{} })
		tab.Says, tab.Wanted = l.Say("name.learn.tab", words.Thing("Game", words.Game(kind))), i == 0
		f.Button(tab, at)
	}
}

func (l *learn) tools(of edition.Edition) []widgets.Button {
	rules := library{l.Shell, of}.rulesInForce
	tools := []widgets.Button{
		{Name: "course", Icon: "ui-map", Text: l.Say("course.button"), Press: func() { tutor{l.Lobby, of}.showNextCourse() }},
		{Name: "puzzles", Icon: "fx-question", Text: l.Say("puzzle.heading"), Press: screen.PressIf(puzzle.Any(of), tutor{l.Lobby, of}.showPuzzles)},
		{Name: "material", Icon: "ui-shelf", Text: l.Say("own.heading"), Press: func() { l.classroom.showMaterial(of) }},
		{Name: "watch", Icon: "bot-easy", Text: l.Say("ui.learn.watch"), Press: func() { l.classroom.watch(of, rules()) }},
		{Name: "stage", Icon: "ui-edit", Text: l.Say("ui.learn.stage"), Press: func() { l.classroom.stagePosition(of) }},
		{Name: "sheets", Icon: "ui-export", Text: l.Say("ui.learn.sheets"), Press: func() { printer{l.Shell, of}.offer(rules()) }},
		{Name: "class game", Icon: "ui-screen", Text: l.Say("class.game"), Press: func() {
			l.presenting = true
			l.Screens.Push(newGameScreen(l.Lobby, of))
		}},
		{Name: "tournaments", Icon: "trophy", Text: l.Say("tournament.untitled"), Press: screen.PressIf(of.Box().LeastSeats <= 2, organiser{l.Lobby, of}.showShelf)},
		{Name: "open", Icon: "ui-import", Text: l.Say("ui.learn.open"), Press: func() { l.AsAdult(func() { l.Desktop.ChooseFile(l.openForClass) }) }},
	}
	for i := range tools {
		tools[i].Small = true
	}
	return tools
}
