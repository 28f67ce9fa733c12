package screen

import (
	"os"
	"path/filepath"
	"strings"

	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
)

// producer runs off the UI goroutine, and returns a file, and its answer key if it has one.
type producer func() (file, key []byte, err error)

// Export offers one file, which is made off the UI goroutine. done follows once the user has been told, and may be nil.
func (s *Shell) Export(name string, produce func() ([]byte, error), done func()) {
	s.export(name, false, done, func() (file, key []byte, err error) {
		file, err = produce()
		return file, nil, err
	})
}

// Bytes is for Export, where the file has been made already.
func Bytes(data []byte) func() ([]byte, error) { return func() ([]byte, error) { return data, nil } }

// ExportKeyed offers a file with its answer key beside it.
func (s *Shell) ExportKeyed(name string, produce producer) { s.export(name, true, nil, produce) }

// export is the one way out for a file: it asks where, asks before it replaces anything, and says where the file went.
// The name is a suggestion, whose extension is added to any name that lacks it.
func (s *Shell) export(name string, keyed bool, done func(), produce producer) {
	s.AsAdult(func() {
		s.Desktop.ChooseTarget(name, func(path string) {
			paths := []string{store.WithExtension(path, filepath.Ext(name))}
			if keyed {
				paths = append(paths, store.KeyPath(paths[0]))
			}
			for _, path := range paths {
				if err := s.Store.CheckTarget(path); err != nil {
					s.Dialogs.TellWhy("ui.export.failed", err)
					return
				}
			}
			s.replacingFiles(paths, func() { s.writeExport(paths, produce, done) })
		})
	})
}

// replacingFiles asks about each file that is there, in turn.
func (s *Shell) replacingFiles(paths []string, write func()) {
	if len(paths) == 0 {
		write()
		return
	}
	_, err := os.Lstat(paths[0])
	s.Dialogs.Replacing(err == nil, filepath.Base(paths[0]), func() { s.replacingFiles(paths[1:], write) })
}

func (s *Shell) writeExport(paths []string, produce producer, done func()) {
	var err error
	s.Stage.Background(func() {
		files := make([]store.File, 2)
		if files[0].Data, files[1].Data, err = produce(); err == nil {
			for i, path := range paths {
				files[i].Path = path
			}
			err = s.Store.Export(files[:len(paths)]...)
		}
	}, func() {
		if err != nil {
			s.Dialogs.TellWhy("ui.export.failed", err)
			return
		}
		file, folder := words.Text("File", filepath.Base(paths[0])), words.Text("Folder", folderOf(paths[0]))
		notice := s.Say("ui.export.saved", file, folder)
		if len(paths) > 1 {
			notice = s.Say("ui.export.saved_with_key", file, folder, words.Text("Key", filepath.Base(paths[1])))
		}
		s.Dialogs.notify("ui-check", notice, done)
	})
}

// folderOf names the last folders on the way to a file, as a file manager does.
func folderOf(path string) string {
	const most = 3
	folders := strings.FieldsFunc(filepath.Dir(path), func(r rune) bool { return r == '/' || r == filepath.Separator })
	if len(folders) == 0 {
		return filepath.Dir(path)
	}
	return strings.Join(folders[max(0, len(folders)-most):], " › ")
}
