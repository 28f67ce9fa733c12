package menu

import (
	"fmt"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/widgets"
)

// printer exports one game's sheets.
type printer struct {
	*screen.Shell
	game sheet.Puzzled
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
		button.Name, button.Tone, button.Small = widgets.SpotName("print "+name), widgets.Inset, true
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
	add("kit", widgets.Button{Icon: "ui-family", Text: p.Say("cutouts.sort")}, sheet.Cutouts)
	if puzzle.Any(p.game) {
		buttons = append(buttons, widgets.Button{Name: "print puzzles", Icon: "fx-question", Text: p.Say("puzzle.heading"), Tone: widgets.Inset, Small: true, Press: p.offerPuzzles})
	}
	p.Dialogs.Offer("ui-export", "ui.export.which_sheet", buttons)
}

// offerPuzzles prints other puzzles each time.
func (p printer) offerPuzzles() {
	const sets = 1 << 16 // a seed that is short enough to copy off a sheet
	var buttons []widgets.Button
	for _, count := range []int{2, sheet.UsualPuzzles, 6, 12} {
		buttons = append(buttons, widgets.Button{Name: widgets.SpotName(fmt.Sprint(count, " puzzles")), Text: fmt.Sprint(count), Tone: widgets.Inset, Press: func() {
			options, seed := p.options(), p.NewSeed()%sets
			p.ExportKeyed(string(p.game.Kind())+"-puzzles.pdf", func() (pupils, key []byte, err error) { return sheet.Puzzles(p.game, count, seed, options) })
		}})
	}
	p.Dialogs.Offer("fx-question", "puzzle.sheet.how_many", buttons)
}
