//go:build cgo

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"

	"dinotable/app/internal/words"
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
