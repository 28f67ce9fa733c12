// Package ui puts the window together: the shell, and the menus that lead to every other screen.
package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/menu"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// Config is what the screens need from the machine.
type Config struct {
	Editions edition.List
	Store    *store.Store
	Clock    widgets.Clock
	Speaker  announce.Speaker
	Voice    announce.Voice
	Mixer    func(announce.Mix)
	Now      func() time.Time // for the dates of saves
	NewSeed  func() game.Seed
	Desktop  screen.Desktop // nil with no window
	Network  remote.Network
	// Language is the system's, for the settings to follow.
	Language words.Language
	// Thinking bounds the computer's search. Unset, it is a second on all cores.
	Thinking bot.Budget
}

// App is all that the window shows.
type App struct {
	*menu.Lobby
}

// New makes the app, on its home screen.
func New(config Config) *App {
	a, chosen := &App{}, &settings.Settings{}
	announcer := &announce.Announcer{Speaker: config.Speaker, Voice: config.Voice, Mixer: config.Mixer, Clock: config.Clock, Settings: chosen}
	shell := &screen.Shell{
		Stage: widgets.NewStage(config.Clock, a.draw), Settings: chosen, Announcer: announcer,
		Clock: config.Clock, Desktop: config.Desktop, Store: config.Store, NewSeed: config.NewSeed, Now: config.Now,
		Screens: &screen.Stack{Announcer: announcer}, Dialogs: &screen.Dialogs{Settings: chosen, Announcer: announcer},
	}
	thinking := cmp.Or(config.Thinking, bot.Budget{Time: time.Second})
	a.Lobby = menu.NewLobby(shell, config.Editions, menu.LoadPreferences(shell, config.Language), thinking, config.Network)
	shell.Stage.OnResize, shell.Stage.OnFocusLost = a.resized, a.focusLost
	shell.Stage.OnRest, shell.Stage.Uprights = announcer.Name, true
	if config.Store.StandsInForPortable() {
		shell.Dialogs.Notify("ui-shelf", shell.Say("ui.home.not_portable"))
	}
	a.Launch()
	return a
}

func (a *App) draw(f *widgets.Frame) {
	if a.Screens.Front() == nil {
		return
	}
	a.Screens.Front().Draw(f)
	a.Dialogs.Draw(f)
	a.SecondWindow.Redraw()
	a.Phones.Redraw()
	if !a.Settings.ChildLock {
		f.Add(widgets.Spot{Name: "full screen", Key: fyne.KeyF11, Press: a.Preferences.ToggleFullScreen, Unseen: true})
	}
}

func (a *App) resized() {
	if front, ok := a.Screens.Front().(interface{ Resized() }); ok {
		front.Resized()
	}
}

func (a *App) focusLost() {
	if front, ok := a.Screens.Front().(interface{ FocusLost() }); ok {
		front.FocusLost()
	}
}
