//go:build cgo

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"
)

func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	return errors.New("no window can open, because there is no display; the commands in --help need none")
}

const noOpenGL = "the graphics driver offers no OpenGL 2.1; install or update it (on Debian and Ubuntu: libgl1-mesa-dri)"

// startFaults maps what Fyne logs when it cannot open a window to plain words.
var startFaults = map[string]string{
	"failed to initialise GLFW":   "the display cannot be reached",
	"window creation error":       noOpenGL,
	"failed to initialise OpenGL": noOpenGL,
}

// faultWatcher reads Fyne's log. Fyne returns no error when a window cannot
// open: it logs one, and then panics or exits.
type faultWatcher struct{}

func watchForStartFaults() { log.SetOutput(faultWatcher{}) }

func (faultWatcher) Write(line []byte) (int, error) {
	for logged, cause := range startFaults {
		if bytes.Contains(line, []byte(logged)) {
			_, _ = fmt.Fprintln(Stderr(), "dinotable: no window can open, because", cause)
			os.Exit(2)
		}
	}
	return os.Stderr.Write(line)
}
