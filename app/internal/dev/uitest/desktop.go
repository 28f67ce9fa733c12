package uitest

import (
	"fyne.io/fyne/v2"

	"dinotable/app/internal/words"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Desktop stands in for the window system. It answers every question at once.
type Desktop struct {
	Palette    theme.Palette
	FullScreen bool
	Awake      bool
	Second     *widgets.Stage // what the second window shows, while it is open

	Name      record.Name // the answer when a name is asked for
	Typed     []string    // the answers that come before Name, in turn
	Path      string      // the answer when a file is asked for
	Clipboard string
	Asked     int

	unpainted bool
}

// Dress notes the window's settings.
func (d *Desktop) Dress(palette theme.Palette, fullScreen bool, _ words.Language) {
	d.Palette, d.FullScreen = palette, fullScreen
}

// OpenWindow shows a stage in a small test window.
func (d *Desktop) OpenWindow(stage *widgets.Stage, closed func()) (closeWindow func()) {
	d.Second, stage.Unpainted = stage, d.unpainted
	window := fyne.CurrentApp().NewWindow("second")
	window.SetPadded(false)
	window.SetContent(stage)
	return func() {
		d.Second = nil
		window.Close()
		closed()
	}
}

// AskText answers with the next of Typed, or else with Name.
func (d *Desktop) AskText(_, _ string, _ func(string) error, then func(string)) {
	d.Asked++
	answer := string(d.Name)
	if len(d.Typed) > 0 {
		answer, d.Typed = d.Typed[0], d.Typed[1:]
	}
	then(answer)
}

// ChooseFile answers with Path.
func (d *Desktop) ChooseFile(then func(path string)) {
	d.Asked++
	then(d.Path)
}

// ChooseTarget answers with Path.
func (d *Desktop) ChooseTarget(_ string, then func(path string)) { d.ChooseFile(then) }

// StayAwake notes the wish.
func (d *Desktop) StayAwake(awake bool) { d.Awake = awake }

// Pasted answers with Clipboard.
func (d *Desktop) Pasted() string { return d.Clipboard }
