package play

import (
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/theme"
	"dinotable/widgets"
)

// latchTime is how long the second press may take.
const latchTime = 6 * time.Second

const firstPress widgets.SpotName = "it is me"

// latch guards an army. It opens to two presses in different places, the second
// of them in the bar, where no board reaches; any other press shuts it again.
// The focus never goes to the second place by itself.
type latch struct {
	*screen.Shell
	lifted bool // by the first press
	cancel func()
}

func (l *latch) lift() {
	l.shut()
	l.lifted, l.cancel = true, l.Stage.After(latchTime, l.shut)
	l.Announcer.Play(sound.Click)
}

func (l *latch) shut() {
	if l.lifted {
		l.lifted = false
		l.cancel()
	}
}

// drawCall draws whom the screen is for, and the place of the first press.
func (l *latch) drawCall(f *widgets.Frame, player seating.Player, text string) {
	panel := f.Bounds.At(0.5, 0.55).Around(min(560, f.Bounds.W-24), 460)
	f.Panel(panel)
	inner := panel.Inset(30)
	face := inner.CutTop(190).Fit(1, 1)
	f.Put(player.Portrait(), face)
	f.Add(widgets.Spot{Name: "my face", Area: face, Press: l.lift, Unseen: true})
	first := widgets.Button{
		Name: firstPress, Icon: player.Face, Text: l.Say("table.curtain.me"), Tone: widgets.Onward, Wanted: true,
		Press: l.lift,
	}
	if l.lifted {
		first.Tone = widgets.Chosen
	}
	f.Button(first, inner.CutBottom(88).Centre().Around(400, 88))
	f.Text(text, 30, inner)
}

// drawLifted covers the screen with the call and, above it, the place of the second press.
func (l *latch) drawLifted(f *widgets.Frame, player seating.Player, text string, open func()) {
	f.Veil()
	f.Add(widgets.Spot{Name: "not now", Area: f.Bounds, Key: fyne.KeyEscape, Press: l.shut, Unseen: true})
	l.drawCall(f, player, text)
	f.Guide = false // its hand would point at the first place
	at := widgets.Point{X: f.Bounds.W / 2, Y: widgets.BarHeight/2 + 2}.Around(400, widgets.BarHeight-8)
	f.Put(widgets.Ring{Colour: theme.Sun, Radius: 26}, at.Inset(-6))
	f.Button(widgets.Button{
		Name: "show me", Icon: "ui-eye", Text: l.Say("table.curtain.open"), Tone: widgets.Onward,
		Press: func() {
			l.shut()
			open()
		},
	}, at)
	f.Put(widgets.Picture{Name: "hand"}, widgets.Rect{X: at.X + at.W - 110, Y: at.Y + at.H - 14, W: 96, H: 96})
}

// drawCurtain fills the window with a curtain that one player is to open, and has bar draw the buttons above it.
func (l *latch) drawCurtain(f *widgets.Frame, player seating.Player, text string, bar, open func()) {
	f.Scenery("scene-curtain", nil, widgets.Rect{})
	if bar(); l.lifted {
		l.drawLifted(f, player, text, open)
	} else {
		l.drawCall(f, player, text)
	}
}
