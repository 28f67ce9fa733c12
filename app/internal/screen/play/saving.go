package play

import (
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

const signWidth = 156

// unsaved tells the players while the save lacks the latest moves.
type unsaved struct {
	*sitting
	told   bool // of this run of failures
	copied bool // the game as it stands has been written to another place
}

// showing is false on a phone, which can do nothing about the laptop's disk.
func (u *unsaved) showing() bool { return u.phone == nil && u.Host.Saving.Fault != nil }

// check follows a change of the game. The first failure is told; play goes on under a sign.
func (u *unsaved) check() {
	failed := u.showing()
	if failed && !u.told {
		u.tell()
	}
	u.told, u.copied = failed, false
}

// again reports whether the save holds the whole game after another try.
func (u *unsaved) again() bool {
	u.told = !u.Host.Saving.Again()
	return !u.told
}

func (u *unsaved) askToLeave(leave func()) {
	if u.again() || u.copied {
		leave()
		return
	}
	u.ask("table.unsaved.leaving", leave,
		widgets.Button{Name: "leave", Icon: "ui-bin", Text: u.Say("common.leave.go"), Tone: widgets.Inset, Press: leave},
		widgets.Button{Name: "stay", Icon: "ui-play", Text: u.Say("common.leave.stay"), Tone: widgets.Onward, Wanted: true})
}

func (u *unsaved) tell() {
	u.ask("table.unsaved.notice", func() {},
		widgets.Button{Name: "ok", Icon: "ui-play", Text: u.Say("table.unsaved.play_on"), Tone: widgets.Onward, Wanted: true})
}

func (u *unsaved) ask(text words.Key, copied func(), buttons ...widgets.Button) {
	asked := u.Host.Stamp()
	elsewhere := widgets.Button{Name: "save elsewhere", Icon: "ui-export", Text: u.Say("table.unsaved.elsewhere"), Tone: widgets.Inset, Press: func() {
		u.ways.SaveElsewhere(func() {
			u.copied = asked == u.Host.Stamp()
			copied()
		})
	}}
	u.Dialogs.Ask(widgets.Dialog{
		Picture: "ui-stop", Text: u.Say(text, words.Text("Why", u.Settings.Words.Fault(u.Host.Saving.Fault))),
		Buttons: append([]widgets.Button{elsewhere}, buttons...),
	})
}

// drawInBar takes the sign's place from the caption's room or, upright, from between the buttons.
func (u *unsaved) drawInBar(f *widgets.Frame, room *widgets.Rect) {
	if f.Upright() {
		u.draw(f, widgets.Point{X: f.Bounds.W / 2, Y: widgets.BarHeight / 2}.Around(60, 60))
		return
	}
	u.draw(f, room.CutLeft(signWidth).Centre().Around(signWidth, 60))
	room.CutLeft(8)
}

// draw keeps a sign in view, which tries again when it is pressed.
func (u *unsaved) draw(f *widgets.Frame, at widgets.Rect) {
	f.Put(widgets.Ring{Colour: theme.Red.Colour, Radius: 22}, at.Inset(-3))
	says, text := u.Say("table.unsaved.sign"), ""
	if at.W >= signWidth {
		text = says
	}
	f.Button(widgets.Button{Name: "not saved", Icon: "ui-stop", Text: text, Says: says, Small: true, Press: func() {
		if u.again() {
			u.Dialogs.Reassure(u.Say("table.unsaved.saved"))
		} else {
			u.tell()
		}
	}}, at)
}
