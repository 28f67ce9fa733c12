package table

import (
	"dinotable/app/internal/announce"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/widgets"
)

// Host is the window around a table.
type Host struct {
	Stage     *widgets.Stage
	Settings  *store.Settings
	Announcer *announce.Announcer

	NewSave        func() *store.Save
	Home           func()
	OpenRules      func()
	Explain        func(game.Rule)
	Review         func(store.Game)
	OpenSettings   func()
	Rematch        func()
	Tell           func(notice string)
	Ask            func(widgets.Dialog)
	ChooseAudience func()
	// KeepFormation and ChooseFormation save and load a named setup.
	KeepFormation   func(formation.Formation)
	ChooseFormation func(preview func(formation.Formation) widgets.Look, use func(formation.Formation))
	NextStep        *widgets.Button // the game to try after a win; may be nil
}
