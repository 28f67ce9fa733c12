package menu

import (
	"strings"
	"time"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

// settingsPage holds what is the same for every game.
type settingsPage struct {
	*Preferences
	second     *SecondWindow
	cancelLook func()
}

// Enter looks again shortly, because the sound device is opened in the background.
func (s *settingsPage) Enter() { s.cancelLook = s.Stage.After(time.Second, func() {}) }
func (s *settingsPage) Leave() { s.cancelLook() }

// settingRow is one setting with its choices.
type settingRow struct {
	icon    assets.Picture
	label   string
	buttons []widgets.Button
	wide    bool // its buttons hold more than a short word
}

// choice is one value of a setting, and its name.
type choice[T comparable] struct {
	value T
	name  words.Key
}

// rowOf names its spots in English, so that they are the same in every language.
func rowOf[T comparable](p *Preferences, icon assets.Picture, label words.Key, setting *T, choices ...choice[T]) settingRow {
	row := settingRow{icon: icon, label: p.Say(label)}
	for _, choice := range choices {
		spot := words.English.Say(label) + " " + words.English.Say(choice.name)
		row.buttons = append(row.buttons, settingOption(p, spot, p.Say(choice.name), setting, choice.value))
	}
	return row
}

func settingOption[T comparable](p *Preferences, spot, text string, setting *T, value T) widgets.Button {
	return p.Option(spot, "", text, *setting == value, func() {
		*setting = value
		p.changed()
	})
}

// languageRow needs no label: whoever cannot read the screen looks for their own language's name.
func (s *settingsPage) languageRow() settingRow {
	row := settingRow{icon: "ui-globe", wide: true}
	for _, choice := range words.Choices() {
		name := words.Language(choice).OwnName()
		if choice == words.FollowSystem {
			name = s.Say("ui.setting.system")
		}
		row.buttons = append(row.buttons, settingOption(s.Preferences, "language "+string(choice), name, &s.Settings.Language, choice))
	}
	return row
}

func (s *settingsPage) rows() []settingRow {
	p, chosen := s.Preferences, s.Settings
	either := func(icon assets.Picture, label words.Key, setting *bool, no, yes words.Key) settingRow {
		return rowOf(p, icon, label, setting, choice[bool]{false, no}, choice[bool]{true, yes})
	}
	toggle := func(icon assets.Picture, label words.Key, setting *bool) settingRow {
		return either(icon, label, setting, "ui.setting.off", "ui.setting.on")
	}
	rows := []settingRow{
		toggle("ui-speaker", "ui.setting.sounds", &chosen.Effects),
		toggle("avatar-owl", "ui.setting.narrator", &chosen.Narrator),
		rowOf(p, "velociraptor", "ui.setting.speed", &chosen.Speed, []choice[settings.Speed]{
			{settings.Slow, "ui.setting.slow"}, {settings.Normal, "ui.setting.usual"}, {settings.Fast, "ui.setting.fast"},
		}...),
		toggle("rock", "ui.setting.reduced_motion", &chosen.ReducedMotion),
		either("ui-star", "ui.setting.colours", &chosen.Dark, "ui.setting.light", "ui.setting.dark"),
		toggle("land-mountains", "ui.setting.full_screen", &chosen.FullScreen),
		{icon: "ui-eye", label: p.Say("ui.setting.zoom", words.Number("Percent", chosen.Zoom)), buttons: []widgets.Button{
			p.Option("zoom out", "ui-minus", "", false, func() { p.zoom(-1) }), p.Option("zoom in", "ui-plus", "", false, func() { p.zoom(1) }),
		}},
		toggle("hand", "ui.setting.hand", &chosen.Hand),
		rowOf(p, "rank-marshal", "ui.setting.numbering", &chosen.Numbering, []choice[settings.Numbering]{
			{settings.Vintage, "ui.setting.vintage"}, {settings.Modern, "ui.setting.modern"},
		}...),
		toggle("rank-scout", "ui.setting.marks", &chosen.Marks),
		either("ui-export", "ui.setting.paper", &chosen.LetterPaper, "ui.setting.a4", "ui.setting.letter"),
		toggle("ui-lock", "ui.setting.child_lock", &chosen.ChildLock),
		toggle("bot-hatchling", "ui.setting.follow_results", &chosen.FollowResults),
	}
	if s.second.playing() != nil {
		rows = append(rows, settingRow{icon: "ui-screen", label: p.Say("ui.setting.second_window"), wide: true, buttons: []widgets.Button{
			p.Option("second window", "", p.Say("ui.setting.choose"), false, s.second.choose),
		}})
	}
	return rows
}

// silence says why nothing can be heard, and is empty while all is well.
func (s *settingsPage) silence() string {
	var reasons []string
	for _, err := range []error{s.Announcer.Speaker.Problem(), s.Announcer.Voice.Problem()} {
		if err != nil {
			reasons = append(reasons, s.Settings.Words.Fault(err))
		}
	}
	return strings.Join(reasons, " ")
}

func (s *settingsPage) Draw(f *widgets.Frame) {
	const gap = 8
	body := s.DrawPage(f, s.Say("ui.home.settings"))
	strip := body.CutBottom(56) // kept free, so that no button moves when a problem turns up
	if why := s.silence(); why != "" {
		drawNote(f, strip, why, "")
	}
	body.CutBottom(gap)
	s.languageRow().draw(f, body.CutTop((body.H-7*gap)/8))
	body.CutTop(gap)
	cells := body.Cells(2, 7, gap)
	for i, row := range s.rows() {
		row.draw(f, cells[i])
	}
}

func (r settingRow) draw(f *widgets.Frame, at widgets.Rect) {
	buttonWidth := float32(96)
	if r.wide {
		buttonWidth = 176
	}
	f.Panel(at)
	inner := at.Centre().Around(at.W-24, 50).Moved(0, -2)
	f.Put(guide.Picture(r.icon), inner.CutLeft(56))
	screen.DrawButtons(f, r.buttons, inner.CutRight(float32(len(r.buttons))*buttonWidth).Cells(len(r.buttons), 1, 6))
	inner.CutLeft(10)
	inner.CutRight(6)
	f.Prose(r.label, 21, inner)
}
