//go:build !cgo

package desktop

import (
	"errors"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
)

// Run fails: without cgo the program has its commands, and no window.
func Run(About, edition.List, string, remote.Place) error {
	return errors.New("this build has no window, because it was made without cgo; see --help for its commands")
}
