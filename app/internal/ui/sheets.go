package ui

import (
	"bytes"
	"image/png"
	"path/filepath"
	"strings"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/study"
	"dinotable/app/internal/words"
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

// exportTo asks where a file is to go, writes it off the UI goroutine, and says how that went.
func (a *App) exportTo(name string, write func(path string) (notice string, err error)) {
	a.asAdult(func() {
		a.config.Desktop.ChooseTarget(name, func(path string) {
			var notice string
			var err error
			a.stage.Background(func() { notice, err = write(path) }, func() {
				if err != nil {
					a.tellWhy("ui.export.failed", err)
				} else {
					a.notify("ui-check", notice)
				}
			})
		})
	})
}

func (a *App) export(name string, produce func() ([]byte, error)) {
	w := a.settings.Words
	a.exportTo(name, func(path string) (string, error) {
		data, err := produce()
		if err == nil {
			err = a.config.Store.WriteFile(path, data)
		}
		return w.Say("ui.export.saved", words.Text("File", filepath.Base(path))), err
	})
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
	a.exportTo(string(file.Setup.Kind())+"-worksheet.pdf", func(path string) (string, error) {
		pupils, key, err := sheet.Worksheet(file, played, viewer, options)
		keyPath := strings.TrimSuffix(path, filepath.Ext(path)) + "-key.pdf"
		if err == nil {
			err = a.config.Store.WriteFile(path, pupils)
		}
		if err == nil {
			err = a.config.Store.WriteFile(keyPath, key)
		}
		return options.Language.Say("ui.export.saved_with_key", words.Text("File", filepath.Base(path)), words.Text("Key", filepath.Base(keyPath))), err
	})
}
