package table

import (
	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Thumbnail draws a saved game as anyone may see it, with everything face down.
func Thumbnail(w words.Language, table Table, saved store.Game) widgets.Look {
	players := look.PlayersIn(w, saved.File)
	for seat := range players {
		players[seat].Help = record.NoHelp
	}
	m := Moment{
		View: saved.Match.View(game.Nobody), Status: saved.Match.Status(), Viewer: game.Nobody,
		Players: players, Settings: settings.Default(),
	}
	m.Settings.Words = w
	return widgets.NewMiniature(func(f *widgets.Frame) { table.Draw(f, m) })
}
