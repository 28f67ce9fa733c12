//go:build cgo

package desktop

import (
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// system is ui.Desktop on Fyne.
type system struct {
	program  fyne.App
	window   fyne.Window
	stage    *widgets.Stage
	palette  theme.Palette
	language words.Language

	closeDialog func() // of the one of Fyne's dialogs that is showing
	folder      string // where the file chooser was last used
}

func (s *system) Dress(palette theme.Palette, fullScreen bool, language words.Language) {
	s.palette, s.language = palette, language
	if fullScreen != s.window.FullScreen() {
		s.window.SetFullScreen(fullScreen)
	}
}

func (s *system) OpenWindow(stage *widgets.Stage, closed func()) (closeWindow func()) {
	window := s.program.NewWindow(s.language.Say("ui.window.second", words.Text("Title", s.window.Title())))
	window.SetOnClosed(closed)
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyF11 {
			window.SetFullScreen(!window.FullScreen())
		}
	})
	stage.OnlyShows()
	open(window, stage, store.Window{Width: 1024, Height: 768})
	return window.Close
}

// Typing and choosing files are for adults, and use Fyne's own dialogs.

// showDialog sets the theme only now, since nothing but the dialogs wears it.
func (s *system) showDialog(shown interface{ Hide() }, show func()) {
	s.program.Settings().SetTheme(s.palette.Fyne())
	s.closeDialog = shown.Hide
	s.stage.AfterRelease(show)
}

// closeTopDialog closes our dialog, or first whatever Fyne has opened over it, such as a menu.
func (s *system) closeTopDialog() {
	overlays := s.window.Canvas().Overlays()
	if len(overlays.List()) == 1 && s.closeDialog != nil {
		s.closeDialog()
		s.closeDialog = nil
	} else {
		overlays.Remove(overlays.Top())
	}
	if overlays.Top() == nil {
		s.resume()
	}
}

// resume gives the stage back the keyboard after a dialog, and shows what the dialog changed.
func (s *system) resume() {
	s.window.Canvas().Focus(s.stage)
	s.stage.Redraw()
}

func (s *system) AskText(question, current string, check func(string) error, then func(string)) {
	entry := widget.NewEntry()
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
	s.showDialog(form, func() {
		form.Show()
		s.window.Canvas().Focus(entry)
		entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	})
}

func (s *system) StayAwake(awake bool) { s.program.Driver().SetDisableScreenBlanking(awake) }

func (s *system) Pasted() string { return s.program.Clipboard().Content() }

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
	// Fyne's own Documents ignores OneDrive and a school's redirected folders.
	for _, folder := range []string{xdg.Home, xdg.UserDirs.Documents, s.folder} {
		if place, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil && folder != "" {
			chooser.SetLocation(place)
		}
	}
	s.showDialog(chooser, func() {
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
		notice := dialog.NewCustom("", s.language.Say("common.ok"), widget.NewLabel(s.language.Fault(err)), s.window)
		notice.SetOnClosed(s.resume)
		s.showDialog(notice, notice.Show)
	case file != nil:
		_ = file.Close() // only its path is wanted
		path := filepath.FromSlash(file.URI().Path())
		s.folder = filepath.Dir(path)
		then(path)
	}
	s.resume()
}
