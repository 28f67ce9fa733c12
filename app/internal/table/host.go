package table

import (
	"dinotable/app/internal/announce"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Host is the window around a table.
type Host struct {
	Stage     *widgets.Stage
	Settings  *settings.Settings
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
	Reassure     func(notice string)
	Ask          func(widgets.Dialog)
	// AskToDiscard asks a question, and goes on only if the work may be lost.
	AskToDiscard func(question words.Key, discard func())
	// SaveElsewhere writes a game to a place of the user's choosing.
	SaveElsewhere func(file *record.Record, saved func())
	// KeepFormation and ChooseFormation save and load a named setup.
	KeepFormation   func(layout formation.Formation, kept func())
	ChooseFormation func(preview func(formation.Formation) widgets.Look, use func(formation.Formation))
	// NextStep offers the game to try after a win, if there is one.
	NextStep func() (widgets.Button, bool)
}
