//go:build cgo

package desktop

import (
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// watchKeys sees each key before Fyne does. Fyne has no name for a Russian
// letter, misses a + that needs Shift, and gives Escape only to what has the focus.
func (w *Window) watchKeys(native *glfw.Window) {
	var toFyne glfw.KeyCallback
	toFyne = native.SetKeyCallback(func(window *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
		if !w.takeKey(key, scancode, action, held) {
			toFyne(window, key, scancode, action, held)
		}
	})
}

func (w *Window) takeKey(key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) (taken bool) {
	if overlays := w.window.Canvas().Overlays(); overlays.Top() != nil {
		if taken = key == glfw.KeyEscape; taken && action == glfw.Press {
			w.system.closeTopDialog()
		}
		return taken
	}
	if typing := key > glfw.KeySpace && key <= glfw.KeyWorld2 || key >= glfw.KeyKP0 && key <= glfw.KeyKPAdd; !typing {
		return false
	}
	stroke := keystroke{position: rune(key), printed: printedOn(key, scancode), shift: held&glfw.ModShift != 0}
	if by := stroke.zoomBy(); by != 0 && held&^glfw.ModShift == commandKey() && action != glfw.Release {
		w.screens.Preferences.Zoom(by)
		return true
	}
	letter, missing := stroke.missingLetter()
	switch {
	case missing && action == glfw.Press:
		w.Stage().KeyDown(&fyne.KeyEvent{Name: letter})
	case missing && action == glfw.Release:
		w.Stage().KeyUp(&fyne.KeyEvent{Name: letter})
	}
	return missing
}

// printedOn is empty for a key that the layout leaves out, at which GLFW panics.
func printedOn(key glfw.Key, scancode int) string {
	defer func() { _ = recover() }()
	return glfw.GetKeyName(key, scancode)
}

func commandKey() glfw.ModifierKey {
	if runtime.GOOS == "darwin" {
		return glfw.ModSuper
	}
	return glfw.ModControl
}
