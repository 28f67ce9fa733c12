// Package uitest owns a stand-in for the user: it works the real screens
// through Fyne's test driver, on a clock of its own. Tests and the gallery use it.
package uitest

import (
	"cmp"
	"fmt"
	"image"
	"net/netip"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/store"
	"dinotable/app/internal/ui"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// Pause is long enough between two presses for both to count.
const Pause = 400 * time.Millisecond

// Driver is one run of the program. A step that cannot be taken panics.
type Driver struct {
	App     *ui.App
	Stage   *widgets.Stage
	Store   *store.Store
	Window  fyne.Window
	Desktop *Desktop
	// Heard is every effect played and every sentence spoken, in order.
	Heard []string
	// Mix is the volumes and the tune, as they stand.
	Mix announce.Mix
	// Trouble is what the speaker and the voice report.
	Trouble error
	// SentenceTakes is how long the voice goes on speaking.
	SentenceTakes time.Duration
	// Newcomer leaves a first game's tips on the screen. Otherwise each is waved away, as by somebody who knows the game.
	Newcomer bool

	machine  Machine
	seed     game.Seed // of the latest game
	editions edition.List
	clock    *clock
	mail     *mailbox
	silentAt time.Duration
}

// Start runs the program on a configuration directory. The seed decides the games that it deals.
func Start(dir string, size fyne.Size, seed game.Seed) *Driver {
	return Machine{}.Start(dir, size, seed)
}

// Machine is what the program runs on. The zero value is in English, and paints.
type Machine struct {
	Editions  edition.List // those that are shipped, unless it is set
	Language  words.Language
	Thinking  bot.Budget   // a few nodes, unless it is set
	Addresses []netip.Addr // on loopback; 127.0.0.1 alone, unless it is set
	Unpainted bool         // frames are laid out, and no pixels are made
}

// Start runs the program on this machine.
func (m Machine) Start(dir string, size fyne.Size, seed game.Seed) *Driver {
	d := &Driver{machine: m, seed: seed}
	d.launch(dir, size)
	return d
}

// Restart quits the program, and starts it again on the same folder.
func (d *Driver) Restart() {
	size := d.Window.Canvas().Size()
	d.Close()
	d.launch(d.Store.Folder(), size)
}

func (d *Driver) launch(dir string, size fyne.Size) {
	m := d.machine
	d.Store, d.clock, d.Desktop, d.silentAt = store.At(dir), &clock{}, &Desktop{unpainted: m.Unpainted}, 0
	if d.editions = m.Editions; d.editions == nil {
		d.editions = games.All()
	}
	d.Window = test.NewApp().NewWindow("Dino Table")
	d.App = ui.New(ui.Config{
		Editions: d.editions, Store: d.Store, Clock: d.clock, Now: time.Now,
		Speaker: ears{d}, Voice: ears{d}, Mixer: func(mix announce.Mix) { d.Mix = mix },
		Desktop: d.Desktop, Language: m.Language, Network: d.network(),
		Thinking: cmp.Or(m.Thinking, bot.Budget{Nodes: 2000}),
		NewSeed: func() game.Seed {
			d.seed++
			return d.seed
		},
	})
	d.Stage = d.App.Stage
	d.Stage.Unpainted = m.Unpainted
	d.Window.SetPadded(false)
	d.Window.SetContent(d.Stage)
	d.Window.Resize(size)
	d.Wait(Pause)
}

// Close ends the run.
func (d *Driver) Close() {
	d.App.End()
	d.Window.Close()
}

// Open opens a file, as "dinotable FILE" does.
func (d *Driver) Open(path string) {
	d.App.Open(path)
	d.Stage.Redraw()
	d.waveTipsAway()
}

// ears is the speaker and the voice.
type ears struct {
	driver *Driver
}

func (e ears) Play(effect sound.Effect) {
	e.driver.Heard = append(e.driver.Heard, fmt.Sprint("effect ", effect))
}

func (e ears) Say(text string, _ words.Language) {
	e.driver.Heard, e.driver.silentAt = append(e.driver.Heard, text), e.driver.clock.Now()+e.driver.SentenceTakes
}

func (e ears) Stop()          { e.driver.silentAt = 0 }
func (e ears) Speaking() bool { return e.driver.clock.Now() < e.driver.silentAt }
func (e ears) Problem() error { return e.driver.Trouble }

// Wait lets time pass.
func (d *Driver) Wait(span time.Duration) {
	d.clock.pass(span)
	d.waveTipsAway()
}

func (d *Driver) waveTipsAway() {
	for _, name := range []widgets.SpotName{"start whole", "no tips"} {
		if spot, shown := d.Stage.Frame().Spot(name); shown && !d.Newcomer {
			spot.Press()
			d.Stage.Redraw()
		}
	}
}

// WhileBusy takes some steps before any work in the background gets done, and then does that work.
func (d *Driver) WhileBusy(steps func()) {
	d.clock.busy = true
	steps()
	d.clock.catchUp()
}

// Animating reports whether the stage is asking for frames.
func (d *Driver) Animating() bool { return len(d.clock.ticks) > 0 }

// Has reports whether a spot can be pressed now.
func (d *Driver) Has(name widgets.SpotName) bool {
	_, found := d.Stage.Frame().Spot(name)
	return found
}

// Spot finds a spot that must be there.
func (d *Driver) Spot(name widgets.SpotName) widgets.Spot {
	spot, found := d.Stage.Frame().Spot(name)
	if !found {
		panic(fmt.Sprintf("there is no spot %q on the screen that says: %s", name, d.Text()))
	}
	return spot
}

// Text is all the words on the screen, but for those on buttons and pieces.
func (d *Driver) Text() string { return textOf(d.Stage.Frame()) }

func textOf(f *widgets.Frame) string {
	var words []string
	for _, sprite := range f.Sprites {
		if label, ok := sprite.Plain().(widgets.Label); ok {
			words = append(words, label.Text)
		}
	}
	return strings.Join(words, " | ")
}

// Capture paints the window.
func (d *Driver) Capture() image.Image { return d.Window.Canvas().Capture() }

// Mouse is the event of a button at a point of the frame.
func (d *Driver) Mouse(at widgets.Point, button desktop.MouseButton) *desktop.MouseEvent {
	scale := d.Stage.Size().Width / d.Stage.Frame().Bounds.W
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(at.X*scale, at.Y*scale)}, Button: button}
}

// Stroke presses a button at one point and lets it go at another, with no pause before.
func (d *Driver) Stroke(from, to widgets.Point, button desktop.MouseButton) {
	d.Stage.MouseDown(d.Mouse(from, button))
	d.Stage.MouseMoved(d.Mouse(to, button))
	d.Stage.MouseUp(d.Mouse(to, button))
	d.waveTipsAway()
}

// Click clicks spots one after another, pausing before each. A setting is looked for under every tab.
func (d *Driver) Click(names ...widgets.SpotName) {
	for _, name := range names {
		d.turnTabsTo(name)
		d.Drag(name, name)
	}
}

func (d *Driver) turnTabsTo(name widgets.SpotName) {
	for _, tab := range d.Stage.Frame().Spots {
		if strings.HasPrefix(string(tab.Name), "settings tab ") && !d.Has(name) {
			d.Drag(tab.Name, tab.Name)
		}
	}
}

// Drag drags one spot onto another, after a pause.
func (d *Driver) Drag(from, to widgets.SpotName) {
	d.Wait(Pause)
	d.Stroke(d.Spot(from).Area.Centre(), d.Spot(to).Area.Centre(), desktop.MouseButtonPrimary)
}

// Hold puts a key down.
func (d *Driver) Hold(key fyne.KeyName) {
	d.Stage.KeyDown(&fyne.KeyEvent{Name: key})
	d.Stage.TypedKey(&fyne.KeyEvent{Name: key})
}

// Release lets a key go.
func (d *Driver) Release(key fyne.KeyName) { d.Stage.KeyUp(&fyne.KeyEvent{Name: key}) }

// Key presses a key and lets it go.
func (d *Driver) Key(key fyne.KeyName) {
	d.Hold(key)
	d.Release(key)
	d.waveTipsAway()
}
