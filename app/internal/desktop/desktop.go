//go:build cgo

// Package desktop owns the real window: Fyne's driver, the wall clock, the
// sound device and the system's voice. It is the only package that needs cgo.
package desktop

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.4/glfw"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen/menu"
	"dinotable/app/internal/sound/speaker"
	"dinotable/app/internal/store"
	"dinotable/app/internal/ui"
	"dinotable/app/internal/voice"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

// iconDelay lets the first frame go before the icon is decoded.
const iconDelay = 100 * time.Millisecond

// Window is the program's main window.
type Window struct {
	window   fyne.Window
	system   *system
	files    *store.Store
	screens  *ui.App
	effects  *speaker.Speaker
	narrator *voice.Narrator
}

// Run opens the window on a file, or with "" on the home screen, and returns when it closes.
func Run(about About, editions edition.List, path string, listen remote.Place) error {
	window, err := Open(about, editions, path, listen)
	if err == nil {
		window.Run()
	}
	return err
}

// Open prepares the window. A file that cannot be read is an error before any window shows.
func Open(about About, editions edition.List, path string, listen remote.Place) (*Window, error) {
	files, err := store.ForUser()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to save games: %w", err)
	}
	if path != "" {
		if err := menu.Check(files, editions, path); err != nil {
			return nil, err
		}
	}
	if err := checkDisplay(); err != nil {
		return nil, err
	}
	debug.SetGCPercent(-1) // until the window is up
	watchForStartFaults()
	logCrashes(files)
	makeCacheFolder()

	app.SetMetadata(fyne.AppMetadata{ID: about.ID, Name: about.Name, Version: about.Version, Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID(about.ID)
	dropStopHook(program)
	chooseOnlyPaths()
	w := &Window{files: files, window: program.NewWindow(about.Name), effects: speaker.New(), narrator: voice.New()}
	w.window.SetMaster()

	w.system = &system{program: program, window: w.window}
	w.screens = ui.New(ui.Config{
		Editions: editions, Store: files, Clock: newClock(), Now: time.Now,
		Speaker: w.effects, Voice: w.narrator, Mixer: w.mix,
		NewSeed: game.NewSeed, Desktop: w.system, Language: words.OfSystem(), Network: remote.SystemNetwork(listen, fyne.Do),
	})
	w.system.stage = w.Stage()
	if path != "" {
		w.screens.Open(path)
	}
	return w, nil
}

func (w *Window) mix(mix announce.Mix) {
	w.effects.SetGain(mix.Effects)
	w.effects.Accompany(mix.Tune, mix.Music)
	w.narrator.SetGain(mix.Narrator)
}

// Stage is the widget that fills the window.
func (w *Window) Stage() *widgets.Stage { return w.screens.Stage }

// Run shows the window, and returns when it closes.
func (w *Window) Run() {
	left := w.files.Window()
	native := open(w.window, w.Stage(), left)
	w.watchKeys(native)
	w.askBeforeClosing(native, left)
	w.window.Canvas().Focus(w.Stage())
	w.Stage().After(iconDelay, func() {
		icon := fyne.NewStaticResource("icon.png", assets.Icon())
		fyne.CurrentApp().SetIcon(icon)
		w.window.SetIcon(icon)
	})
	// The heap is mostly pictures, which hold no pointers, so collecting early is cheap.
	debug.SetGCPercent(20)
	fyne.CurrentApp().Run()
	w.screens.End()
	w.narrator.Close()
	w.effects.Close()
}

// askBeforeClosing has the window's own close button ask about work that would be lost.
func (w *Window) askBeforeClosing(native *glfw.Window, opened store.Window) {
	w.window.SetCloseIntercept(func() {
		for w.window.Canvas().Overlays().Top() != nil { // the question would lie under them
			w.system.closeTopDialog()
		}
		w.screens.AskToQuit(func() {
			if !w.window.FullScreen() {
				_ = w.files.KeepWindow(stateOf(native, opened)) // only a convenience
			}
			w.window.Close()
		})
	})
}

// dropStopHook keeps the program from outliving its window. Fyne 2.8 may hand its hook to a main
// loop that has just ended, and then waits for ever. The hook only saves Fyne's preferences once more.
func dropStopHook(program fyne.App) {
	program.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }).SetOnStoppedHookExecuted(nil) //nolint:forcetypeassert // the window tests would fail
}

// makeCacheFolder spares a new account the errors that Fyne logs when it finds none.
func makeCacheFolder() {
	if dir, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(dir, 0o700) // nothing of ours goes there
	}
}

// logCrashes copies the report of any crash to a file. Without one the game still plays.
func logCrashes(files *store.Store) {
	if crashes, err := files.CrashLog(); err == nil {
		_ = debug.SetCrashOutput(crashes, debug.CrashOptions{})
		_ = crashes.Close() // the runtime keeps a copy
	}
}
