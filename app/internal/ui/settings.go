package ui

import (
	"dinotable/app/internal/settings"
	"dinotable/theme"
)

const zoomStep = 25

func (a *App) applySettings() {
	a.settings.Words = a.settings.Language.Given(a.config.Language)
	a.stage.Palette, a.stage.Still, a.stage.Zoom = theme.Light, a.settings.ReducedMotion, float32(a.settings.Zoom)/100
	if a.settings.Dark {
		a.stage.Palette = theme.Dark
	}
	a.config.Desktop.Dress(a.stage.Palette, a.settings.FullScreen, a.settings.Words)
}

// settingsChanged applies the settings and keeps them. It tells of a failure once.
func (a *App) settingsChanged() {
	a.applySettings()
	err := a.config.Store.KeepSettings(a.settings)
	if err != nil && !a.settingsFailed {
		a.tellWhy("ui.setting.unsaved", err)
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
	a.settings.Zoom = max(settings.MinZoom, min(settings.MaxZoom, a.settings.Zoom+steps*zoomStep))
	a.settingsChanged()
}

func (a *App) toggleFullScreen() {
	a.settings.FullScreen = !a.settings.FullScreen
	a.settingsChanged()
}
