package ui

import (
	"dinotable/app/internal/look"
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

// chooseAudience asks whose view the second window is to show. Each game starts
// with the public one, so that no seat's view outlives its game.
func (a *App) chooseAudience(players []look.Player) {
	showTo := func(viewer game.Seat) func() {
		return func() {
			a.openSecondWindow()
			a.session().ShowTo(a.second.stage, viewer)
		}
	}
	buttons := []widgets.Button{{Name: "public view", Icon: "ui-screen", Text: "Public", Tone: widgets.Onward, Wanted: true, Press: showTo(game.Nobody)}}
	for _, seat := range table.People(players) {
		player := players[seat]
		buttons = append(buttons, widgets.Button{Name: widgets.SpotName("view of " + player.Name), Icon: player.Face, Text: player.Name, Tone: widgets.Inset, Press: showTo(seat)})
	}
	a.ask(widgets.Dialog{
		Picture: "ui-screen", Text: "A second window can go on a TV or a projector. Whose view should it show?",
		Buttons: append(buttons, widgets.Button{Name: "no second window", Icon: "ui-close", Text: "None", Tone: widgets.Inset, Key: "Escape", Press: a.closeSecondWindow}),
	})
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
