package menu

import (
	"time"

	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

// settingsPage holds what is the same for every game.
type settingsPage struct {
	*Preferences
	second     *SecondWindow
	tab        settingsTab
	cancelLook func()
}

// Enter looks again shortly, because the sound device is opened in the background.
func (s *settingsPage) Enter() { s.cancelLook = s.Stage.After(time.Second, func() {}) }

func (s *settingsPage) Leave() {
	s.cancelLook()
	s.Announcer.Accompany(0)
}

// settingsTab is one group of settings.
type settingsTab int

const (
	soundTab settingsTab = iota
	screenTab
	playingTab
	moreTab // only in an upright frame: a wide one has room for its rows under every tab
)

// settingsTabs wears a globe last, for whoever cannot read the screen and is looking for the language.
var settingsTabs = [...]struct {
	name string
	icon assets.Picture
}{
	soundTab:   {"sound", "ui-speaker"},
	screenTab:  {"screen", "ui-screen"},
	playingTab: {"playing", "triceratops"},
	moreTab:    {"more", "ui-globe"},
}

const settingsGap = 8

func (s *settingsPage) Draw(f *widgets.Frame) {
	body := s.DrawPage(f, s.Say("ui.home.settings"))
	last, columns, tabHeight := playingTab, 2, float32(68)
	if f.Upright() {
		body = f.Bounds.Inset(14)
		body.CutTop(widgets.BarHeight - 8)
		last, columns, tabHeight = moreTab, 1, 114
	} else {
		s.drawFoot(f, &body)
	}
	tab := min(s.tab, last)
	s.drawTabs(f, body.CutTop(tabHeight), tab, last)
	body.CutTop(settingsGap)
	switch tab {
	case soundTab:
		s.drawSound(f, body)
	case screenTab:
		drawSettingRows(f, body, columns, s.screenRows())
	case playingTab:
		drawSettingRows(f, body, columns, s.playingRows())
	case moreTab:
		s.languageRow().drawAsList(f, body.CutTop(380))
		body.CutTop(settingsGap)
		drawSettingRows(f, body, columns, s.grownUpRows())
	}
}

func (s *settingsPage) drawTabs(f *widgets.Frame, at widgets.Rect, shown, last settingsTab) {
	for i, place := range at.Row(int(last)+1, 240, settingsGap) {
		tab, look := settingsTab(i), settingsTabs[i]
		button := s.Option("settings tab "+look.name, look.icon, s.Say(words.Key("settings.tab."+look.name)), tab == shown, func() { s.tab = tab })
		if tab != shown {
			button.Tone = widgets.Plain
		}
		f.Button(button, place)
	}
}

// drawFoot cuts what shows under every tab off the body.
func (s *settingsPage) drawFoot(f *widgets.Frame, body *widgets.Rect) {
	rows := s.grownUpRows()
	drawSettingRows(f, body.CutBottom(84), len(rows), rows)
	body.CutBottom(settingsGap)
	s.languageRow().drawAsStrip(f, body.CutBottom(72))
	body.CutBottom(3 * settingsGap)
}
