package editor_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/games"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// driver is a teacher at an editor, and the program around it.
type driver struct {
	t        *testing.T
	stage    *widgets.Stage
	window   fyne.Window
	now      time.Duration
	settings *settings.Settings
	read     map[widgets.Sprite]bool // text that is known to fit

	shown   game.View       // what the table was last asked to draw
	handed  *record.Record  // by the latest outward button
	caption record.Sentence // what she types when asked
	rule    string          // what she changes in the house rules, as "goal=3"
	left    bool
}

// spy notes what a real table is given.
type spy struct {
	table.Table
	driver *driver
}

func (s spy) Draw(f *widgets.Frame, m table.Moment) {
	s.driver.shown = m.View
	s.Table.Draw(f, m)
}

// spiedOn is a game whose table is a spy.
type spiedOn struct {
	editor.Game
	driver *driver
}

func (g spiedOn) NewTable() table.Table { return spy{g.Game.NewTable(), g.driver} }

func open(t *testing.T, kind game.Kind) *driver {
	return openOn(t, record.NewSetup(kind), nil, fyne.NewSize(1024, 768))
}

func openOn(t *testing.T, rules game.Setup, from game.Position, size fyne.Size) *driver {
	d, chosen := &driver{t: t, read: map[widgets.Sprite]bool{}}, settings.Default()
	d.settings = &chosen
	offered, err := games.All().Of(rules.Kind())
	require.NoError(t, err)
	take := func(file *record.Record) { d.handed = file }
	screen := editor.New(editor.Ways{
		Settings: &chosen, Announcer: &announce.Announcer{Speaker: silence{}, Voice: silence{}, Clock: d, Settings: &chosen},
		Back: func() { d.left = true }, Play: take, Study: take, Save: take, Worksheet: take,
		AskCaption: func(_ record.Sentence, then func(record.Sentence)) { then(d.caption) },
		EditRules: func(rules game.Setup, then func(game.Setup)) {
			file := &record.Record{Setup: rules}
			if d.rule != "" {
				require.NoError(t, file.Set(d.rule))
			}
			then(file.Setup)
		},
	}, spiedOn{offered, d}, rules, from, 7)
	screen.Enter()
	d.stage, d.window = widgets.NewStage(d, screen.Draw), test.NewTempApp(t).NewWindow("")
	d.stage.Uprights = true
	d.stage.Unpainted = true
	d.window.SetPadded(false)
	d.window.Resize(size)
	d.window.SetContent(d.stage)
	d.window.Resize(size)
	t.Cleanup(d.window.Close)
	return d
}

// The driver is a clock on which nothing ever falls due.
func (d *driver) Now() time.Duration               { return d.now }
func (*driver) After(time.Duration, func()) func() { return func() {} }
func (*driver) EachFrame(func()) func()            { return func() {} }
func (*driver) Background(_, _ func())             {}

type silence struct{}

func (silence) Play(sound.Effect)          {}
func (silence) Say(string, words.Language) {}
func (silence) Stop()                      {}
func (silence) Speaking() bool             { return false }
func (silence) Problem() error             { return nil }

func (d *driver) speak(language words.Language) {
	d.settings.Words = language
	d.stage.Redraw()
}

func (d *driver) has(name widgets.SpotName) bool {
	_, found := d.stage.Frame().Spot(name)
	return found
}

func (d *driver) mouseAt(name widgets.SpotName) *desktop.MouseEvent {
	spot, found := d.stage.Frame().Spot(name)
	require.True(d.t, found, "there is no spot %q on the screen that says: %s", name, d.text())
	at, scale := spot.Area.Centre(), d.stage.Size().Width/d.stage.Frame().Bounds.W
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(at.X*scale, at.Y*scale)}}
}

func (d *driver) drag(from, to widgets.SpotName) {
	d.now += time.Second
	start, end := d.mouseAt(from), d.mouseAt(to)
	d.stage.MouseDown(start)
	d.stage.MouseUp(end)
}

func (d *driver) click(names ...widgets.SpotName) {
	for _, name := range names {
		d.drag(name, name)
	}
}

func (d *driver) key(name fyne.KeyName) {
	d.now += time.Second
	event := &fyne.KeyEvent{Name: name}
	d.stage.KeyDown(event)
	d.stage.TypedKey(event)
	d.stage.KeyUp(event)
}

// enter tabs to each spot and presses Enter.
func (d *driver) enter(names ...widgets.SpotName) {
	for _, name := range names {
		for tabs := 0; d.stage.Focus() != name; tabs++ {
			require.Less(d.t, tabs, 200, "the keyboard cannot reach %q", name)
			d.key(fyne.KeyTab)
		}
		d.key(fyne.KeyReturn)
	}
}

// text is the words on the screen, but for those on buttons and on the table.
func (d *driver) text() string {
	var words []string
	for _, sprite := range d.stage.Frame().Sprites {
		if label, ok := sprite.Look.(widgets.Label); ok {
			words = append(words, label.Text)
		}
	}
	return strings.Join(words, " | ")
}

// play presses Play, and begins the game from the file that the record makes.
func (d *driver) play() *match.Match {
	d.click("play")
	return d.replay()
}

func (d *driver) replay() *match.Match {
	file, err := record.Parse("staged.toml", d.handed.Marshal())
	require.NoError(d.t, err)
	played, err := file.Replay()
	require.NoError(d.t, err)
	return played
}
