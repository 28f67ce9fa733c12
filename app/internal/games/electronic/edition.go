// Package electronic is the edition of our game after Electronic Stratego: a toy computer that keeps the secrets.
package electronic

import (
	"embed"
	"io/fs"
	"slices"

	"dinotable/app/internal/draft"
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
	"dinotable/game/electronic"
	"dinotable/game/record"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{offshoot.Room{Flavour: console{}}}

type room struct{ offshoot.Room }

//go:embed courses lessons presets words
var files embed.FS

func init() { words.Include(files) }

func rulesOf(setup game.Setup) *electronic.Rules { return &setup.(*electronic.Setup).Rules }
func viewOf(view game.View) electronic.View      { return view.(electronic.View) }

func (room) Kind() game.Kind { return game.Electronic }
func (room) Files() fs.FS    { return files }

func (room) Traits() table.Traits {
	return table.Traits{Long: true, Lettered: true, Tune: sound.Circuit, Finale: table.Finale{
		Scenery: "end-electronic", Prize: "rank-flag", Gift: "gift-medal", KindWord: "party.medal",
		Cast: []assets.Picture{"figure-secret", "figure-miner", "figure-mine", "figure-scout", "figure-marshal", "figure-spy"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Electronic", Age: "8+", Colour: theme.RGB(0xBFEFF2), Icon: "console", Under: game.Classic, After: true,
		Lid:        []edition.Motif{{Look: guide.Picture("console"), X: 0.5, Y: 0.5, Size: 0.8}},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen},
	}
}

func (room) Seat(rules game.Setup, _ int, starter game.Seat) {
	rulesOf(rules).First = classic.ColourOf(starter)
}

// Reveals is also true of a step into the enemy's rows, which tells whether a mine lies there.
func (r room) Reveals(event game.Event) bool {
	if r.Room.Reveals(event) {
		return true
	}
	moved, setup := event.(skirmish.Moved), new(electronic.Setup)
	return slices.Contains(setup.Camp(new(setup.Bare(0)), moved.Piece.Side.Opponent()), moved.To)
}

func (room) Prizes() prize.Prizes {
	return prize.Prizes{Emblem: "console", Badges: []prize.Badge{
		{Name: "sweeper", Picture: "rank-miner", Mark: "mine", Deed: prize.Feat("deed.electronic.sweeper", func(e prize.Ending) bool {
			return prize.Count(e, func(tripped electronic.Tripped) bool { return tripped.Defused && tripped.Piece.Side == e.Seat }) >= 2
		})},
	}}
}

func (r room) Arrange(begun edition.Arranging) table.Arrangement {
	return r.Arrangement(begun, offshoot.Muster{Prompt: "electronic.setup", Mines: rulesOf(begun.File.Setup).Mines > 0, Warnings: warnings})
}

func warnings(field *skirmish.Field, side game.Seat) []table.Warning {
	flag, _ := offshoot.FlagOf(field, side)
	marked, camp := []widgets.SpotName{table.SpotOf(flag)}, new(electronic.Setup).Camp(field, side)
	switch {
	case field.Tokens.At(flag) != 0:
		return []table.Warning{{Text: "flaw.mine_under_flag", Picture: "mine", Slots: marked, Illegal: true}}
	case flag.Row == camp[len(camp)-1].Row:
		return []table.Warning{{Text: "classic.warning.open_flag", Picture: "rank-flag", Slots: marked}}
	}
	return nil
}

func (r room) NewDraft(rules game.Setup) draft.Draft {
	return r.Draft(rules, offshoot.Workshop{
		Erase: func(f *skirmish.Field, at game.Square) { f.Tokens.Put(at, 0) },
		Own: func(side game.Seat) []offshoot.Brush {
			return []offshoot.Brush{{
				Name: widgets.SpotName(classic.ColourOf(side) + " mine"), Look: mine, Says: draft.Say("electronic.editor.mine", words.Thing("Side", r.Side(side))),
				Paint: func(f *skirmish.Field, at game.Square) draft.Sentence {
					if !f.Holds(at) {
						return draft.Say("flaw.mine_away")
					}
					f.Tokens.Put(at, f.Tokens.At(at)^skirmish.Only(side))
					return nil
				},
			}}
		},
	})
}
