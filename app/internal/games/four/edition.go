// Package four is the edition of our game after Stratego 4: a tournament meadow with a tower in its middle.
package four

import (
	"cmp"
	"embed"
	"io/fs"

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
	"dinotable/game/four"
	"dinotable/game/record"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{offshoot.Room{Flavour: meadow{}}}

type room struct{ offshoot.Room }

//go:embed courses lessons presets words
var files embed.FS

func init() { words.Include(files) }

func rulesOf(setup game.Setup) *four.Rules { return &setup.(*four.Setup).Rules }
func viewOf(view game.View) four.View      { return view.(four.View) }

func (room) Kind() game.Kind { return game.Four }
func (room) Files() fs.FS    { return files }

func (room) Traits() table.Traits {
	return table.Traits{Long: true, Lettered: true, Tune: sound.Tourney, Finale: table.Finale{
		Scenery: "end-four", Prize: "tower", Gift: "gift-medal", KindWord: "party.medal",
		Cast: []assets.Picture{"figure-cannon", "figure-captain", "figure-marshal", "figure-scout", "figure-major", "figure-spy"},
	}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Four", Age: "8+", Colour: theme.RGB(0xF9DDA6), Icon: "tower", Under: game.Classic, After: true,
		Lid:        []edition.Motif{{Look: guide.Picture("tower"), X: 0.5, Y: 0.5, Size: 0.8}},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp, record.AllSeen},
		LeastSeats: 3, MostSeats: skirmish.MostSeats,
	}
}

func (room) Seat(setup game.Setup, seats int, starter game.Seat) {
	rules := rulesOf(setup)
	rules.Players, rules.First = seats, cmp.Or(four.ColourOf(starter), rules.First)
}

func (room) Prizes() prize.Prizes {
	return prize.Prizes{Emblem: "tower", Badges: []prize.Badge{
		{Name: "recruit", Picture: "recruit", Mark: "tower", Deed: prize.Feat("deed.four.recruit", func(e prize.Ending) bool {
			return prize.Count(e, func(back four.Recruited) bool { return back.Piece.Side == e.Seat }) > 0
		})},
	}}
}

func (r room) Arrange(begun edition.Arranging) table.Arrangement {
	return r.Arrangement(begun, offshoot.Muster{Prompt: "four.setup", Warnings: func(field *skirmish.Field, side game.Seat) []table.Warning {
		if post := four.FlagPost(side); field.Board.At(post).Rank == skirmish.Cannon {
			return []table.Warning{{Text: "four.cannon_bears", Picture: "rank-cannon", Slots: []widgets.SpotName{table.SpotOf(post)}}}
		}
		return nil
	}})
}

func (r room) NewDraft(rules game.Setup) draft.Draft {
	return r.Draft(rules, offshoot.Workshop{Own: func(side game.Seat) []offshoot.Brush {
		name, named := widgets.SpotName(four.ColourOf(side)), words.Thing("Side", r.Side(side))
		return []offshoot.Brush{
			{Name: name + " flag", Look: pennant(side), Says: draft.Say("four.editor.flag", named), Paint: func(f *skirmish.Field, at game.Square) draft.Sentence {
				offshoot.MoveToken(f, side, f.TokensOf(side), at)
				return nil
			}},
			{Name: name + " win", Look: key, Says: draft.Say("four.editor.win", named), Paint: func(f *skirmish.Field, _ game.Square) draft.Sentence {
				every := rulesOf(rules).Recruits
				f.Wins[side] = (f.Wins[side] + 1) % (max(rulesOf(rules).TowerKey, every) + 1)
				if f.Recruits[side] = 0; every > 0 {
					f.Recruits[side] = f.Wins[side] / every
				}
				return nil
			}},
		}
	}})
}
