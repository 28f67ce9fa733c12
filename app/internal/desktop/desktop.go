//go:build cgo

// Package desktop owns the real window: Fyne's driver, the wall clock, the
// sound device and the system's voice. It is the only package that needs cgo.
package desktop

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver/desktop"

	"dinotable/app/internal/sound/speaker"
	"dinotable/app/internal/store"
	"dinotable/app/internal/ui"
	"dinotable/app/internal/voice"
	"dinotable/assets"
	"dinotable/game"
)

// Run opens the window on a file, or with "" on the home screen, and returns when it closes.
func Run(about About, path string) error {
	files, err := store.ForUser()
	if err != nil {
		return fmt.Errorf("there is nowhere to save games: %w", err)
	}
	if path != "" {
		if err := ui.Check(files, path); err != nil {
			return err
		}
	}
	if err := checkDisplay(); err != nil {
		return err
	}

	app.SetMetadata(fyne.AppMetadata{ID: about.ID, Name: about.Name, Version: about.Version, Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID(about.ID)
	program.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon()))
	window := program.NewWindow(about.Name)
	window.SetPadded(false)
	window.SetMaster()

	effects, narrator := speaker.New(), voice.New()
	defer effects.Close()
	defer narrator.Close()
	screens := ui.New(ui.Config{
		Store: files, Clock: newClock(), Speaker: effects, Voice: narrator, NewSeed: game.NewSeed,
		Desktop: &system{program: program, window: window},
	})
	if path != "" {
		screens.Open(path)
	}
	for key, steps := range map[fyne.KeyName]int{fyne.KeyEqual: 1, fyne.KeyPlus: 1, fyne.KeyMinus: -1, fyne.Key0: -store.MaxZoom} {
		shortcut := &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
		window.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { screens.Zoom(steps) })
	}
	window.Resize(fyne.NewSize(1024, 768))
	window.SetContent(screens.Stage())
	window.Canvas().Focus(screens.Stage())
	window.ShowAndRun()
	return nil
}
