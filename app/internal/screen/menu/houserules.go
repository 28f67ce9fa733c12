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
	pager screen.Pager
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
	const mostCards, tallestCard, leastUprightCard, uprightMargins = 8, 180, 144, 256
	setup, cards := h.rules.Setup, h.cards()
	fitting := int(f.Bounds.H-uprightMargins) / leastUprightCard
	shown := h.pager.Open(len(cards), screen.EvenPage(len(cards), screen.ByShape(f, mostCards, fitting)))
	body := h.pager.Draw(f, h.Shell, h.Say("ui.house.heading", words.Thing("Game", words.Game(setup.Kind()))), shown)
	why := faultIn(h.Shell, setup)
	drawFooter(f, &body, why, h.Say(guide.When(h.game.Box().After, "ui.house.usual_star", "ui.house.star")), h.buttons(why == "")...)
	columns := screen.ByShape(f, 2, 1)
	rows := (shown.Size + columns - 1) / columns
	cells := body.Centre().Around(body.W, min(body.H, float32(rows)*tallestCard)).Cells(columns, rows, 8)
	for i, card := range cards[shown.From:shown.To] {
		drawCard(f, cells[i], card)
	}
}

func (h *houseRules) cards() (cards []guide.Card) {
	w := h.Settings.Words
	for _, rule := range record.HouseRules(h.rules.Setup) {
		form := h.forms[rule.Key]
		cards = append(cards, guide.Card{
			Icon: form.Icon, Title: guide.RuleTitle(w, rule.Key), About: guide.RuleAbout(w, rule.Key),
			Buttons: h.choices(form, rule), Printed: widgets.SpotName(rule.Key + " " + rule.Default),
		})
	}
	if extra := h.game.Extra(h.rules.Setup).Card; extra != nil {
		card := extra(w, cardFiles{h.Shell})
		for i, button := range card.Buttons {
			card.Buttons[i].Press = h.Click(button.Press)
		}
		cards = append(cards, card)
	}
	return cards
}

func (h *houseRules) buttons(playable bool) []widgets.Button {
	load := func() {
		h.choosePreset(func(named preset.Preset) { h.rules.Setup = record.RulesOnly(named.Rules) })
	}
	done := func() {
		h.Screens.Pop()
		h.done(h.rules.Setup)
	}
	return []widgets.Button{
		{Name: "presets", Icon: "ui-shelf", Text: h.Say("ui.button.load"), Says: h.Say("name.house.load"), Press: load},
		{Name: "save rules", Icon: "ui-edit", Text: h.Say("ui.button.save"), Says: h.Say("name.house.save"), Press: screen.PressIf(playable, h.keep)},
		{Name: "done", Icon: "ui-check", Text: h.Say("ui.button.done"), Says: h.Say("name.house.done"), Tone: widgets.Onward, Wanted: true, Press: screen.PressIf(playable, done)},
	}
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
		option := h.Option(rule.Key+" "+name, button.Icon, button.Text, inForce, func() { mustSet(h.rules, rule.Key+"="+value) })
		buttons = append(buttons, screen.Saying(option, button.Says))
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
		offer("less", widgets.Button{Icon: "ui-minus", Says: h.Say("name.house.less")}, strconv.Itoa(max(0, number-form.Step)))
		buttons = append(buttons, worded(rule.Value))
		offer("more", widgets.Button{Icon: "ui-plus", Says: h.Say("name.house.more")}, strconv.Itoa(number+form.Step))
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

// mustSet is for rules that the program itself has written.
func mustSet(file *record.Record, assignment string) {
	if err := file.Set(assignment); err != nil {
		panic(err)
	}
}
