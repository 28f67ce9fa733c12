package menu

import (
	"cmp"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// choiceRow is one question about a new game, and its answers.
type choiceRow struct {
	label   string
	buttons []widgets.Button
}

func (n *newGame) choiceRows(sharedSecrets bool) []choiceRow {
	rows := []choiceRow{{n.Say("ui.new.rules"), n.ruleChoices()}}
	if secrets := n.secretChoices(sharedSecrets); len(secrets) > 0 {
		rows = append(rows, choiceRow{n.Say("ui.new.secrets"), secrets})
	}
	return rows
}

func (n *newGame) ruleChoices() (buttons []widgets.Button) {
	w, of, own := n.Settings.Words, n.plan.game, true
	for _, named := range n.presets {
		inForce := named.Fits(n.plan.rules)
		own = own && !inForce
		option := n.Option("preset "+string(named.Name), assets.Picture(named.Icon), named.Title(w), inForce, func() { n.use(named) })
		buttons = append(buttons, screen.Saying(option, option.Text, aboutRules(of, w, named.Rules)))
	}
	edit := n.Option("house rules", "ui-edit", n.Say("ui.new.own_rules"), own || of.Extra(n.plan.rules).Note != "", func() {
		library{n.Shell, of}.editRules(n.plan.record(0).Setup, n.follow)
	})
	return append(buttons, screen.Saying(edit, n.Say("name.new.own_rules")))
}

// aboutRules says how some rules differ from the printed ones, or that they do not.
func aboutRules(of edition.Edition, w words.Language, rules game.Setup) string {
	return cmp.Or(guide.ChangedRules(of, w, rules), w.Say(guide.When(of.Box().After, "ui.house.usual", "ui.house.printed")))
}

var privacyChoices = []struct {
	style record.Privacy
	icon  assets.Picture
}{
	{record.Curtain, "ui-curtain"}, {record.Peek, "ui-eye"}, {record.KeyCard, "ui-key"}, {record.Open, "rank-marshal"},
}

func (n *newGame) secretChoices(sharedSecrets bool) (buttons []widgets.Button) {
	if offered := n.plan.game.Box().Option; offered != nil {
		option := n.Option(offered.Name, offered.Icon, n.Say(offered.Text), n.plan.opted, func() { n.plan.opted = !n.plan.opted })
		buttons = append(buttons, screen.Saying(option, option.Text, n.Say("name.new.option")))
	}
	if !sharedSecrets {
		return buttons
	}
	for _, choice := range privacyChoices {
		inForce := cmp.Or(n.plan.privacy, record.Peek) == choice.style
		option := n.Option("privacy "+string(choice.style), choice.icon, n.Say(words.Key("ui.new.privacy."+choice.style)), inForce, func() { n.plan.privacy = choice.style })
		buttons = append(buttons, screen.Saying(option, option.Text, n.Say(words.Key("name.new.privacy."+choice.style))))
	}
	return buttons
}

// drawChoiceRows lines the rows' buttons up in columns. A choice that stands alone takes two.
func drawChoiceRows(f *widgets.Frame, rows []choiceRow, at widgets.Rect) {
	f.Panel(at)
	columns := 4
	for _, row := range rows {
		columns = max(columns, len(row.buttons))
	}
	for i, strip := range at.Inset(screen.ByShape[float32](f, 14, 10)).Moved(0, -2).Cells(1, len(rows), screen.ByShape[float32](f, 8, 2)) {
		if f.Upright() {
			f.Prose(rows[i].label, 19, strip.CutTop(26).Moved(4, -1))
		} else {
			f.Text(rows[i].label, min(22, strip.W/36), strip.CutLeft(min(104, strip.W/7)))
		}
		places := strip.Cells(columns, 1, 6)
		if len(rows[i].buttons) == 1 {
			places[0].W = places[1].X + places[1].W - places[0].X
		}
		rows[i].draw(f, places)
	}
}

// draw sets low buttons in small type, so that a long word and a short one come out alike.
func (r choiceRow) draw(f *widgets.Frame, places []widgets.Rect) {
	const (
		low        = 90
		sideBySide = 140  // the least width for a picture with a long word beside it
		stacked    = 1.65 // the widest shape in which a button has its word under its picture, even once it is rounded to pixels
	)
	for i, button := range r.buttons {
		at := places[i]
		if button.Small = at.H < low; at.W < sideBySide {
			at = at.Centre().Around(min(at.W, stacked*at.H), at.H)
		}
		f.Button(button, at)
	}
}
