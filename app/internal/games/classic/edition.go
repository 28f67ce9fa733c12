// Package classic is the edition of classic Stratego: a field with two lakes.
package classic

import (
	"embed"
	"io/fs"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/record"
	"dinotable/theme"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{}

type room struct{}

//go:embed courses journey lessons presets puzzles setups words
var files embed.FS

func init() { words.Include(files) }

func setupOf(setup game.Setup) *classic.Setup { return setup.(*classic.Setup) }
func viewOf(view game.View) classic.View      { return view.(classic.View) }

func (room) Kind() game.Kind                                  { return game.Classic }
func (room) Files() fs.FS                                     { return files }
func (room) NewTable() table.Table                            { return &board{} }
func (room) Team(seat game.Seat) theme.Team                   { return regiment.Team(seat) }
func (room) Side(seat game.Seat) words.Noun                   { return words.NounIn("side", classic.ColourOf(seat)) }
func (room) Secretive(game.Setup) bool                        { return true }
func (room) Extra(game.Setup) guide.Extra                     { return guide.Extra{} }
func (room) OffersDraw(action game.Action) bool               { return action == classic.AgreeDraw }
func (room) Deal(setup game.Setup, seed game.Seed) game.Setup { return deal.Armies(setup, seed) }

func (room) Traits() table.Traits {
	return table.Traits{Long: true, Lettered: true, Guess: guess, Tune: sound.March, Finale: table.Finale{
		Scenery: "end-castle", Prize: "rank-flag", Gift: "gift-medal", KindWord: "party.medal",
		Cast: []assets.Picture{"figure-marshal", "figure-spy", "figure-major", "figure-miner", "figure-captain", "figure-scout"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "classic Stratego", Age: "8+", Colour: theme.RGB(0xBBDDF5), Icon: "rank-marshal", Map: "journey-field",
		Lid: []edition.Motif{
			{Look: guide.Picture("rank-flag"), X: 0.74, Y: 0.3, Size: 0.48},
			{Look: guide.Picture("rank-marshal"), X: 0.38, Y: 0.56, Size: 0.72},
			{Look: guide.Picture("rank-bomb"), X: 0.79, Y: 0.84, Size: 0.36},
		},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen},
		Small: "Duel", Armies: []record.Name{"Duel", "Barrage", preset.Printed},
	}
}

func (room) Seat(rules game.Setup, _ int, starter game.Seat) {
	setupOf(rules).Rules.First = classic.ColourOf(starter)
}

func (room) Next(won game.Setup) edition.Suggestion {
	if setupOf(won).Rules.Army == classic.FullArmy() {
		return edition.Suggestion{}
	}
	return edition.Suggestion{Game: game.Classic, Preset: preset.Printed}
}

func (room) IsBattle(event game.Event) bool {
	_, fought := event.(classic.Fought)
	return fought
}

func (room) Reveals(event game.Event) bool {
	moved, quiet := event.(classic.Moved)
	return !quiet || moved.From.Distance(moved.To) > 1
}
