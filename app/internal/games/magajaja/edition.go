// Package magajaja is the edition of Magajaja Dinosaurs: the island, the task decks, the hands and the glowing eggs.
package magajaja

import (
	"embed"
	"io/fs"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{}

type room struct{}

//go:embed courses journey lessons presets puzzles words
var files embed.FS

func init() { words.Include(files) }

func setupOf(setup game.Setup) *magajaja.Setup { return setup.(*magajaja.Setup) }
func viewOf(view game.View) magajaja.View      { return view.(magajaja.View) }

func (room) Kind() game.Kind           { return game.Magajaja }
func (room) Files() fs.FS              { return files }
func (room) NewTable() table.Table     { return &board{} }
func (room) Team(game.Seat) theme.Team { return theme.Team{} }
func (room) Side(seat game.Seat) words.Noun {
	return words.NounIn("side", "player"+magajaja.PlayerOf(seat))
}
func (room) IsBattle(game.Event) bool                      { return false }
func (room) OffersDraw(game.Action) bool                   { return false }
func (room) Deal(setup game.Setup, _ game.Seed) game.Setup { return setup }
func (room) Arrange(edition.Arranging) table.Arrangement   { return nil }
func (room) Next(game.Setup) edition.Suggestion            { return edition.Suggestion{} }

func (room) Traits() table.Traits {
	return table.Traits{Tune: sound.Lagoon, Finale: table.Finale{
		Scenery: "end-beach", Prize: "egg-legendary", Gift: "gift-cake", KindWord: "party.cake",
		Cast: []assets.Picture{"velociraptor", "eoraptor", "pterodactyl", "mosasaurus"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Magajaja", Age: "6+", Colour: theme.RGB(0x2F6F8F), Icon: "egg-legendary", Map: "journey-island",
		Lid: []edition.Motif{
			{Look: widgets.Halo{Colour: glowingEgg(magajaja.Yellow).Light}, X: 0.5, Y: 0.44, Size: 0.9},
			{Look: guide.Picture("egg-yellow"), X: 0.5, Y: 0.42, Size: 0.52},
			{Look: guide.Picture("egg-red"), X: 0.2, Y: 0.76, Size: 0.34},
			{Look: guide.Picture("egg-blue"), X: 0.8, Y: 0.76, Size: 0.34},
			{Look: guide.Picture("egg-green"), X: 0.5, Y: 0.86, Size: 0.32},
		},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen},
		LeastSeats: 2, MostSeats: magajaja.MaxPlayers, TakeTurnsToStart: true, // its late seats seldom win
	}
}

func (room) Seat(rules game.Setup, seats int, starter game.Seat) {
	setupOf(rules).Rules.Players, setupOf(rules).Start.Turn = seats, magajaja.PlayerOf(starter)
}

func (room) Secretive(setup game.Setup) bool {
	return setupOf(setup).Rules.Hands == magajaja.HandsHidden
}

func (room) Reveals(event game.Event) bool {
	switch event.(type) {
	case magajaja.Glowed, magajaja.Drew:
		return true
	}
	return false
}

// Formations is nil: there are no armies.
func (room) Formations() *formation.Format { return nil }
