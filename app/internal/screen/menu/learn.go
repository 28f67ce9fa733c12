package menu

import (
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// learn lists each game's lessons, and a teacher's tools.
type learn struct {
	screen.Plain
	*Lobby
	tab int
}

func (l *learn) Draw(f *widgets.Frame) {
	of := l.editions[l.tab]
	rules := library{l.Shell, of}.rulesInForce
	body := l.DrawPage(f, l.Say("ui.home.learn"))
	for i, at := range body.CutTop(68).Cells(len(l.editions), 1, 8) {
		kind := l.editions[i].Kind()
		tab := l.Option("learn "+string(kind), l.editions[i].Box().Icon, l.Settings.Words.Name(words.Game(kind)), i == l.tab, func() { l.tab = i })
		tab.Wanted = i == 0
		f.Button(tab, at)
	}
	body.CutTop(10)
	tools := []widgets.Button{
		{Name: "watch", Icon: "bot-easy", Text: l.Say("ui.learn.watch"), Press: func() { l.classroom.watch(of, rules()) }},
		{Name: "stage", Icon: "ui-edit", Text: l.Say("ui.learn.stage"), Press: func() { l.classroom.stagePosition(of) }},
		{Name: "sheets", Icon: "ui-export", Text: l.Say("ui.learn.sheets"), Press: func() { printer{l.Shell, of}.offer(rules()) }},
		{Name: "open", Icon: "ui-import", Text: l.Say("ui.learn.open"), Press: func() { l.AsAdult(func() { l.Desktop.ChooseFile(l.Open) }) }},
	}
	screen.DrawButtons(f, tools, body.CutBottom(68).Cells(len(tools), 1, 8))
	body.CutBottom(10)

	f.Panel(body)
	lessons := lesson.BuiltIn(of)
	rows := max(4, (len(lessons)+3)/4)
	for i, at := range body.Inset(12).Moved(0, -2).Cells(4, rows, 7)[:len(lessons)] {
		f.Button(widgets.Button{
			Name: widgets.SpotName(lessons[i].File.Title), Icon: lessons[i].Icon(), Text: lessons[i].Title(l.Settings.Words), Tone: widgets.Inset, Small: true,
			Press: func() { l.Screens.Push(l.classroom.newLesson(of, lessons[i:])) },
		}, at)
	}
}
