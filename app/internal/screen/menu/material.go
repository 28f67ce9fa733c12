package menu

import (
	"cmp"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/screen/study"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// showMaterial opens the shelf of a teacher's own lessons, studies and positions.
func (c *classroom) showMaterial(of edition.Edition) {
	kept := drawer{c.Shell, store.Material, of, c.materialItem}
	c.Screens.Push(kept.shelf("own.heading", "own.empty", func() {
		c.stageFor(of, library{c.Shell, of}.rulesInForce(), nil, func(staged *record.Record) { c.write(of, staged, "") })
	}))
}

func (c *classroom) materialItem(w words.Language, path string) (item, game.Kind, error) {
	loaded, err := load(c.Store, c.editions, path)
	if err != nil {
		return item{}, "", err
	}
	file, of := loaded.File, loaded.edition
	kept := item{title: cmp.Or(string(file.Title), string(record.NameOf(path))), useText: w.Say("own.open")}
	if loaded.taught != nil {
		kept.detail = w.Say("own.sort.lesson", words.Count(len(file.Steps)))
		kept.use = func() { c.Screens.Push(c.newLesson(c.Shell, of, []*lesson.Lesson{loaded.taught})) }
		kept.edit = func() { c.write(of, file, path) }
	} else if kept.use = func() { c.openStudy(loaded, path) }; isPosition(file) {
		kept.detail = w.Say("own.sort.position")
		kept.edit = func() { c.restage(loaded.opened, path) }
	} else {
		kept.detail = w.Say("own.sort.study", words.Count(len(file.Actions)))
		if !file.Foreign { // another program's record is never written over
			kept.rename = func(title record.Name) error {
				file.Title = title
				return c.Store.WriteFile(path, file.Marshal())
			}
		}
	}
	kept.picture = thumbnail(w, loaded.opened, seating.Players(of, w, file))
	return kept, of.Kind(), nil
}

// isPosition tells a staged position from a save, which says who plays, or how.
func isPosition(file *record.Record) bool {
	return len(file.Actions)+len(file.Undone)+len(file.Seats)+len(file.Steps) == 0 && file.Study == "" && file.Privacy == "" && !file.Foreign
}

// openStudy shows a study or a position. Keeping it again writes to the path, unless that is empty.
func (c *classroom) openStudy(loaded material, path string) {
	if loaded.File.Study == "" && !isPosition(loaded.File) { // a game, which may still have its secrets
		c.review(c.Shell, loaded.opened)
		return
	}
	ways := c.ways(loaded.edition)
	if loaded.File.Study != "" {
		ways.Keep = c.keeper(path)
	}
	c.Screens.Push(study.NewStudy(c.Shell, loaded.edition, ways, loaded.Loaded, loaded.branches))
}

// keeper writes one piece of material each time that it is called: to a path, or with none to a new file,
// for which it first asks a title if there is none of the teacher's own.
func (c *classroom) keeper(path string) func(file *record.Record, kept func()) {
	var title record.Name
	write := func(file *record.Record, kept func()) {
		titled, err := *file, error(nil)
		if titled.Title = cmp.Or(title, file.Title); path != "" {
			err = c.Store.WriteFile(path, titled.Marshal())
		} else if path, err = c.Store.Add(store.Material, file.Setup.Kind(), titled.Title, titled.Marshal()); err != nil {
			path = ""
		}
		if err != nil {
			c.Dialogs.TellWhy("ui.export.failed", err)
			return
		}
		kept()
		c.Dialogs.Reassure(c.Say("own.kept"))
	}
	return func(file *record.Record, kept func()) {
		if path != "" || len(file.Steps) > 0 {
			c.AsAdult(func() { write(file, kept) })
			return
		}
		c.AsAdult(func() {
			screen.AskText(c.Shell, c.Say("own.ask_title"), file.Title, func(typed record.Name) {
				title = typed
				write(file, kept)
			})
		})
	}
}

// write opens the lesson writer on a lesson that is kept at a path, or with none on a new one.
func (c *classroom) write(of edition.Edition, file *record.Record, path string) {
	c.Screens.Push(study.NewWriter(c.Shell, of, study.WriterWays{
		Keep:    c.keeper(path),
		Preview: func(taught *lesson.Lesson) { c.Screens.Push(c.newLesson(c.Shell, of, []*lesson.Lesson{taught})) },
		Restage: func(rules game.Setup, from game.Position, then func(*record.Record)) {
			c.stageFor(of, rules, from, then)
		},
	}, file))
}

// writeFrom begins a lesson at a moment of a study. The moves so far come along, and with them what each side has seen.
func (c *classroom) writeFrom(of edition.Edition, position study.Position) {
	played, _ := position.Match.Actions()
	c.AsAdult(func() {
		c.write(of, &record.Record{Setup: position.File.Setup, Seed: position.File.Seed, Actions: played}, "")
	})
}

// stageFor has a position built, or with one changed, for some other screen.
func (c *classroom) stageFor(of edition.Edition, rules game.Setup, from game.Position, then func(*record.Record)) {
	c.openEditor(of, rules, from, func(staged *record.Record) {
		c.Screens.Pop()
		then(staged)
	})
}

func (c *classroom) openEditor(of edition.Edition, rules game.Setup, from game.Position, done func(*record.Record)) *editor.Screen {
	ways := c.editorWays(of)
	ways.Back, ways.Discarding, ways.Done = c.Screens.Back, c.Dialogs.Discarding, done
	staging := editor.New(ways, of, rules, from, c.NewSeed())
	c.Screens.Push(staging)
	return staging
}

// restage leaves the editor open until the position is on the disk.
func (c *classroom) restage(kept opened, path string) {
	c.openEditor(kept.edition, record.RulesOnly(kept.File.Setup), kept.Match.Position(), func(staged *record.Record) {
		staged.Title, staged.Seed = kept.File.Title, kept.File.Seed
		c.keeper(path)(staged, c.Screens.Pop)
	}).Caption(kept.File.Caption)
}

// ownLessons lists those of a teacher's lessons that can be read.
func (c *classroom) ownLessons(of edition.Edition) (lessons []*lesson.Lesson) {
	for _, path := range c.Store.In(store.Material, of.Kind()) {
		if loaded, err := load(c.Store, c.editions, path); err == nil && loaded.taught != nil && loaded.edition.Kind() == of.Kind() {
			lessons = append(lessons, loaded.taught)
		}
	}
	return lessons
}
