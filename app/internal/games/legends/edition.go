// Package legends is the edition of our game after Stratego: Legends: fairy-tale armies in an enchanted glade.
package legends

import (
	"embed"
	"io/fs"
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/legends"
	"dinotable/game/record"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{offshoot.Room{Flavour: glade{}}}

type room struct{ offshoot.Room }

//go:embed courses lessons presets words
var files embed.FS

func init() { words.Include(files) }

func rulesOf(setup game.Setup) *legends.Rules { return &setup.(*legends.Setup).Rules }
func viewOf(view game.View) legends.View      { return view.(legends.View) }

func (room) Kind() game.Kind { return game.Legends }
func (room) Files() fs.FS    { return files }

func (room) Traits() table.Traits {
	return table.Traits{Long: true, Lettered: true, Tune: sound.Glade, Finale: table.Finale{
		Scenery: "end-legends", Prize: "legend-castle", Gift: "gift-flowers", KindWord: "legends.kind_word",
		Cast: []assets.Picture{"legend-dragon", "legend-unicorn", "legend-wizard", "legend-pixie", "legend-troll", "legend-griffin"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Legends", Age: "8+", Colour: theme.RGB(0xDCCBF2), Icon: "legend-dragon", Under: game.Classic, After: true,
		Lid:        []edition.Motif{{Look: guide.Picture("legend-dragon"), X: 0.5, Y: 0.5, Size: 0.8}},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen},
	}
}

func (room) Seat(rules game.Setup, _ int, starter game.Seat) {
	rulesOf(rules).First = classic.ColourOf(starter)
}

func (room) Prizes() prize.Prizes {
	return prize.Prizes{Emblem: "legend-dragon", Badges: []prize.Badge{
		{Name: "wizard", Picture: "legend-wizard", Mark: "legend-magic", Deed: prize.Feat("deed.legends.wizard", func(e prize.Ending) bool {
			return prize.Count(e, func(fought skirmish.Fought) bool { return fought.Attacker.Side == e.Seat && dispels(fought) }) > 0
		})},
	}}
}

func (r room) Arrange(begun edition.Arranging) table.Arrangement {
	return r.Arrangement(begun, offshoot.Muster{Prompt: "legends.setup", Warnings: func(field *skirmish.Field, side game.Seat) []table.Warning {
		if castle, _ := offshoot.FlagOf(field, side); !slices.Contains(field.Camp(side, 1), castle) {
			return []table.Warning{{Text: "legends.castle_at_the_back", Picture: "legend-castle", Slots: []widgets.SpotName{table.SpotOf(castle)}, Illegal: true}}
		}
		return nil
	}})
}
