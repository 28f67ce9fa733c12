package ui

import (
	"errors"
	"strconv"

	"dinotable/app/internal/preset"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// houseRules edits every house rule of one game. Rules that cannot be played
// can be passed through, but not kept.
type houseRules struct {
	page
	app   *App
	rules *record.Record
	done  func(game.Setup)
}

func (a *App) editRules(setup game.Setup, done func(game.Setup)) {
	a.asAdult(func() { a.push(&houseRules{app: a, rules: &record.Record{Setup: record.RulesOnly(setup)}, done: done}) })
}

// fault says why rules cannot be played, and is empty if they can.
func fault(setup game.Setup) string {
	_, err := setup.Begin(0)
	if cause, ok := errors.AsType[*game.SetupError](err); ok {
		return "This cannot be played: " + cause.Reason + "."
	}
	return ""
}

// drawVerdict draws a strip that says why rules cannot be played, or else a note.
func drawVerdict(f *widgets.Frame, at widgets.Rect, fault, note string) {
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	if fault == "" {
		f.Put(pictured("ui-star"), inner.CutLeft(40).Centre().Around(26, 26))
		f.Prose(note, 18, inner)
		return
	}
	f.Put(pictured("ui-stop"), inner.CutLeft(52).Centre().Around(40, 40))
	f.Prose(fault, 18, inner)
}

func (h *houseRules) Draw(f *widgets.Frame) {
	setup := h.rules.Setup
	body := h.app.drawPage(f, editions[setup.Kind()].title+" house rules")
	h.drawButtons(f, body.CutBottom(72))
	body.CutBottom(10)
	rules := record.HouseRules(setup)
	rows := (len(rules) + 1) / 2
	cells := body.Centre().Around(body.W, min(body.H, float32(rows)*160)).Cells(2, rows, 8)
	for i, rule := range rules {
		form := formOf(setup.Kind(), rule.Key)
		drawRule(f, cells[i], form, h.choices(form, rule), widgets.SpotName(rule.Key+" "+rule.Default))
	}
	if setup, ok := setup.(*magajaja.Setup); ok {
		form := ruleForm{icon: "land-oasis", title: "The island", says: "Export ours, edit it to match your box, and load it."}
		drawRule(f, cells[len(rules)], form, h.mapChoices(setup), "our island")
	}
}

func (h *houseRules) drawButtons(f *widgets.Frame, at widgets.Rect) {
	setup := h.rules.Setup
	why := fault(setup)
	buttons := []widgets.Button{
		{Name: "presets", Icon: "ui-shelf", Text: "Load", Press: func() {
			h.app.choosePreset(setup.Kind(), func(named preset.Preset) { h.rules.Setup = record.RulesOnly(named.Rules) })
		}},
		{Name: "save rules", Icon: "ui-edit", Text: "Save", Press: h.keep},
		{Name: "done", Icon: "ui-check", Text: "Done", Tone: widgets.Onward, Wanted: true, Press: func() {
			h.app.pop()
			h.done(setup)
		}},
	}
	if why != "" {
		buttons[1].Press, buttons[2].Press = nil, nil
	}
	for i, place := range at.CutRight(490).Cells(len(buttons), 1, 8) {
		f.Button(buttons[i], place)
	}
	at.CutRight(8)
	drawVerdict(f, at, why, "A star marks the printed rule.")
}

func (h *houseRules) keep() {
	askText(h.app, "A name for these rules", "", func(name record.Name) {
		if err := h.app.config.Store.KeepPreset(preset.Preset{Name: name, Rules: h.rules.Setup}); err != nil {
			h.app.tell("These rules were not saved: " + err.Error())
		}
	})
}

func (h *houseRules) choices(form ruleForm, rule record.HouseRule) (buttons []widgets.Button) {
	offer := func(name string, button widgets.Button, value string) {
		option := h.app.option(rule.Key+" "+name, button.Icon, button.Text, value == rule.Value && button.Icon == "", func() {
			mustSet(h.rules, rule.Key+"="+value)
		})
		buttons = append(buttons, option)
	}
	listed := false
	for _, choice := range form.choices {
		offer(choice.value, widgets.Button{Text: choice.text}, choice.value)
		listed = listed || choice.value == rule.Value
	}
	switch number, _ := strconv.Atoi(rule.Value); {
	case form.counts:
		buttons = append(buttons, h.app.option(rule.Key+" own", "", "Our own", !listed, func() { h.app.push(newCountsPage(h.app, h.rules.Setup)) }))
	case form.step > 0:
		offer(rule.Default, widgets.Button{Text: rule.Default}, rule.Default)
		offer("less", widgets.Button{Icon: "ui-minus"}, strconv.Itoa(max(0, number-form.step)))
		buttons = append(buttons, widgets.Button{Text: form.describe(rule.Value)})
		offer("more", widgets.Button{Icon: "ui-plus"}, strconv.Itoa(number+form.step))
	case !listed: // a file may hold a number that has no button
		offer(rule.Value, widgets.Button{Text: rule.Value}, rule.Value)
	}
	return buttons
}

func ownMap(setup game.Setup) *magajaja.Map {
	if setup, ok := setup.(*magajaja.Setup); ok {
		return setup.Map
	}
	return nil
}

func (h *houseRules) mapChoices(setup *magajaja.Setup) []widgets.Button {
	a := h.app
	return []widgets.Button{
		a.option("our island", "", "Ours", setup.Map == nil, func() { setup.Map = nil }),
		a.option("load island", "", "Load yours", setup.Map != nil, func() {
			a.config.Desktop.ChooseFile(func(path string) {
				if island, err := record.ReadMap(path); err != nil {
					a.tell("That map cannot be used. " + err.Error())
				} else {
					setup.Map = island
				}
			})
		}),
		a.option("export island", "", "Export ours", false, func() {
			a.export("island.toml", func() ([]byte, error) { return magajaja.IslandFile(), nil })
		}),
	}
}

// drawRule draws one rule's card. A button with no name is only a number to read.
func drawRule(f *widgets.Frame, at widgets.Rect, form ruleForm, buttons []widgets.Button, printed widgets.SpotName) {
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(3)
	f.Put(pictured(form.icon), inner.CutLeft(62).Centre().Around(58, 58))
	inner.CutLeft(8)
	for i, place := range inner.CutBottom(min(54, inner.H*0.46)).Cells(max(3, len(buttons)), 1, 6)[:len(buttons)] {
		if buttons[i].Name == "" {
			f.Text(buttons[i].Text, 24, place)
			continue
		}
		f.Button(buttons[i], place)
		if buttons[i].Name == printed {
			f.Put(pictured("ui-star"), place.At(0, 0).Around(22, 22).Moved(7, 6))
		}
	}
	inner.CutBottom(3)
	f.Prose(form.title, 19, inner.CutTop(inner.H*0.54))
	f.Put(widgets.Label{Text: form.says, Size: 15, Colour: theme.Mix(f.Palette.Ink, f.Palette.Paper, 0.15), Left: true}, inner)
}
