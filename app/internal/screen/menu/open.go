package menu

import (
	"errors"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/store"
	"dinotable/game/record"
)

// opened is a game with the edition that it belongs to.
type opened struct {
	store.Game
	edition edition.Edition
}

// Check reports why a file would not open, so that it can be said without a window.
func Check(files *store.Store, editions edition.List, path string) error {
	_, _, err := load(files, editions, path)
	return err
}

// load also returns the lesson, if the file is one. It passes another program's
// record that our rules refuse part-way, since that is only looked at.
func load(files *store.Store, editions edition.List, path string) (loaded opened, taught *lesson.Lesson, err error) {
	loaded.Game, err = files.Load(path)
	if _, refused := errors.AsType[*record.Refused](err); refused && loaded.File.Foreign {
		loaded.Damage, err = err, nil
	}
	if err == nil {
		loaded.edition, err = editions.Of(loaded.File.Setup.Kind())
	}
	if err == nil && len(loaded.File.Steps) > 0 {
		taught, err = lesson.New(loaded.edition, loaded.File)
	}
	return loaded, taught, err
}

// Open shows a game file, a lesson or another program's record.
func (l *Lobby) Open(path string) {
	save := l.Store.Claim(path)
	loaded, taught, err := load(l.Store, l.editions, path)
	if refused, ok := errors.AsType[*record.Refused](loaded.Damage); ok && loaded.File.Foreign {
		l.Dialogs.TellWhy("ui.open.partly", refused)
	} else if loaded.Damage != nil {
		l.Dialogs.Tell(l.Say("ui.open.damaged"))
	}
	switch {
	case err != nil:
		l.Dialogs.TellWhy("ui.open.failed", err)
	case taught != nil:
		l.Screens.Push(l.classroom.newLesson(loaded.edition, []*lesson.Lesson{taught}))
	case loaded.File.Foreign || loaded.Match.Status().Over():
		l.classroom.review(loaded)
	default:
		l.play(loaded, l.host(loaded, save))
		return
	}
	save.Close()
}
