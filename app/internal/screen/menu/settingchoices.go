package menu

import (
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

// subject is what a setting is about: its picture, its name, and the line on what it does.
type subject struct {
	icon        assets.Picture
	label, line words.Key
}

// choice is one value of a setting, and its name.
type choice[T comparable] struct {
	value T
	name  words.Key
}

func (p *Preferences) emptyRow(about subject) settingRow {
	return settingRow{icon: about.icon, label: p.Say(about.label), line: p.Say(about.line)}
}

// spoken names a choice together with what it sets.
func (p *Preferences) spoken(setting, choice string) string {
	return p.Say("settings.says", words.Text("Setting", setting), words.Text("Choice", choice))
}

// rowOf names its spots in English, so that they are the same in every language.
func rowOf[T comparable](p *Preferences, about subject, setting *T, choices ...choice[T]) settingRow {
	row := p.emptyRow(about)
	for _, choice := range choices {
		spot := words.English.Say(about.label) + " " + words.English.Say(choice.name)
		row.buttons = append(row.buttons, settingOption(p, spot, row.label, p.Say(choice.name), setting, choice.value))
	}
	return row
}

func settingOption[T comparable](p *Preferences, spot, label, text string, setting *T, value T) widgets.Button {
	button := p.Option(spot, "", text, *setting == value, func() {
		*setting = value
		p.changed()
	})
	button.Says = p.spoken(label, text)
	return button
}

func (p *Preferences) either(about subject, setting *bool, no, yes words.Key) settingRow {
	return rowOf(p, about, setting, choice[bool]{false, no}, choice[bool]{true, yes})
}

func (p *Preferences) toggle(about subject, setting *bool) settingRow {
	return p.either(about, setting, "ui.setting.off", "ui.setting.on")
}

// languageRow gives each language its own name, for whoever cannot read the screen.
func (s *settingsPage) languageRow() settingRow {
	row := settingRow{icon: "ui-globe", label: s.Say("settings.language")}
	for _, choice := range words.Choices() {
		name := words.Language(choice).OwnName()
		if choice == words.FollowSystem {
			name = s.Say("ui.setting.system")
		}
		row.buttons = append(row.buttons, settingOption(s.Preferences, "language "+string(choice), row.label, name, &s.Settings.Language, choice))
	}
	return row
}

func (s *settingsPage) screenRows() []settingRow {
	rows := []settingRow{
		s.either(subject{"ui-star", "ui.setting.colours", "settings.about.colours"}, &s.Settings.Dark, "ui.setting.light", "ui.setting.dark"),
		s.toggle(subject{"rock", "ui.setting.reduced_motion", "settings.about.reduced_motion"}, &s.Settings.ReducedMotion),
		s.toggle(subject{"land-mountains", "ui.setting.full_screen", "settings.about.full_screen"}, &s.Settings.FullScreen),
		s.zoomRow(),
	}
	if playing := s.second.playing(); playing != nil {
		class := s.emptyRow(subject{"ui-screen", "class.game", "settings.about.class"})
		class.buttons = []widgets.Button{screen.Saying(s.Option("present game", "ui-play", "", false, func() {
			playing.Present()
			s.Screens.Pop()
		}), class.label)}
		rows = append(rows, class)
	}
	return rows
}

func (s *settingsPage) zoomRow() settingRow {
	smaller := s.Option("zoom out", "ui-minus", "", false, func() { s.zoom(-1) })
	bigger := s.Option("zoom in", "ui-plus", "", false, func() { s.zoom(1) })
	smaller.Says, bigger.Says = s.Say("settings.smaller"), s.Say("settings.bigger")
	return settingRow{
		icon: "ui-eye", label: s.Say("ui.setting.zoom", words.Number("Percent", s.Settings.Zoom)), line: s.Say("settings.about.zoom"),
		buttons: []widgets.Button{smaller, bigger},
	}
}

func (s *settingsPage) playingRows() []settingRow {
	p, chosen := s.Preferences, s.Settings
	return []settingRow{
		rowOf(p, subject{"velociraptor", "ui.setting.speed", "settings.about.speed"}, &chosen.Speed, []choice[settings.Speed]{
			{settings.Slow, "ui.setting.slow"}, {settings.Normal, "ui.setting.usual"}, {settings.Fast, "ui.setting.fast"},
		}...),
		p.toggle(subject{"hand", "ui.setting.hand", "settings.about.hand"}, &chosen.Hand),
		p.toggle(subject{"bot-hatchling", "ui.setting.follow_results", "settings.about.follow_results"}, &chosen.FollowResults),
		p.toggle(subject{"rank-scout", "ui.setting.marks", "settings.about.marks"}, &chosen.Marks),
		rowOf(p, subject{"rank-marshal", "ui.setting.numbering", "settings.about.numbering"}, &chosen.Numbering, []choice[settings.Numbering]{
			{settings.Vintage, "ui.setting.vintage"}, {settings.Modern, "ui.setting.modern"},
		}...),
		p.either(subject{"ui-export", "ui.setting.paper", "settings.about.paper"}, &chosen.LetterPaper, "ui.setting.a4", "ui.setting.letter"),
	}
}

func (s *settingsPage) grownUpRows() []settingRow {
	lock := s.toggle(subject{"ui-lock", "ui.setting.child_lock", "settings.about.child_lock"}, &s.Settings.ChildLock)
	if s.second.playing() == nil {
		return []settingRow{lock}
	}
	others := s.emptyRow(subject{"ui-family", "settings.other_screens", "settings.about.other_screens"})
	others.buttons = append(others.buttons, screen.Saying(s.Option("second window", "ui-screen", "", false, s.second.choose), s.Say("ui.setting.second_window")))
	if len(seating.People(s.second.playing().Players())) > 0 {
		others.buttons = append(others.buttons, screen.Saying(s.Option("phones", "ui-phone", "", false, func() {
			s.Screens.Pop()
			s.second.phones.InviteAsAdult()
		}), s.Say("phones.play")))
	}
	return []settingRow{lock, others}
}
