package phones

import (
	"dinotable/app/internal/announce"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Phone is one seat's own screen. Its shell has no way to the laptop's files or its window.
type Phone struct {
	*screen.Shell
	Seat   game.Seat
	device *remote.Device
}

func newPhone(laptop *screen.Shell, seat game.Seat, device *remote.Device) *Phone {
	announcer := announce.Unheard(laptop.Clock, &settings.Settings{Narrator: true})
	announcer.Voice = reader{announcer.Voice, device}
	p := &Phone{Seat: seat, device: device, Shell: &screen.Shell{
		Stage: device.Stage, Settings: laptop.Settings, Announcer: announcer, Clock: laptop.Clock,
		Screens: &screen.Stack{Announcer: announcer}, Dialogs: &screen.Dialogs{Settings: laptop.Settings, Announcer: announcer},
	}}
	device.Screen = func(f *widgets.Frame) {
		p.Stage.Still = laptop.Stage.Still
		f.Palette, f.Still = laptop.Stage.Palette, laptop.Stage.Still
		p.Screens.Front().Draw(f)
		p.Dialogs.Draw(f)
	}
	return p
}

func (p *Phone) show(next screen.Screen) {
	p.MovedOn()
	p.Dialogs.Clear()
	p.Screens.Show(next)
}

// Present reports whether it is awake and connected.
func (p *Phone) Present() bool { return p.device.Present() }

// Sideways reports whether it is a small screen that lies on its side.
func (p *Phone) Sideways() bool { return p.device.Low() }

// MovedOn refuses the touches that are still on their way, since they were meant for something else.
func (p *Phone) MovedOn() { p.device.MovedOn() }

// Buzz asks for its player's attention.
func (p *Phone) Buzz() { p.device.Buzz() }

// reader hands what a narrator would say to the phone's screen reader. Spoken aloud, it could be overheard.
type reader struct {
	announce.Voice
	device *remote.Device
}

func (r reader) Say(text string, _ words.Language) { r.device.Say(text) }

// greeting is on a phone until the game begins.
type greeting struct {
	screen.Plain
	phone  *Phone
	player seating.Player
}

func (g greeting) Draw(f *widgets.Frame) {
	f.Scenery("scene-home", nil, widgets.Rect{})
	panel := f.Bounds.Centre().Around(min(f.Bounds.W-40, 760), 620)
	f.Panel(panel)
	inner := panel.Inset(30)
	face := inner.CutTop(300).Fit(1, 1)
	f.Put(table.Sun, face)
	f.Put(g.player.Feeling(assets.Cheer), face.Scaled(0.76))
	f.Text(g.phone.Say("phones.hello", g.player.Named()), 52, inner.CutTop(110))
	f.Put(widgets.Label{Text: g.phone.Say("phones.hello_wait"), Size: 32, Colour: theme.Mix(f.Palette.Ink, f.Palette.Paper, 0.15)}, inner)
}
