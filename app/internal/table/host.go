package table

import (
	"dinotable/app/internal/announce"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// Host is the window around a table.
type Host struct {
	Stage     *widgets.Stage
	Settings  *store.Settings
	Announcer *announce.Announcer
	// Thinking bounds the search of a computer player, and of a hint.
	Thinking bot.Budget

	NewSave      func() *store.Save
	Home         func()
	OpenRules    func()
	Explain      func(game.Rule)
	Review       func(store.Game)
	OpenSettings func()
	Rematch      func()
	Tell         func(notice string)
	Ask          func(widgets.Dialog)
	// KeepFormation and ChooseFormation save and load a named setup.
	KeepFormation   func(formation.Formation)
	ChooseFormation func(preview func(formation.Formation) widgets.Look, use func(formation.Formation))
	// NextStep offers the game to try after a win, if there is one.
	NextStep func() (widgets.Button, bool)
}
