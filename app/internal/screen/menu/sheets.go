package menu

import (
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// printer exports one game's sheets.
type printer struct {
	*screen.Shell
	game sheet.Game
}

func (p printer) options() sheet.Options {
	options := sheet.Options{Paper: sheet.A4, Numbering: p.Settings.Numbering, Language: p.Settings.Words}
	if p.Settings.LetterPaper {
		options.Paper = sheet.Letter
	}
	return options
}

// offer offers the sheets that need only the rules.
func (p printer) offer(rules game.Setup) {
	var buttons []widgets.Button
	add := func(name string, button widgets.Button, produce sheet.Printer) {
		button.Name, button.Tone = widgets.SpotName("print "+name), widgets.Inset
		button.Press = func() {
			options := p.options()
			p.Export(string(rules.Kind())+"-"+name+".pdf", func() ([]byte, error) { return produce(p.game, rules, options) }, nil)
		}
		buttons = append(buttons, button)
	}
	add("rules", widgets.Button{Icon: "ui-rules", Text: p.Say("ui.export.rules")}, sheet.Rules)
	if sheet.HasChart(p.game) {
		add("chart", widgets.Button{Icon: "fx-clash", Text: p.Say("ui.export.chart")}, sheet.Chart)
	}
	if sheet.HasGrid(p.game) {
		add("grid", widgets.Button{Icon: "ui-edit", Text: p.Say("ui.export.grid")}, sheet.Grid)
	}
	p.Dialogs.Offer("ui-export", "ui.export.which_sheet", buttons)
}

// worksheet writes the pupil's sheet, and its key beside it.
func (p printer) worksheet(file *record.Record, played *match.Match, viewer game.Seat) {
	options := p.options()
	p.ExportKeyed(string(file.Setup.Kind())+"-worksheet.pdf", func() (pupils, key []byte, err error) {
		return sheet.Worksheet(p.game, file, played, viewer, options)
	})
}
