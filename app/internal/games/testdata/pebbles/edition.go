// Package pebbles is the worked example of an edition: a game for three that exists only in tests.
package pebbles

import (
	"embed"
	"io/fs"
	"strconv"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Edition is the game as the app offers it.
var Edition edition.Edition = room{}

type room struct{}

//go:embed courses lessons presets words
var files embed.FS

func init() { words.Include(files) }

func setupOf(setup game.Setup) *rules.Setup { return setup.(*rules.Setup) }
func viewOf(view game.View) rules.View      { return view.(rules.View) }

func (room) Kind() game.Kind                               { return rules.Kind }
func (room) Files() fs.FS                                  { return files }
func (room) NewTable() table.Table                         { return board{} }
func (room) Team(game.Seat) theme.Team                     { return theme.Team{} }
func (room) Side(seat game.Seat) words.Noun                { return words.NounIn("side", rules.Seats[seat]) }
func (room) Secretive(game.Setup) bool                     { return true }
func (room) Reveals(event game.Event) bool                 { return event.(rules.Took).Count == rules.MostTaken }
func (room) IsBattle(game.Event) bool                      { return false }
func (room) OffersDraw(game.Action) bool                   { return false }
func (room) Deal(setup game.Setup, _ game.Seed) game.Setup { return setup }
func (room) Arrange(edition.Arranging) table.Arrangement   { return nil }
func (room) Next(game.Setup) edition.Suggestion            { return edition.Suggestion{} }
func (room) Formations() *formation.Format                 { return nil }
func (room) Extra(game.Setup) guide.Extra                  { return guide.Extra{} }
func (room) Mascots() (left, right assets.Picture)         { return "rock", "rock" }
func (room) Chart() func(*sheet.Page, game.Setup)          { return nil }
func (room) Grid() func(*sheet.Page, []sheet.Supply)       { return nil }

// Pebbles has no puzzles, as a game need not.
func (room) Puzzles() puzzle.Maker { return puzzle.Maker{} }

func (room) DrawPuzzle(_ *sheet.Page, _ sheet.Subject, at widgets.Rect) widgets.Rect { return at }

func (room) Traits() table.Traits {
	return table.Traits{Finale: table.Finale{Scenery: "scene-valley", Prize: "rock", Gift: "gift-medal", KindWord: "party.medal"}}
}

func (room) Box() edition.Box {
	return edition.Box{
		Name: "Pebbles", Age: "4+", Colour: theme.Cream, Icon: "rock", Lid: []edition.Motif{{Look: pebble, X: 0.5, Y: 0.5, Size: 0.7}},
		FirstLevel: bot.Easy, Helps: []record.Help{record.NoHelp}, TakeTurnsToStart: true,
	}
}

func (room) Seat(setup game.Setup, _ int, starter game.Seat) {
	setupOf(setup).Start.Turn = rules.Seats[starter]
}

func (room) Forms() map[string]guide.Form {
	return map[string]guide.Form{"heap": {Icon: "rock", Step: 1}}
}

func (room) Topics(w words.Language, setup game.Setup, _ settings.Numbering) []guide.Topic {
	return []guide.Topic{{
		Title: w.Say("pebbles.title"), Picture: guide.Strip{pebble, guide.Then, guide.Picture("trophy")}, Rules: []game.Rule{rules.RuleReach},
		Passages: guide.Plain(w.Say("pebbles.how", words.Number("Heap", setupOf(setup).Rules.Heap))),
	}, guide.Peeking(w, guide.Puzzle)}
}

func (room) Kit(game.Setup, sheet.Options) sheet.Kit { return sheet.Kit{Laying: "pebbles.laying"} }

func (room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	for seat, at := range p.Take(34).Cells(len(s.Players), 1, 6) {
		p.WriteName(s.Role(game.Seat(seat)), at)
	}
	for _, at := range p.Take(110).Cells(rules.MostPebbles/2, 2, 4)[:viewOf(s.View).Left] {
		p.Put(pebble, at)
	}
	return p.Free.Cells(1, 4, 6)
}

func (room) Questions(s sheet.Subject) []sheet.Question {
	return []sheet.Question{{Ask: s.Say("pebbles.how_many"), Answer: strconv.Itoa(viewOf(s.View).Left)}}
}
