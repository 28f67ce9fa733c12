// Package ui owns the window's screens other than the tables, and the way
// from each screen to the next.
package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/look"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Config is what the screens need from the machine.
type Config struct {
	Editions edition.List
	Store    *store.Store
	Clock    widgets.Clock
	Speaker  announce.Speaker
	Voice    announce.Voice
	NewSeed  func() game.Seed
	Desktop  Desktop
	// Language is the system's, for the settings to follow.
	Language words.Language
	// Thinking bounds the computer's search. Unset, it is a second on all cores.
	Thinking bot.Budget
}

// Desktop is what only the window system can do.
type Desktop interface {
	// Dress applies the settings that belong to the window itself.
	Dress(palette theme.Palette, fullScreen bool, language words.Language)
	// OpenWindow shows a stage in a second window, and calls back when that closes.
	OpenWindow(stage *widgets.Stage, closed func()) (closeWindow func())
	// AskText, ChooseFile and ChooseTarget call back only if they are not cancelled.
	AskText(question, current string, check func(string) error, then func(string))
	ChooseFile(then func(path string))
	// ChooseTarget neither touches the file, nor asks about replacing it.
	ChooseTarget(name string, then func(path string))
	// Pasted is the text on the clipboard.
	Pasted() string
}

// screen fills the window. Leave is called when another covers or replaces it,
// and Enter each time that it comes to the front.
type screen interface {
	Draw(*widgets.Frame)
	Enter()
	Leave()
}

// App is all that the window shows.
type App struct {
	config    Config
	stage     *widgets.Stage
	settings  settings.Settings
	announcer *announce.Announcer
	screens   []screen         // the last is in front
	dialogs   []widgets.Dialog // the first is showing
	second    *secondWindow    // nil unless it is open

	editors        map[game.Kind]*editor.Screen
	presenting     bool
	settingsFailed bool
}

// New makes the app, on its home screen.
func New(config Config) *App {
	config.Thinking = cmp.Or(config.Thinking, bot.Budget{Time: time.Second})
	a := &App{config: config, editors: map[game.Kind]*editor.Screen{}}
	a.stage = widgets.NewStage(config.Clock, a.draw)
	a.stage.OnResize, a.stage.OnFocusLost = a.resized, a.focusLost
	a.announcer = &announce.Announcer{Speaker: config.Speaker, Voice: config.Voice, Clock: config.Clock, Settings: &a.settings}
	var err error
	a.settings, err = config.Store.Settings()
	a.applySettings()
	if err != nil {
		a.tellWhy("ui.setting.unreadable", err)
		a.settingsFailed = config.Store.KeepSettings(a.settings) != nil // mended, so that it is told only once
	}
	if config.Store.StandsInForPortable() {
		a.notify("ui-shelf", a.say("ui.home.not_portable"))
	}
	a.goHome()
	return a
}

// Stage is the widget that fills the window.
func (a *App) Stage() *widgets.Stage { return a.stage }

// Close leaves every screen.
func (a *App) Close() {
	if len(a.screens) > 0 {
		a.front().Leave()
	}
	for _, screen := range a.screens {
		if closer, ok := screen.(interface{ Close() }); ok {
			closer.Close()
		}
	}
	a.screens = nil
}

// say words a message in the language in use.
func (a *App) say(key words.Key, args ...words.Arg) string { return a.settings.Words.Say(key, args...) }

func (a *App) players(file *record.Record) []seating.Player {
	return look.PlayersIn(a.settings.Words, file)
}

func (a *App) draw(f *widgets.Frame) {
	if len(a.screens) == 0 {
		return
	}
	a.front().Draw(f)
	if len(a.dialogs) > 0 {
		a.drawDialog(f)
	}
	if a.second != nil {
		a.second.stage.Redraw()
	}
	if !a.settings.ChildLock {
		f.Add(widgets.Spot{Name: "full screen", Key: fyne.KeyF11, Press: a.toggleFullScreen, Unseen: true})
	}
}

func (a *App) front() screen { return a.screens[len(a.screens)-1] }

func (a *App) resized() {
	if len(a.screens) == 0 {
		return
	}
	if screen, ok := a.front().(interface{ Resized() }); ok {
		screen.Resized()
	}
}

func (a *App) focusLost() {
	if session := a.session(); session != nil {
		session.FocusLost()
	}
}

// show replaces every screen.
func (a *App) show(next screen) {
	a.Close()
	a.screens = []screen{next}
	if a.second != nil && a.session() != nil {
		a.session().ShowTo(a.second.stage, game.Nobody)
	}
	next.Enter()
}

// push covers the screen in front, until pop. A game holds its save until Close, so it is shown and never pushed.
func (a *App) push(next screen) {
	a.announcer.Play(sound.Click)
	a.front().Leave()
	a.screens = append(a.screens, next)
	next.Enter()
}

func (a *App) pop() {
	a.front().Leave()
	a.screens = a.screens[:len(a.screens)-1]
	a.front().Enter()
}

// replace swaps the screen in front for another.
func (a *App) replace(next screen) {
	a.front().Leave()
	a.screens[len(a.screens)-1] = next
	next.Enter()
}

func (a *App) goHome() { a.show(&home{app: a}) }
