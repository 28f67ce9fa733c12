package ui

import (
	"bytes"
	"image/png"
	"path/filepath"
	"strings"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/study"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

var cancelButton = widgets.Button{Name: "cancel", Icon: "ui-close", Text: "Back", Tone: widgets.Inset, Key: "Escape", Wanted: true}

func (a *App) sheetOptions() sheet.Options {
	if a.settings.LetterPaper {
		return sheet.Options{Paper: sheet.Letter, Numbering: a.settings.Numbering}
	}
	return sheet.Options{Paper: sheet.A4, Numbering: a.settings.Numbering}
}

// exportTo asks where a file is to go, writes it off the UI goroutine, and says how that went.
func (a *App) exportTo(name string, write func(path string) (written string, err error)) {
	a.asAdult(func() {
		a.config.Desktop.ChooseTarget(name, func(path string) {
			var written string
			var err error
			a.stage.Background(func() { written, err = write(path) }, func() {
				if err != nil {
					a.tell("The file was not written: " + err.Error())
				} else {
					a.notify("ui-check", "Saved as "+written)
				}
			})
		})
	})
}

func (a *App) export(name string, produce func() ([]byte, error)) {
	a.exportTo(name, func(path string) (string, error) {
		data, err := produce()
		if err == nil {
			err = a.config.Store.WriteFile(path, data)
		}
		return filepath.Base(path), err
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
	offer("rules", widgets.Button{Icon: "ui-rules", Text: "The rules"}, sheet.Rules)
	if sheet.HasChart(rules.Kind()) {
		offer("chart", widgets.Button{Icon: "fx-clash", Text: "Who wins?"}, sheet.Chart)
	}
	if sheet.HasGrid(rules.Kind()) {
		offer("grid", widgets.Button{Icon: "ui-edit", Text: "Setup grid"}, sheet.Grid)
	}
	a.ask(widgets.Dialog{
		Picture: "ui-export", Buttons: append(buttons, cancelButton),
		Text: "Which sheet? It is saved as a PDF. For a worksheet, stage a position or open a lesson.",
	})
}

// share offers what can be made of a position in a study.
func (a *App) share(position study.Position) {
	kind := position.File.Setup.Kind()
	buttons := []widgets.Button{{Name: "picture", Icon: "ui-screen", Text: "Picture", Tone: widgets.Inset, Press: func() {
		table := widgets.NewMiniature(position.Draw)
		a.export(string(kind)+".png", func() ([]byte, error) { return picture(table) })
	}}}
	if played := position.Match; played != nil {
		buttons = append(buttons,
			widgets.Button{Name: "worksheet", Icon: "ui-rules", Text: "Worksheet", Tone: widgets.Inset, Press: func() {
				a.printWorksheet(position.File, played, position.Viewer)
			}},
			widgets.Button{Name: "edit", Icon: "ui-edit", Text: "Edit", Tone: widgets.Inset, Press: func() {
				a.editPosition(record.RulesOnly(position.File.Setup), played.Position())
			}})
	}
	a.ask(widgets.Dialog{Picture: "ui-export", Text: "What shall be made of this position?", Buttons: append(buttons, cancelButton)})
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
		return filepath.Base(path) + ", with the answers in " + filepath.Base(keyPath), err
	})
}
