package menu

import (
	"fmt"
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// SecondWindow shows the game in progress on a TV or a projector.
type SecondWindow struct {
	*screen.Shell
	phones   *phones.Party
	stage    *widgets.Stage // nil unless it is open
	close    func()
	audience *play.Audience
}

// playing is the game in progress, whatever covers it; or nil.
func (w *SecondWindow) playing() *play.Screen {
	playing, _ := w.Screens.Bottom().(*play.Screen)
	return playing
}

// follow turns an open window to a game.
func (w *SecondWindow) follow(playing *play.Screen, viewer game.Seat) {
	if w.stage != nil {
		w.audience = playing.ShowTo(w.stage, viewer)
	}
}

// Redraw keeps an open window in step with the first.
func (w *SecondWindow) Redraw() {
	if w.stage != nil {
		w.stage.Redraw()
	}
}

// choose asks whose view the second window is to show, and goes back to the
// game. Each game starts with the public view, so that no seat's outlives its game.
func (w *SecondWindow) choose() {
	showTo := func(viewer game.Seat) func() {
		return func() {
			w.Screens.Pop()
			w.open()
			w.follow(w.playing(), viewer)
		}
	}
	buttons := []widgets.Button{
		{Name: "public view", Icon: "ui-screen", Text: w.Say("ui.audience.public"), Says: w.Say("name.audience.public"), Tone: widgets.Onward, Wanted: true, Press: showTo(game.Nobody)},
	}
	players := w.playing().Players()
	for _, seat := range slices.DeleteFunc(seating.People(players), w.phones.Holds) {
		name := widgets.SpotName(fmt.Sprint("view of seat ", seat+1))
		buttons = append(buttons, widgets.Button{
			Name: name, Icon: players[seat].OnPaper(), Text: players[seat].Name, Says: w.Say("name.audience.own", players[seat].Named()), Tone: widgets.Inset, Press: showTo(seat),
		})
	}
	none := widgets.Button{Name: "no second window", Icon: "ui-close", Text: w.Say("ui.audience.none"), Says: w.Say("name.audience.none"), Tone: widgets.Inset, Press: w.shut}
	w.Dialogs.Ask(widgets.Dialog{Picture: "ui-screen", Text: w.Say("ui.audience.question"), Buttons: append(buttons, none)})
}

func (w *SecondWindow) open() {
	if w.stage == nil {
		w.stage = widgets.NewStage(w.Clock, w.draw)
		w.stage.Uprights = true
		w.close = w.Desktop.OpenWindow(w.stage, func() {
			w.audience.Close()
			w.stage, w.audience = nil, nil
		})
	}
}

func (w *SecondWindow) shut() {
	if w.stage != nil {
		w.close()
	}
}

func (w *SecondWindow) draw(f *widgets.Frame) {
	f.Palette, f.Still = w.Stage.Palette, w.Stage.Still
	if w.audience != nil && w.Screens.Front() != nil && w.playing() != nil {
		w.audience.Draw(f)
		return
	}
	f.Scenery("scene-home", nil, widgets.Rect{})
	f.Put(widgets.Label{Text: "Dino Table", Size: screen.ByShape[float32](f, 120, 84), Colour: theme.White, Edged: true}, f.Bounds.Centre().Around(min(f.Bounds.W, 800), 180))
}
