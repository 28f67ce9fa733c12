package desktop

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Stderr is where the user reads of errors. A program that was double-clicked
// has no console, and shows each one in a message box.
func Stderr() io.Writer {
	if _, err := os.Stderr.Stat(); err != nil {
		return messageBox{}
	}
	return os.Stderr
}

type messageBox struct{}

func (messageBox) Write(message []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(strings.TrimPrefix(string(message), "dinotable: "))
	if err == nil {
		_, err = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Dino Table"), windows.MB_ICONERROR)
	}
	return len(message), err
}
