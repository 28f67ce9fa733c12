package menu

import (
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game/record"
	"dinotable/widgets"
)

// shelf is a screen of kept things, a page at a time: games, setups, house rules or a teacher's files.
type shelf struct {
	screen.Plain
	*screen.Shell
	heading string
	empty   string
	// list returns a maker for each item. Both run off the UI goroutine, the
	// makers only for the page that is shown. What was added last goes first.
	list func(added record.Name) []func() item
	// importFile calls done once it has failed or the item is on the shelf; it may ask a question first.
	importFile func(path string, done addedFunc)
	// paste does the same for what is on the clipboard. It may be nil.
	paste func(done addedFunc)
	// create makes a new item. It may be nil.
	create func()
	// overheard keeps the items' names from being spoken: an army's name gives the army away.
	overheard bool

	items       []item
	page, pages int
	latest      record.Name // of the setup or the rules that were added last
	loads       int
	chosen      int
	putBacks    []func() error // one for each delete, the latest last
}

// item is one thing on a shelf. What it cannot do is nil.
type item struct {
	title, detail string
	picture       widgets.Look
	players       []seating.Player
	useText       string
	use           func()
	review        func()
	edit          func()
	rename        func(name record.Name) error
	fileName      string
	contents      func() ([]byte, error) // what an export writes
	remove        func() (undo func() error, err error)
}

const itemsPerPage = 6

func (s *shelf) Enter() {
	s.loads++
	load, latest, page, pages := s.loads, s.latest, s.page, 0
	var items []item
	s.Stage.Background(func() {
		makers := s.list(latest)
		pages = (len(makers) + itemsPerPage - 1) / itemsPerPage
		page = max(0, min(page, pages-1))
		for _, makeItem := range makers[page*itemsPerPage : min(len(makers), (page+1)*itemsPerPage)] {
			items = append(items, makeItem())
		}
	}, func() {
		if load == s.loads {
			s.items, s.page, s.pages, s.chosen = items, page, pages, max(0, min(s.chosen, len(items)-1))
		}
	})
}

// done tells of a failure, and shows the shelf as it now is.
func (s *shelf) done(err error) {
	if err != nil {
		s.Dialogs.TellWhy("ui.shelf.failed", err)
	}
	s.Enter()
}

// addedFunc is told the name of what has been put on a shelf, or why it was not.
type addedFunc func(record.Name, error)

func (s *shelf) added(name record.Name, err error) {
	s.latest, s.page, s.chosen = name, 0, 0
	s.done(err)
}

// toFront moves the item that fits to the front, where it is the chosen one.
func toFront[T any](items []T, fits func(T) bool) {
	if at := slices.IndexFunc(items, fits); at > 0 {
		found := items[at]
		copy(items[1:], items[:at])
		items[0] = found
	}
}

// unreadable stands on the shelf for a file that cannot be used, and says why.
func unreadable(shell *screen.Shell, w words.Language, err error) item {
	return item{
		title: w.Say("ui.shelf.unreadable"), detail: w.Say("ui.shelf.press_why"), picture: guide.Picture("egg-nest"),
		useText: w.Say("ui.shelf.why"), use: func() { shell.Dialogs.Tell(err.Error()) },
	}
}
