package ui

import (
	"fmt"
	"time"

	"dinotable/app/internal/store"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

const zoomStep = 25

func (a *App) applySettings() {
	a.settings.Words = a.settings.Language.Given(a.config.Language)
	a.stage.Palette, a.stage.Still, a.stage.Zoom = theme.Light, a.settings.ReducedMotion, float32(a.settings.Zoom)/100
	if a.settings.Dark {
		a.stage.Palette = theme.Dark
	}
	a.config.Desktop.Dress(a.stage.Palette, a.settings.FullScreen)
}

// settingsChanged applies the settings and keeps them. It tells of a failure once.
func (a *App) settingsChanged() {
	a.applySettings()
	err := a.config.Store.KeepSettings(a.settings)
	if err != nil && !a.settingsFailed {
		a.tell("The settings hold for now, but cannot be saved: " + err.Error())
	}
	a.settingsFailed = err != nil
}

// Zoom takes steps of zoom in or out, from a shortcut. The child lock ignores it.
func (a *App) Zoom(steps int) {
	if !a.settings.ChildLock {
		a.zoom(steps)
		a.stage.Redraw()
	}
}

func (a *App) zoom(steps int) {
	a.settings.Zoom = max(store.MinZoom, min(store.MaxZoom, a.settings.Zoom+steps*zoomStep))
	a.settingsChanged()
}

func (a *App) toggleFullScreen() {
	a.settings.FullScreen = !a.settings.FullScreen
	a.settingsChanged()
}

func (a *App) openSettings() { a.asAdult(func() { a.push(&settingsPage{app: a}) }) }

// settingsPage holds what is the same for every game.
type settingsPage struct {
	app        *App
	cancelLook func()
}

// Enter looks again shortly, because the sound device is opened in the background.
func (s *settingsPage) Enter() { s.cancelLook = s.app.stage.After(time.Second, func() {}) }
func (s *settingsPage) Leave() { s.cancelLook() }

// settingRow is one setting with its choices.
type settingRow struct {
	icon    assets.Picture
	label   string
	problem error
	buttons []widgets.Button
}

// choice is one value of a setting, and its name.
type choice[T comparable] struct {
	value T
	text  string
}

func rowOf[T comparable](a *App, icon assets.Picture, label string, setting *T, choices ...choice[T]) settingRow {
	row := settingRow{icon: icon, label: label}
	for _, choice := range choices {
		row.buttons = append(row.buttons, a.option(label+" "+choice.text, "", choice.text, *setting == choice.value, func() {
			*setting = choice.value
			a.settingsChanged()
		}))
	}
	return row
}

func (s *settingsPage) rows() []settingRow {
	a, settings := s.app, &s.app.settings
	toggle := func(icon assets.Picture, label string, setting *bool) settingRow {
		return rowOf(a, icon, label, setting, choice[bool]{false, "Off"}, choice[bool]{true, "On"})
	}
	effects, narrator := toggle("ui-speaker", "Sounds", &settings.Effects), toggle("avatar-owl", "Narrator", &settings.Narrator)
	effects.problem, narrator.problem = a.config.Speaker.Problem(), a.config.Voice.Problem()
	return []settingRow{
		effects, narrator,
		rowOf(a, "velociraptor", "Speed", &settings.Speed,
			choice[store.Speed]{store.Slow, "Slow"}, choice[store.Speed]{store.Normal, "Usual"}, choice[store.Speed]{store.Fast, "Fast"}),
		toggle("rock", "Reduced motion", &settings.ReducedMotion),
		rowOf(a, "ui-star", "Colours", &settings.Dark, choice[bool]{false, "Light"}, choice[bool]{true, "Dark"}),
		toggle("land-mountains", "Full screen (F11)", &settings.FullScreen),
		{icon: "ui-eye", label: fmt.Sprintf("Zoom %d%%", settings.Zoom), buttons: []widgets.Button{
			a.option("zoom out", "ui-minus", "", false, func() { a.zoom(-1) }), a.option("zoom in", "ui-plus", "", false, func() { a.zoom(1) }),
		}},
		toggle("hand", "Pointing hand", &settings.Hand),
		rowOf(a, "rank-marshal", "The Marshal's number", &settings.Numbering,
			choice[store.Numbering]{store.Vintage, "1"}, choice[store.Numbering]{store.Modern, "10"}),
		toggle("rank-scout", "Mark moved and seen pieces", &settings.Marks),
		rowOf(a, "ui-export", "Paper", &settings.LetterPaper, choice[bool]{false, "A4"}, choice[bool]{true, "Letter"}),
		toggle("ui-lock", "Child lock", &settings.ChildLock),
	}
}

func (s *settingsPage) Draw(f *widgets.Frame) {
	cells := s.app.drawPage(f, "Settings").Cells(2, 6, 10)
	for i, row := range s.rows() {
		f.Panel(cells[i])
		inner := cells[i].Inset(12).Moved(0, -2)
		if row.problem != nil {
			f.Prose(row.problem.Error(), 14, inner.CutBottom(30).Moved(0, 4))
		}
		inner = inner.Centre().Around(inner.W, min(inner.H, 58))
		f.Put(pictured(row.icon), inner.CutLeft(58).Fit(1, 1))
		for j, at := range inner.CutRight(float32(len(row.buttons))*92).Cells(len(row.buttons), 1, 6) {
			f.Button(row.buttons[j], at)
		}
		inner.CutLeft(12)
		f.Prose(row.label, 21, inner)
	}
}
