//go:build cgo

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/glfw/v3.4/glfw"

	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	return errors.New("no window can open, because there is no display; the commands in --help need none")
}

// startFaults maps what Fyne logs when it cannot open a window to plain words.
var startFaults = map[string]words.Key{
	"failed to initialise GLFW":   "desktop.fault.unreachable",
	"window creation error":       "desktop.fault.no_opengl",
	"failed to initialise OpenGL": "desktop.fault.no_opengl",
}

// faultWatcher reads Fyne's log. Fyne returns no error when a window cannot
// open: it logs one, and then panics or exits.
type faultWatcher struct{}

func watchForStartFaults() { log.SetOutput(faultWatcher{}) }

func (faultWatcher) Write(line []byte) (int, error) {
	for logged, cause := range startFaults {
		if bytes.Contains(line, []byte(logged)) {
			_, _ = fmt.Fprintln(Stderr(), "dinotable:", words.OfSystem().Say(cause))
			os.Exit(2)
		}
	}
	return os.Stderr.Write(line)
}

// open shows a window that fits the screen. The stage paints while the window's graphics start up.
// It returns the window under Fyne's: Fyne tells neither the size of the screen nor where a key lies, and cannot maximise.
func open(window fyne.Window, stage *widgets.Stage, left store.Window) (native *glfw.Window) {
	work, scale := primaryScreen()
	wanted, fullScreen := image.Pt(left.Width, left.Height), window.FullScreen()
	guess := fitted(wanted, work, margins{}) // the border is known only once there is a window
	stage.Prepare(sizeOf(guess, 1))
	window.SetPadded(false)
	window.SetContent(container.NewWithoutLayout()) // or Fyne paints a rectangle of its own over the whole window first
	window.SetFullScreen(false)                     // so that there is a size that fits to come back to
	window.Resize(sizeOf(guess, scale))
	window.Show()

	window.(interface{ RunWithContext(func()) }).RunWithContext(func() { native = glfw.GetCurrentContext() }) //nolint:forcetypeassert // the window tests would fail
	var border margins
	border.left, border.top, border.right, border.bottom = native.GetFrameSize()
	place := fitted(wanted, work, border)
	window.Resize(sizeOf(place, window.Canvas().Scale()))
	if glfw.GetPlatform() != glfw.PlatformWayland { // which places windows itself
		native.SetPos(place.Min.X, place.Min.Y)
	}
	if left.Maximised {
		native.Maximize()
	}
	if fullScreen {
		window.SetFullScreen(true)
	}
	window.SetContent(stage.Accessible())
	return native
}

// sizeOf rounds down, since Fyne rounds up.
func sizeOf(place image.Rectangle, scale float32) fyne.Size {
	return fyne.NewSize(float32(int(float32(place.Dx())/scale)), float32(int(float32(place.Dy())/scale)))
}

// primaryScreen returns the work area, and how many of its units the system would make one of Fyne's.
func primaryScreen() (work image.Rectangle, scale float32) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil { // as on some remote desktops
		return image.Rect(0, 0, 1024, 768), 1
	}
	x, y, width, height := monitor.GetWorkarea()
	if scale = 1; runtime.GOOS != "darwin" { // a Mac counts in points already
		scale, _ = monitor.GetContentScale()
	}
	return image.Rect(x, y, x+width, y+height), max(1, scale)
}

// stateOf is how the window is being left. Maximised, it keeps the size that it had before.
func stateOf(native *glfw.Window, before store.Window) store.Window {
	if before.Maximised = native.GetAttrib(glfw.Maximized) == glfw.True; !before.Maximised {
		before.Width, before.Height = native.GetSize()
	}
	return before
}
