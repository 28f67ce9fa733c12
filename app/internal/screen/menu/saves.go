package menu

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

func (l *Lobby) openSaves() {
	files, w := l.Store, l.Settings.Words
	l.Screens.Push(&shelf{
		Shell: l.Shell, heading: l.Say("ui.saves.heading"), empty: l.Say("ui.saves.empty"),
		list: func(record.Name) (makers []func() item) {
			for _, entry := range files.Entries() {
				makers = append(makers, func() item { return l.savedItem(w, entry) })
			}
			return makers
		},
		importFile: func(path string, done addedFunc) {
			if file, err := record.Read(path); err == nil && file.Foreign {
				l.Open(path) // a save has no place for the result that it states
				return
			}
			_, err := files.Import(path)
			done("", err)
		},
	})
}

func (l *Lobby) savedItem(w words.Language, entry store.Entry) item {
	remove := func() (func() error, error) { return l.Store.Delete(entry.Path) }
	var saved opened
	var err error
	if saved.Loaded, err = l.Store.Load(entry.Path); err == nil {
		saved.edition, err = l.editions.Of(saved.File.Setup.Kind())
	}
	if err != nil {
		broken := unreadable(l.Shell, w, err)
		broken.remove = remove
		return broken
	}
	players, status := seating.Players(saved.edition, w, saved.File), saved.Match.Status()
	state, useText := w.Say("ui.saves.draw"), w.Say("ui.button.review")
	if !status.Over() {
		state, useText = w.Say("ui.saves.turn", players[status.Turn].Named()), w.Say("ui.button.play")
	} else if status.Winner != game.Nobody {
		winners := seating.Names(w, players, status.Won)
		state = w.Say(guide.When(winners == players[status.Winner].Named(), "ui.saves.won", "ui.saves.won_together"), winners)
	}
	clock, _, _ := saved.edition.TimeLimit(saved.File.Setup)
	serious := saved.edition.Strict(saved.File.Setup) || clock > 0 // a review would help it along
	return item{
		review: screen.PressIf(!status.Over() && !serious, func() { l.classroom.review(l.Shell, saved) }),
		title:  titleOf(w, saved.File), detail: state + "\n" + dayOf(w, entry.Modified, l.Now()), players: players,
		picture: thumbnail(w, saved, players),
		useText: useText, use: func() { l.Open(entry.Path) },
		rename:   func(name record.Name) error { return l.Store.Rename(entry.Path, name) },
		fileName: filepath.Base(entry.Path), contents: func() ([]byte, error) { return saved.File.Marshal(), nil },
		remove: remove,
	}
}

func titleOf(w words.Language, file *record.Record) string {
	return cmp.Or(string(file.Title), w.Name(words.Game(file.Setup.Kind())))
}

func dayOf(w words.Language, when, now time.Time) string {
	day := func(t time.Time) string { return t.Format(time.DateOnly) }
	switch day(when) {
	case day(now):
		return w.Say("ui.date.today", words.Text("Time", when.Format("15:04")))
	case day(now.AddDate(0, 0, -1)):
		return w.Say("ui.date.yesterday", words.Text("Time", when.Format("15:04")))
	}
	date, month := words.Number("Day", when.Day()), words.Text("Month", w.Say(words.Key("ui.date.month."+when.Format("1"))))
	if when.Year() == now.Year() {
		return w.Say("ui.date.this_year", date, month)
	}
	return w.Say("ui.date.earlier", date, month, words.Number("Year", when.Year()))
}

// thumbnail draws a saved game as anyone may see it, with everything face down.
func thumbnail(w words.Language, saved opened, players []seating.Player) widgets.Look {
	m := table.Moment{
		View: saved.Match.View(game.Nobody), Status: saved.Match.Status(), Viewer: game.Nobody,
		Players: slices.Clone(players), Settings: settings.Default(),
	}
	for seat := range m.Players {
		m.Players[seat].Help = record.NoHelp
	}
	m.Settings.Words = w
	return widgets.NewMiniature(func(f *widgets.Frame) { saved.edition.NewTable().Draw(f, m) })
}
