package ui

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"dinotable/app/internal/look"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/record"
)

func (a *App) openSaves() {
	files := a.config.Store
	a.push(&shelf{
		app: a, heading: "Saved games", empty: "Every game that you start is kept here.",
		list: func() (makers []func() item) {
			for _, entry := range files.Entries() {
				makers = append(makers, func() item { return a.savedItem(entry) })
			}
			return makers
		},
		importFile: func(path string) error {
			if file, err := record.Read(path); err == nil && file.Foreign {
				a.Open(path) // a save has no place for the result that it states
				return nil
			}
			_, err := files.Import(path)
			return err
		},
	})
}

func (a *App) savedItem(entry store.Entry) item {
	files := a.config.Store
	remove := func() (func() error, error) { return files.Delete(entry.Path) }
	saved, err := files.Load(entry.Path)
	if err != nil {
		broken := a.unreadable(err)
		broken.remove = remove
		return broken
	}
	players, status := look.Players(saved.File), saved.Match.Status()
	state, useText := "A draw", "Review"
	if !status.Over() {
		state, useText = players[status.Turn].Name+"'s turn", "Play"
	} else if status.Winner != game.Nobody {
		state = players[status.Winner].Name + " won"
	}
	var review func()
	if !status.Over() {
		review = func() { a.review(saved) }
	}
	return item{
		review: review,
		title:  titleOf(saved.File), detail: state + "\n" + dayOf(entry.Modified, time.Now()), players: players,
		picture: table.Thumbnail(editions[saved.File.Setup.Kind()].newTable(), saved),
		useText: useText, use: func() { a.Open(entry.Path) },
		rename:   func(name record.Name) error { return files.Rename(entry.Path, name) },
		fileName: filepath.Base(entry.Path), export: func(path string) error { return files.Export(entry.Path, path) },
		remove: remove,
	}
}

func titleOf(file *record.Record) string {
	return cmp.Or(string(file.Title), editions[file.Setup.Kind()].title)
}

func dayOf(when, now time.Time) string {
	day := func(t time.Time) string { return t.Format(time.DateOnly) }
	switch day(when) {
	case day(now):
		return "Today, " + when.Format("15:04")
	case day(now.AddDate(0, 0, -1)):
		return "Yesterday, " + when.Format("15:04")
	}
	return strings.TrimSuffix(when.Format("2 January 2006"), now.Format(" 2006"))
}
