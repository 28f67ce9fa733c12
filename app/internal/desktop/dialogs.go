//go:build cgo

package desktop

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"dinotable/app/internal/words"
)

// Typing and choosing files are for adults, and use Fyne's own dialogs.

// showDialog sets the theme only now, since nothing but the dialogs wears it.
func (s *system) showDialog(show func()) {
	s.program.Settings().SetTheme(s.palette.Fyne())
	s.stage.AfterRelease(show)
}

// resume gives the stage back the keyboard after a dialog, and shows what the dialog changed.
func (s *system) resume() {
	s.window.Canvas().Focus(s.stage)
	s.stage.Redraw()
}

func (s *system) AskText(question, current string, check func(string) error, then func(string)) {
	entry := &lineEntry{}
	entry.ExtendBaseWidget(entry)
	entry.SetText(current)
	entry.Validator = check
	ok, cancel := s.language.Say("common.ok"), s.language.Say("common.cancel")
	form := dialog.NewForm(question, ok, cancel, []*widget.FormItem{{Widget: entry}}, func(confirmed bool) {
		if confirmed {
			then(entry.Text)
		}
		s.resume()
	}, s.window)
	entry.OnSubmitted = func(string) { form.Submit() }
	form.Resize(fyne.NewSize(640, 190))
	entry.onEscape = form.Hide
	s.showDialog(func() {
		form.Show()
		s.window.Canvas().Focus(entry)
		entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	})
}

// lineEntry is an entry that can be left with Escape.
type lineEntry struct {
	widget.Entry
	onEscape func()
}

func (e *lineEntry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		e.onEscape()
		return
	}
	e.Entry.TypedKey(event)
}

func (s *system) ChooseFile(then func(path string)) {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) { s.chosen(file, err, then) }, s.window)
	s.showChooser(chooser, "desktop.file.open_title", "desktop.file.open")
}

func (s *system) ChooseTarget(name string, then func(path string)) {
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) { s.chosen(file, err, then) }, s.window)
	chooser.SetFileName(name)
	s.showChooser(chooser, "desktop.file.save_title", "desktop.file.save")
}

// showChooser words what it can: Fyne's own text follows the system, and has no Dutch.
func (s *system) showChooser(chooser *dialog.FileDialog, title, confirm words.Key) {
	chooser.SetTitleText(s.language.Say(title))
	chooser.SetConfirmText(s.language.Say(confirm))
	chooser.SetDismissText(s.language.Say("common.cancel"))
	chooser.SetView(dialog.ListView)
	s.showDialog(func() {
		chooser.Show()
		size := s.window.Canvas().Size()
		chooser.Resize(fyne.NewSize(size.Width*0.9, size.Height*0.9))
	})
}

// chosenFile is what both of Fyne's file dialogs hand over: nil if cancelled.
type chosenFile interface {
	io.Closer
	URI() fyne.URI
}

func (s *system) chosen(file chosenFile, err error, then func(path string)) {
	switch {
	case err != nil:
		dialog.ShowError(err, s.window)
	case file != nil:
		_ = file.Close() // only its path is wanted
		then(file.URI().Path())
	}
	s.resume()
}
