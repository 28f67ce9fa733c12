// Package screen owns what every screen of the window shares: the stack that they
// lie on, dialogs, the adults' gate, exports, and the path from a host to a table.
// The screens themselves are in the packages below it.
package screen

import (
	"encoding"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Desktop is what only the window system can do.
type Desktop interface {
	// Dress applies the settings that belong to the window itself.
	Dress(palette theme.Palette, fullScreen bool, language words.Language)
	// OpenWindow shows a stage in a second window, and calls back when that closes.
	OpenWindow(stage *widgets.Stage, closed func()) (closeWindow func())
	// AskText, ChooseFile and ChooseTarget call back only if they are not cancelled.
	AskText(question, current string, check func(string) error, then func(string))
	ChooseFile(then func(path string))
	// ChooseTarget neither touches the file, nor asks about replacing it.
	ChooseTarget(name string, then func(path string))
	// StayAwake keeps the machine from dozing off, though nobody touches it.
	StayAwake(bool)
	// Pasted is the text on the clipboard.
	Pasted() string
}

// Shell is the window round a screen. A phone's has no Desktop and no Store.
type Shell struct {
	Stage     *widgets.Stage
	Settings  *settings.Settings
	Announcer *announce.Announcer
	Desktop   Desktop
	Store     *store.Store
	Clock     widgets.Clock
	Now       func() time.Time
	NewSeed   func() game.Seed
	Screens   *Stack
	Dialogs   *Dialogs
}

// ReachesFiles reports whether whoever is at this screen may see and change the laptop's files.
func (s *Shell) ReachesFiles() bool { return s.Store != nil }

// Say words a message in the language in use.
func (s *Shell) Say(key words.Key, args ...words.Arg) string {
	return s.Settings.Words.Say(key, args...)
}

// Click is a press that can be heard.
func (s *Shell) Click(press func()) func() {
	return func() {
		s.Announcer.Play(sound.Click)
		press()
	}
}

// Option is a choice that clicks when it is made.
func (s *Shell) Option(name string, icon assets.Picture, text string, chosen bool, choose func()) widgets.Button {
	return widgets.Option(widgets.SpotName(name), icon, text, chosen, s.Click(choose))
}

// BackButton is the way out of a screen, for its bar.
func BackButton(w words.Language, press func()) widgets.Button {
	return widgets.Button{Name: "back", Icon: "ui-back", Says: w.Say("name.back"), Key: fyne.KeyEscape, Press: press}
}

// DrawPage draws the scenery, a way back and a heading, and returns the room below them.
func (s *Shell) DrawPage(f *widgets.Frame, heading string, right ...widgets.Button) widgets.Rect {
	f.Scenery("scene-home", nil, widgets.Rect{})
	title := f.Bar([]widgets.Button{BackButton(s.Settings.Words, s.Screens.Back)}, right)
	label, body := widgets.Label{Text: heading, Size: 44, Colour: theme.White, Edged: true}, f.Bounds
	if !f.Upright() {
		f.Put(label, title)
		body.CutTop(widgets.BarHeight - 6)
		return body.Centre().Around(min(body.W-32, 1280), min(body.H-28, 760))
	}
	label.Size = 34 // which can shrink to two lines between the buttons
	f.Put(label, title)
	body.CutTop(title.Y + title.H - 2)
	return body.Inset(12)
}

// DrawButtons draws each button in its place. Places may be left over.
func DrawButtons(f *widgets.Frame, buttons []widgets.Button, places []widgets.Rect) {
	for i, button := range buttons {
		f.Button(button, places[i])
	}
}

// DrawRows fills an area with rows of buttons, each as wide as the area.
func DrawRows(f *widgets.Frame, at widgets.Rect, gap float32, rows ...[]widgets.Button) {
	for i, row := range at.Cells(1, len(rows), gap) {
		DrawButtons(f, rows[i], row.Cells(len(rows[i]), 1, gap))
	}
}

// PressIf is a button's press, or else nil, which greys the button out.
func PressIf(possible bool, press func()) func() {
	if !possible {
		return nil
	}
	return press
}

// AskText asks for a line that a file can hold, such as a name or a caption.
func AskText[T ~string, P interface {
	*T
	encoding.TextUnmarshaler
}](s *Shell, question string, current T, then func(T)) {
	var typed T
	read := func(text string) error { return P(&typed).UnmarshalText([]byte(text)) }
	s.Desktop.AskText(question, string(current), read, func(text string) {
		if read(text) == nil {
			then(typed)
		}
	})
}
