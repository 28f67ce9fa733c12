package menu

import (
	"bytes"
	"slices"
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// houseRules edits every house rule of one game. Rules that cannot be played
// can be passed through, but not kept.
type houseRules struct {
	screen.Plain
	library
	forms map[string]guide.Form
	rules *record.Record
	kept  []byte // the rules as they were opened, or last saved
	done  func(game.Setup)
}

func (l library) editRules(setup game.Setup, done func(game.Setup)) {
	rules := &record.Record{Setup: record.RulesOnly(setup)}
	l.AsAdult(func() {
		l.Screens.Push(&houseRules{library: l, forms: l.game.Forms(), rules: rules, kept: rules.Marshal(), done: done})
	})
}

// faultIn says why rules cannot be played, and is empty if they can.
func faultIn(shell *screen.Shell, setup game.Setup) string {
	if _, err := setup.Begin(0); err != nil {
		return shell.Say("ui.house.unplayable", words.Text("Why", shell.Settings.Words.Fault(err)))
	}
	return ""
}

func (h *houseRules) Draw(f *widgets.Frame) {
	setup, w := h.rules.Setup, h.Settings.Words
	body := h.DrawPage(f, w.Say("ui.house.heading", words.Thing("Game", words.Game(setup.Kind()))))
	h.drawButtons(f, body.CutBottom(72))
	body.CutBottom(10)
	rules, extra := record.HouseRules(setup), h.game.Extra(setup).Card
	rows := (len(rules) + 1) / 2
	if extra != nil {
		rows = len(rules)/2 + 1
	}
	cells := body.Centre().Around(body.W, min(body.H, float32(rows)*160)).Cells(2, rows, 8)
	for i, rule := range rules {
		form := h.forms[rule.Key]
		drawCard(f, cells[i], guide.Card{
			Icon: form.Icon, Title: guide.RuleTitle(w, rule.Key), About: guide.RuleAbout(w, rule.Key),
			Buttons: h.choices(form, rule), Printed: widgets.SpotName(rule.Key + " " + rule.Default),
		})
	}
	if extra != nil {
		card := extra(w, cardFiles{h.Shell})
		for i, button := range card.Buttons {
			card.Buttons[i].Press = h.Click(button.Press)
		}
		drawCard(f, cells[len(rules)], card)
	}
}

func (h *houseRules) drawButtons(f *widgets.Frame, at widgets.Rect) {
	setup := h.rules.Setup
	why := faultIn(h.Shell, setup)
	buttons := []widgets.Button{
		{Name: "presets", Icon: "ui-shelf", Text: h.Say("ui.button.load"), Press: func() {
			h.choosePreset(func(named preset.Preset) { h.rules.Setup = record.RulesOnly(named.Rules) })
		}},
		{Name: "save rules", Icon: "ui-edit", Text: h.Say("ui.button.save"), Press: screen.PressIf(why == "", h.keep)},
		{Name: "done", Icon: "ui-check", Text: h.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: screen.PressIf(why == "", func() {
			h.Screens.Pop()
			h.done(setup)
		})},
	}
	screen.DrawButtons(f, buttons, at.CutRight(490).Cells(len(buttons), 1, 8))
	at.CutRight(8)
	drawNote(f, at, why, h.Say("ui.house.star"))
}

func (h *houseRules) keep() {
	screen.AskText(h.Shell, h.Say("ui.house.name"), "", func(name record.Name) {
		kept := h.reportKept("ui.house.saved", "ui.house.unsaved", func() { h.kept = h.rules.Marshal() })
		h.shelvePreset(preset.Preset{Name: name, Rules: h.rules.Setup}, kept)
	})
}

// AskToLeave asks before changes are thrown away.
func (h *houseRules) AskToLeave(leave func()) {
	h.Dialogs.Discarding(!bytes.Equal(h.kept, h.rules.Marshal()), "common.leave.rules", leave)
}

func (h *houseRules) choices(form guide.Form, rule record.HouseRule) (buttons []widgets.Button) {
	offer := func(name string, button widgets.Button, value string) {
		inForce := value == rule.Value && button.Icon == ""
		buttons = append(buttons, h.Option(rule.Key+" "+name, button.Icon, button.Text, inForce, func() { mustSet(h.rules, rule.Key+"="+value) }))
	}
	worded := func(value string) widgets.Button {
		return widgets.Button{Text: guide.RuleValue(h.Settings.Words, rule, value)}
	}
	for _, value := range form.Values {
		offer(value, worded(value), value)
	}
	listed := slices.Contains(form.Values, rule.Value)
	switch number, _ := strconv.Atoi(rule.Value); {
	case form.Counts != nil:
		buttons = append(buttons, h.Option(rule.Key+" own", "", h.Say("rule.own"), !listed, func() {
			h.Screens.Push(&countsPage{Shell: h.Shell, setup: h.rules.Setup, counts: form.Counts(h.rules.Setup, h.Settings.Numbering)})
		}))
	case form.Step > 0:
		offer(rule.Default, widgets.Button{Text: rule.Default}, rule.Default)
		offer("less", widgets.Button{Icon: "ui-minus"}, strconv.Itoa(max(0, number-form.Step)))
		buttons = append(buttons, worded(rule.Value))
		offer("more", widgets.Button{Icon: "ui-plus"}, strconv.Itoa(number+form.Step))
	case !listed: // a file may hold a number that has no button
		offer(rule.Value, widgets.Button{Text: rule.Value}, rule.Value)
	}
	return buttons
}

// cardFiles is the disk, for a game's own card.
type cardFiles struct {
	shell *screen.Shell
}

func (c cardFiles) Export(name string, data []byte) { c.shell.Export(name, screen.Bytes(data), nil) }

func (c cardFiles) Import(failure words.Key, read func(path string) error) {
	c.shell.Desktop.ChooseFile(func(path string) {
		if err := read(path); err != nil {
			c.shell.Dialogs.TellWhy(failure, err)
		}
	})
}

func drawCard(f *widgets.Frame, at widgets.Rect, c guide.Card) {
	buttons := c.Buttons
	f.Panel(at)
	inner := at.Inset(10)
	inner.CutBottom(3)
	f.Put(guide.Picture(c.Icon), inner.CutLeft(62).Centre().Around(58, 58))
	inner.CutLeft(8)
	for i, place := range inner.CutBottom(min(54, inner.H*0.46)).Cells(max(3, len(buttons)), 1, 6)[:len(buttons)] {
		if buttons[i].Name == "" {
			f.Text(buttons[i].Text, 24, place)
			continue
		}
		f.Button(buttons[i], place)
		if buttons[i].Name == c.Printed {
			f.Put(guide.Picture("ui-star"), place.At(0, 0).Around(22, 22).Moved(7, 6))
		}
	}
	inner.CutBottom(3)
	f.Prose(c.Title, 19, inner.CutTop(inner.H*0.54))
	f.Put(widgets.Label{Text: c.About, Size: 15, Colour: theme.Mix(f.Palette.Ink, f.Palette.Paper, 0.15), Left: true}, inner)
}

// mustSet is for rules that the program itself has written.
func mustSet(file *record.Record, assignment string) {
	if err := file.Set(assignment); err != nil {
		panic(err)
	}
}
