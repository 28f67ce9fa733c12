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

// shelf is a screen of kept things, a page at a time: games, setups or house rules.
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

func (s *shelf) Draw(f *widgets.Frame) {
	body := s.DrawPage(f, paged(s.heading, s.page, s.pages), pageButtons(f, s.page, s.pages, func(page int) {
		s.page, s.chosen = page, 0
		s.Enter()
	})...)
	buttons := s.buttons()
	screen.DrawButtons(f, buttons, body.CutBottom(72).Row(len(buttons), 190, 8))
	body.CutBottom(12)
	if len(s.items) == 0 {
		note := body.Centre().Around(620, 160)
		f.Panel(note)
		f.Text(s.empty, 26, note.Inset(20))
	}
	for i, at := range body.Cells(3, 2, 12)[:len(s.items)] {
		s.drawItem(f, i, at)
	}
}

func (s *shelf) drawItem(f *widgets.Frame, index int, at widgets.Rect) {
	shown := s.items[index]
	drawPickable(f, at, "item", index, index == s.chosen, func() { s.chosen = index })
	inner := at.Inset(12)
	inner.CutBottom(4)
	f.Text(shown.detail, 16, inner.CutBottom(46))
	f.Text(shown.title, 22, inner.CutBottom(32))
	if len(shown.players) > 0 {
		faces := inner.CutRight(48)
		for _, player := range shown.players {
			f.Put(player.Portrait(), faces.CutTop(46).Fit(1, 1).Inset(1))
		}
	}
	f.Put(shown.picture, inner.Fit(4, 3))
}

func (s *shelf) buttons() []widgets.Button {
	var chosen item
	if s.chosen < len(s.items) {
		chosen = s.items[s.chosen]
	}
	adult := func(do func()) func() { return func() { s.AsAdult(do) } }
	export := screen.PressIf(chosen.contents != nil, func() { s.Export(chosen.fileName, chosen.contents, nil) })
	remove := screen.PressIf(chosen.remove != nil, adult(func() {
		putBack, err := chosen.remove()
		if err == nil {
			s.putBacks = append(s.putBacks, putBack)
		}
		s.done(err)
	}))
	buttons := []widgets.Button{
		{Name: "import", Icon: "ui-import", Text: s.Say("ui.shelf.import"), Press: adult(func() {
			s.Desktop.ChooseFile(func(path string) { s.importFile(path, s.added) })
		})},
		{Name: "export", Icon: "ui-export", Text: s.Say("ui.shelf.export"), Press: export},
		{Name: "delete", Icon: "ui-bin", Text: s.Say("ui.shelf.delete"), Press: remove},
	}
	if s.paste != nil {
		buttons = slices.Insert(buttons, 1, widgets.Button{Name: "paste", Icon: "ui-edit", Text: s.Say("ui.shelf.paste"), Press: adult(func() { s.paste(s.added) })})
	}
	if last := len(s.putBacks) - 1; last >= 0 {
		buttons = append(buttons, widgets.Button{Name: "undo delete", Icon: "ui-undo", Text: s.Say("ui.shelf.put_back"), Tone: widgets.Onward, Press: func() {
			putBack := s.putBacks[last]
			s.putBacks = s.putBacks[:last]
			s.done(putBack())
		}})
	}
	if chosen.rename != nil {
		buttons = append(buttons, widgets.Button{Name: "rename", Icon: "ui-edit", Text: s.Say("ui.shelf.rename"), Press: adult(func() {
			screen.AskText(s.Shell, s.Say("ui.saves.name"), record.Name(chosen.title), func(name record.Name) { s.done(chosen.rename(name)) })
		})})
	}
	if chosen.review != nil {
		buttons = append(buttons, widgets.Button{Name: "review", Icon: "ui-eye", Text: s.Say("ui.button.review"), Press: chosen.review})
	}
	if chosen.use != nil {
		buttons = append(buttons, widgets.Button{Name: "use", Icon: "ui-play", Text: chosen.useText, Tone: widgets.Onward, Wanted: true, Press: chosen.use})
	}
	return buttons
}

// unreadable stands on the shelf for a file that cannot be used, and says why.
func unreadable(shell *screen.Shell, w words.Language, err error) item {
	return item{
		title: w.Say("ui.shelf.unreadable"), detail: w.Say("ui.shelf.press_why"), picture: guide.Picture("egg-nest"),
		useText: w.Say("ui.shelf.why"), use: func() { shell.Dialogs.Tell(err.Error()) },
	}
}
