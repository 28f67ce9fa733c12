package menu

import (
	"cmp"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen/tourney"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/store"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// organiser runs one game's tournaments.
type organiser struct {
	*Lobby
	game edition.Edition
}

func (o organiser) showShelf() {
	kept := drawer{o.Shell, store.Tournaments, o.game, o.item}
	o.Screens.Push(kept.shelf("tournament.heading", "tournament.empty", func() { o.Screens.Push(tourney.NewEntry(o.Shell, o.game.Kind(), o.begin)) }))
}

func (o organiser) item(w words.Language, path string) (item, game.Kind, error) {
	held, err := tournament.Read(path)
	if err != nil {
		return item{}, "", err
	}
	return item{
		title: cmp.Or(string(held.Title), w.Say("tournament.untitled")), detail: tourney.State(w, held), picture: guide.Picture("trophy"),
		useText: w.Say("own.open"), use: func() { o.AsAdult(func() { o.Screens.Push(o.board(path, held)) }) },
	}, held.Game, nil
}

func (o organiser) begin(held *tournament.Tournament) {
	text, err := held.Marshal()
	var path string
	if err == nil {
		path, err = o.Store.Add(store.Tournaments, held.Game, held.Title, text)
	}
	if err != nil {
		o.Dialogs.TellWhy("ui.shelf.failed", err)
		return
	}
	o.Screens.Replace(o.board(path, held))
}

func (o organiser) board(path string, held *tournament.Tournament) *tourney.Board {
	return tourney.NewBoard(o.Shell, tourney.Ways{Presenting: &o.classroom.presenting, Play: o.play, Print: func(held *tournament.Tournament) {
		options := printer{o.Shell, o.game}.options()
		o.Export(string(held.Game)+"-tournament.pdf", func() ([]byte, error) { return sheet.Standings(o.game, held, options) }, nil)
	}}, path, held)
}

func (o organiser) play(players []record.Name, seed game.Seed) {
	for _, entry := range o.Store.Entries() {
		if file, err := record.Read(entry.Path); err == nil && file.Seed == seed && namesPupils(file) {
			o.Open(entry.Path)
			return
		}
	}
	rules := library{o.Shell, o.game}.rulesInForce()
	planned := plan{game: o.game, rules: rules, seats: []record.Seat{{Name: players[0]}, {Name: players[1]}}, privacy: record.Curtain}
	o.Phones.Leave() // the names stay on the laptop
	o.setUp(beginning{game: o.game, file: planned.record(seed)})
}

// namesPupils tells a tournament's game from a second try at it, which has the same seed.
func namesPupils(file *record.Record) bool {
	return len(file.Seats) == 2 && file.Seats[0].Name != "" && file.Seats[0].Avatar == ""
}

// holding finds the tournament that a game is played for.
func (o organiser) holding(file *record.Record) (path string, held *tournament.Tournament) {
	if !namesPupils(file) {
		return "", nil
	}
	for _, path := range o.Store.In(store.Tournaments, o.game.Kind()) {
		if held, err := tournament.Read(path); err == nil && held.Has(file.Seed) {
			return path, held
		}
	}
	return "", nil
}

// take enters a game's result in its tournament, if it has one, and returns the way back there.
func (o organiser) take(file *record.Record, status game.Status) (back widgets.Button) {
	path, held := o.holding(file)
	if held == nil {
		return back
	}
	if held.Take(file.Seed, status) {
		text, err := held.Marshal()
		if err == nil {
			err = o.Store.WriteFile(path, text)
		}
		if err != nil {
			o.Dialogs.TellWhy("tournament.not_entered", err)
		}
	}
	return widgets.Button{Name: "tournament", Icon: "trophy", Text: o.Say("tournament.untitled"), Wanted: true, Press: o.leavingAll(func() {
		o.Home()
		o.AsAdult(func() { o.Screens.Push(o.board(path, held)) })
	})}
}
