package ui

import (
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// learn lists each game's lessons, and a teacher's tools.
type learn struct {
	page
	app  *App
	kind game.Kind
}

func (l *learn) Draw(f *widgets.Frame) {
	a := l.app
	body := a.drawPage(f, a.say("ui.home.learn"))
	for i, at := range body.CutTop(68).Cells(len(editions), 1, 8) {
		kind := game.Kinds()[i]
		tab := a.option("learn "+string(kind), editions[kind].icon, a.settings.Words.Name(words.Game(kind)), kind == l.kind, func() { l.kind = kind })
		tab.Wanted = kind == game.Quest
		f.Button(tab, at)
	}
	body.CutTop(10)
	tools := []widgets.Button{
		{Name: "watch", Icon: "bot-easy", Text: a.say("ui.learn.watch"), Press: func() { a.watch(a.rulesInForce(l.kind)) }},
		{Name: "stage", Icon: "ui-edit", Text: a.say("ui.learn.stage"), Press: func() { a.stagePosition(l.kind) }},
		{Name: "sheets", Icon: "ui-export", Text: a.say("ui.learn.sheets"), Press: func() { a.offerSheets(a.rulesInForce(l.kind)) }},
		{Name: "open", Icon: "ui-import", Text: a.say("ui.learn.open"), Press: func() { a.asAdult(func() { a.config.Desktop.ChooseFile(a.Open) }) }},
	}
	for i, at := range body.CutBottom(68).Cells(len(tools), 1, 8) {
		f.Button(tools[i], at)
	}
	body.CutBottom(10)

	f.Panel(body)
	lessons := lesson.BuiltIn(l.kind)
	rows := max(4, (len(lessons)+3)/4)
	for i, at := range body.Inset(12).Moved(0, -2).Cells(4, rows, 7)[:len(lessons)] {
		f.Button(widgets.Button{
			Name: widgets.SpotName(lessons[i].File.Title), Icon: lessons[i].Icon(), Text: lessons[i].Title(a.settings.Words), Tone: widgets.Inset, Small: true,
			Press: func() { a.push(a.newLesson(lessons[i:])) },
		}, at)
	}
}

// rulesInForce is the house rules that a game was last started with.
func (a *App) rulesInForce(kind game.Kind) game.Setup {
	if last := a.config.Store.LastChoices(kind); last != nil {
		return record.RulesOnly(last.Setup)
	}
	return record.NewSetup(kind)
}
