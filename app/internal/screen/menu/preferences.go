package menu

import (
	"dinotable/app/internal/screen"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/theme"
)

const zoomStep = 25

// Preferences applies the settings to the window, and keeps them.
type Preferences struct {
	*screen.Shell
	system words.Language
	failed bool // they could not be kept, and the user has been told
}

// LoadPreferences reads the settings into the shell. They may follow the system's language.
func LoadPreferences(shell *screen.Shell, system words.Language) *Preferences {
	p := &Preferences{Shell: shell, system: system}
	var err error
	*p.Settings, err = p.Store.Settings()
	if p.apply(); err != nil {
		p.Dialogs.TellWhy("ui.setting.unreadable", err)
		p.failed = p.Store.KeepSettings(*p.Settings) != nil // mended, so that it is told only once
	}
	return p
}

func (p *Preferences) apply() {
	p.Settings.Words = p.Settings.Language.Given(p.system)
	p.Stage.Palette, p.Stage.Still, p.Stage.Zoom = theme.Light, p.Settings.ReducedMotion, float32(p.Settings.Zoom)/100
	if p.Settings.Dark {
		p.Stage.Palette = theme.Dark
	}
	p.Announcer.Remix()
	if p.Desktop != nil {
		p.Desktop.Dress(p.Stage.Palette, p.Settings.FullScreen, p.Settings.Words)
	}
}

// changed applies the settings and keeps them. It tells of a failure once.
func (p *Preferences) changed() {
	p.apply()
	err := p.Store.KeepSettings(*p.Settings)
	if err != nil && !p.failed {
		p.Dialogs.TellWhy("ui.setting.unsaved", err)
	}
	p.failed = err != nil
}

// Zoom takes steps of zoom in or out, from a shortcut. The child lock ignores it.
func (p *Preferences) Zoom(steps int) {
	if !p.Settings.ChildLock {
		p.zoom(steps)
		p.Stage.Redraw()
	}
}

func (p *Preferences) zoom(steps int) {
	p.Settings.Zoom = max(settings.MinZoom, min(settings.MaxZoom, p.Settings.Zoom+steps*zoomStep))
	p.changed()
}

// ToggleFullScreen goes to the full screen, or back.
func (p *Preferences) ToggleFullScreen() {
	p.Settings.FullScreen = !p.Settings.FullScreen
	p.changed()
}
