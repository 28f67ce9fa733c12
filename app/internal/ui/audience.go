package ui

import (
	"fmt"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// secondWindow shows the game in progress on a TV or a projector.
type secondWindow struct {
	stage *widgets.Stage
	close func()
}

// session is the game in progress, whatever covers it; or nil.
func (a *App) session() *table.Session {
	if len(a.screens) == 0 {
		return nil
	}
	session, _ := a.screens[0].(*table.Session)
	return session
}

// chooseAudience asks whose view the second window is to show, and goes back to the
// game. Each game starts with the public view, so that no seat's outlives its game.
func (a *App) chooseAudience() {
	showTo := func(viewer game.Seat) func() {
		return func() {
			a.pop()
			a.openSecondWindow()
			a.session().ShowTo(a.second.stage, viewer)
		}
	}
	buttons := []widgets.Button{
		{Name: "public view", Icon: "ui-screen", Text: a.say("ui.audience.public"), Tone: widgets.Onward, Wanted: true, Press: showTo(game.Nobody)},
	}
	players := a.session().Players()
	for _, seat := range seating.People(players) {
		name := widgets.SpotName(fmt.Sprint("view of seat ", seat+1))
		buttons = append(buttons, widgets.Button{Name: name, Icon: players[seat].Face, Text: players[seat].Name, Tone: widgets.Inset, Press: showTo(seat)})
	}
	none := widgets.Button{Name: "no second window", Icon: "ui-close", Text: a.say("ui.audience.none"), Tone: widgets.Inset, Press: a.closeSecondWindow}
	a.ask(widgets.Dialog{Picture: "ui-screen", Text: a.say("ui.audience.question"), Buttons: append(buttons, none)})
}

func (a *App) openSecondWindow() {
	if a.second != nil {
		return
	}
	a.second = &secondWindow{stage: widgets.NewStage(a.config.Clock, a.drawSecondWindow)}
	a.second.close = a.config.Desktop.OpenWindow(a.second.stage, func() {
		if a.second = nil; a.session() != nil {
			a.session().HideFromAudience()
		}
	})
}

func (a *App) closeSecondWindow() {
	if a.second != nil {
		a.second.close()
	}
}

func (a *App) drawSecondWindow(f *widgets.Frame) {
	f.Palette, f.Still = a.stage.Palette, a.stage.Still
	if session := a.session(); session != nil && session.HasAudience() {
		session.DrawAudience(f)
		return
	}
	f.Scenery("scene-home", nil, widgets.Rect{})
	f.Put(widgets.Label{Text: "Dino Table", Size: 120, Colour: theme.White, Edged: true}, f.Bounds.Centre().Around(800, 180))
}
