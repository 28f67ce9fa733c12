//go:build !windows

package desktop

import (
	"io"
	"os"
)

// Stderr is where the user reads of errors.
func Stderr() io.Writer { return os.Stderr }
