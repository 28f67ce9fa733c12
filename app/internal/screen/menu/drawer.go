package menu

import (
	"fmt"
	"os"
	"path/filepath"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// drawer is one sort of a teacher's files, for one game.
type drawer struct {
	*screen.Shell
	sort store.Drawer
	game edition.Edition
	// read checks a file, and makes its item. It runs off the UI goroutine.
	read func(w words.Language, path string) (item, game.Kind, error)
}

// shelf lists what comes with the program, and then the files. A faulty one says why, and is left as it is.
func (d drawer) shelf(heading, empty words.Key, create func(), builtIn ...func() item) *shelf {
	w := d.Settings.Words
	return &shelf{
		Shell: d.Shell, heading: d.Say(heading), empty: d.Say(empty), create: create, importFile: d.importFile,
		list: func(record.Name) []func() item {
			makers := append([]func() item{}, builtIn...)
			for _, path := range d.Store.In(d.sort, d.game.Kind()) {
				makers = append(makers, func() item { return d.item(w, path) })
			}
			return makers
		},
	}
}

func (d drawer) item(w words.Language, path string) item {
	kept, kind, err := d.read(w, path)
	if err == nil && kind != d.game.Kind() {
		err = fmt.Errorf("%s: it is for %s, not %s", path, kind, d.game.Kind())
	}
	if err != nil {
		kept = unreadable(d.Shell, w, err)
	}
	if kept.fileName = filepath.Base(path); kept.contents == nil {
		kept.contents = func() ([]byte, error) { return os.ReadFile(path) }
	}
	kept.remove = func() (func() error, error) { return d.Store.Discard(path) }
	return kept
}

// importFile copies a sound file, byte for byte, into the drawer of whichever game it is for.
func (d drawer) importFile(path string, done addedFunc) {
	kept, kind, err := d.read(d.Settings.Words, path)
	var text []byte
	if err == nil {
		text, err = os.ReadFile(path)
	}
	if err == nil {
		_, err = d.Store.Add(d.sort, kind, record.Name(kept.title), text)
	}
	if done("", err); err == nil && kind != d.game.Kind() {
		d.Dialogs.Reassure(d.Say("own.other_game", words.Thing("Game", words.Game(kind))))
	}
}
