//go:build cgo

package desktop

import (
	"errors"
	"os"
	"runtime"
)

func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	return errors.New("no window can open, because there is no display; the commands in --help need none")
}
