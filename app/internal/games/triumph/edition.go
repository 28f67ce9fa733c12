// Package triumph is the edition of Stratego Junior's battle game.
package triumph

import (
	"embed"
	"io/fs"

	"dinotable/app/internal/edition"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{}

type room struct{ common.Room }

//go:embed courses journey lessons presets puzzles setups words
var files embed.FS

func init() { words.Include(files) }

func setupOf(setup game.Setup) *triumph.Setup { return setup.(*triumph.Setup) }
func viewOf(view game.View) triumph.View      { return view.(triumph.View) }

func (room) Kind() game.Kind                                  { return game.Triumph }
func (room) Files() fs.FS                                     { return files }
func (room) NewTable() table.Table                            { return &board{} }
func (room) Secretive(game.Setup) bool                        { return true }
func (room) Deal(setup game.Setup, seed game.Seed) game.Setup { return deal.Armies(setup, seed) }

func (room) Traits() table.Traits {
	return table.Traits{Tune: sound.Stomp, Finale: table.Finale{
		Scenery: "end-volcano", Prize: "trophy", Gift: "gift-balloon", KindWord: "party.balloon",
		Cast: []assets.Picture{"trex", "baby", "triceratops", "pterodactyl", "parasaurolophus", "brontosaurus"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Triumph", Age: "6+", Colour: theme.RGB(0xC6E8A0), Icon: "trex", Map: "journey-volcano",
		Lid: []edition.Motif{
			{Look: guide.Picture("fx-clash"), X: 0.7, Y: 0.26, Size: 0.4},
			{Look: guide.Picture("trex"), X: 0.35, Y: 0.38, Size: 0.66},
			{Look: widgets.Picture{Name: "triceratops", Mirror: true}, X: 0.66, Y: 0.74, Size: 0.62},
		},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen}, LittleHelp: record.AllSeen,
		Armies: []record.Name{preset.Printed},
	}
}

func (room) Seat(rules game.Setup, _ int, starter game.Seat) {
	setupOf(rules).Rules.First = junior.ColourOf(starter)
}

func (room) Next(game.Setup) edition.Suggestion {
	return edition.Suggestion{Game: game.Classic, Preset: "Duel"}
}

func (room) IsBattle(event game.Event) bool {
	_, fought := event.(triumph.Fought)
	return fought
}

func (r room) Reveals(event game.Event) bool {
	_, picked := event.(junior.Picked)
	return picked || r.IsBattle(event)
}
