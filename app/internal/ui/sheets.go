package ui

import (
	"bytes"
	"image/png"

	"dinotable/app/internal/screen/study"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

func (a *App) sheetOptions() sheet.Options {
	options := sheet.Options{Paper: sheet.A4, Numbering: a.settings.Numbering, Language: a.settings.Words}
	if a.settings.LetterPaper {
		options.Paper = sheet.Letter
	}
	return options
}

// offerSheets offers the sheets that need only the rules.
func (a *App) offerSheets(rules game.Setup) {
	var buttons []widgets.Button
	offer := func(name string, button widgets.Button, produce func(game.Setup, sheet.Options) ([]byte, error)) {
		button.Name, button.Tone = widgets.SpotName("print "+name), widgets.Inset
		button.Press = func() {
			options := a.sheetOptions()
			a.export(string(rules.Kind())+"-"+name+".pdf", func() ([]byte, error) { return produce(rules, options) })
		}
		buttons = append(buttons, button)
	}
	offer("rules", widgets.Button{Icon: "ui-rules", Text: a.say("ui.export.rules")}, sheet.Rules)
	if sheet.HasChart(rules.Kind()) {
		offer("chart", widgets.Button{Icon: "fx-clash", Text: a.say("ui.export.chart")}, sheet.Chart)
	}
	if sheet.HasGrid(rules.Kind()) {
		offer("grid", widgets.Button{Icon: "ui-edit", Text: a.say("ui.export.grid")}, sheet.Grid)
	}
	a.ask(widgets.Dialog{
		Picture: "ui-export", Buttons: append(buttons, a.cancelButton()),
		Text: a.say("ui.export.which_sheet"),
	})
}

// share offers what can be made of a position in a study.
func (a *App) share(position study.Position) {
	kind := position.File.Setup.Kind()
	buttons := []widgets.Button{{Name: "picture", Icon: "ui-screen", Text: a.say("ui.export.picture"), Tone: widgets.Inset, Press: func() {
		table := widgets.NewMiniature(position.Draw)
		a.export(string(kind)+".png", func() ([]byte, error) { return picture(table) })
	}}}
	if played := position.Match; played != nil {
		buttons = append(buttons,
			widgets.Button{Name: "worksheet", Icon: "ui-rules", Text: a.say("ui.export.worksheet"), Tone: widgets.Inset, Press: func() {
				a.printWorksheet(position.File, played, position.Viewer)
			}},
			widgets.Button{Name: "edit", Icon: "ui-edit", Text: a.say("ui.export.edit"), Tone: widgets.Inset, Press: func() {
				a.editPosition(record.RulesOnly(position.File.Setup), played.Position())
			}})
	}
	a.ask(widgets.Dialog{Picture: "ui-export", Text: a.say("ui.export.which_form"), Buttons: append(buttons, a.cancelButton())})
}

func picture(table widgets.Look) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, widgets.Render(table, widgets.Point{X: 1024, Y: 768}, 2))
	return file.Bytes(), err
}

// printWorksheet writes the pupil's sheet, and its key beside it.
func (a *App) printWorksheet(file *record.Record, played *match.Match, viewer game.Seat) {
	options := a.sheetOptions()
	a.runExport(exportJob{name: string(file.Setup.Kind()) + "-worksheet.pdf", keyed: true, produce: func() (pupils, key []byte, err error) {
		return sheet.Worksheet(file, played, viewer, options)
	}})
}
