//go:build !cgo

package desktop

import (
	"errors"

	"dinotable/app/internal/edition"
)

// Run fails: without cgo the program has its commands, and no window.
func Run(About, edition.List, string) error {
	return errors.New("this build has no window, because it was made without cgo; see --help for its commands")
}
