// Package quest is the edition of Stratego Junior's memory game.
package quest

import (
	"embed"
	"io/fs"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/theme"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{}

type room struct{ common.Room }

//go:embed courses journey lessons presets puzzles words
var files embed.FS

func init() { words.Include(files) }

func setupOf(setup game.Setup) *quest.Setup { return setup.(*quest.Setup) }
func viewOf(view game.View) quest.View      { return view.(quest.View) }

func (room) Kind() game.Kind                               { return game.Quest }
func (room) Files() fs.FS                                  { return files }
func (room) NewTable() table.Table                         { return &board{} }
func (room) Secretive(game.Setup) bool                     { return false }
func (room) IsBattle(game.Event) bool                      { return false }
func (room) Deal(setup game.Setup, _ game.Seed) game.Setup { return setup }

func (room) Traits() table.Traits {
	return table.Traits{Tune: sound.Stroll, Finale: table.Finale{
		Scenery: "end-nest", Prize: "egg-stolen", Gift: "gift-flowers", KindWord: "party.flowers",
		Cast: []assets.Picture{"baby", "triceratops", "stegosaurus", "parasaurolophus", "brontosaurus", "pterodactyl"},
	}}
}

func (room) Box() edition.Box {
	die := common.Die(junior.Triceratops)
	die.Turn = -12
	return edition.Box{
		Name: "Quest", Age: "4+", Colour: theme.RGB(0xFFE08A), Icon: "egg-stolen", Map: "journey-jungle",
		Lid:        []edition.Motif{{Look: die, X: 0.36, Y: 0.36, Size: 0.7}, {Look: guide.Picture("egg-stolen"), X: 0.68, Y: 0.72, Size: 0.58}},
		FirstLevel: bot.Hatchling, Helps: []record.Help{record.NoHelp, record.LastThree, record.AllSeen}, LittleHelp: record.LastThree,
		Option: &edition.Option{
			Name: "hide eggs", Icon: "egg-closed", Text: "ui.new.hide_egg",
			Taken: func(setup game.Setup) bool { return setupOf(setup).Start.OrangeEggs != nil }, // a head start leaves the eggs to the seed
		},
	}
}

func (room) Seat(rules game.Setup, _ int, starter game.Seat) {
	setupOf(rules).Rules.First = junior.ColourOf(starter)
}

func (room) Next(game.Setup) edition.Suggestion {
	return edition.Suggestion{Game: game.Triumph, Preset: preset.Printed}
}

func (room) Reveals(event game.Event) bool {
	switch event.(type) {
	case quest.Turned, junior.Picked:
		return true
	}
	return false
}

// Formations is nil: the pieces are always dealt.
func (room) Formations() *formation.Format { return nil }
