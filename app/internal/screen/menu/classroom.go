package menu

import (
	"bytes"
	"cmp"
	"image/png"
	"maps"
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/hindsight"
	"dinotable/app/internal/host"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/screen/study"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/widgets"
)

// classroom opens lessons, reviews and the position editor.
type classroom struct {
	*screen.Shell
	editions   edition.List
	thinking   bot.Budget
	party      *phones.Party
	play       func(opened)
	finished   func(game.Kind, *lesson.Lesson)
	editors    map[game.Kind]*editor.Screen // each as it was left
	presenting bool
}

func (c *classroom) ways(of edition.Edition) study.Ways {
	return study.Ways{
		Presenting: &c.presenting, Party: c.party, Share: func(position study.Position) { c.share(of, position) }, Keep: c.keeper(""),
		PlayOn: func(file *record.Record) { c.playOn(of, file) }, Nodes: cmp.Or(c.thinking.Nodes, hindsight.UsualNodes),
		Finished: func(taught *lesson.Lesson) { c.finished(of.Kind(), taught) },
	}
}

// playOn seats guests, since a second try must not change the game's result for a player, a journey or a tournament.
func (c *classroom) playOn(of edition.Edition, file *record.Record) {
	for i, seat := range file.Seats {
		file.Seats[i] = record.Seat{Level: seat.Level, Help: seat.Help}
	}
	if again, err := replay(of, file); err == nil { // it is the beginning of a game that replays
		c.Screens.LeaveAll(func() { c.play(again) })
	}
}

// newLesson opens the first of some lessons, which leads on to the rest.
func (c *classroom) newLesson(shell *screen.Shell, of edition.Edition, lessons []*lesson.Lesson) *study.Lesson {
	var next func()
	if len(lessons) > 1 {
		next = func() { c.Screens.LeaveFront(func() { c.Screens.Replace(c.newLesson(shell, of, lessons[1:])) }) }
	}
	return study.NewLesson(shell, of, c.ways(of), lessons[0], next)
}

// explain answers "Why?" with the rule's lesson, or failing one with its place on the rules page.
func (c *classroom) explain(shell *screen.Shell, of edition.Edition, setup game.Setup, rule game.Rule) {
	if taught, found := lesson.Explaining(of, rule); found {
		c.Screens.Push(c.newLesson(shell, of, []*lesson.Lesson{taught}))
	} else {
		showRules(shell, of, setup, rule)
	}
}

func (c *classroom) review(shell *screen.Shell, saved opened) {
	c.Screens.Push(study.NewReview(shell, saved.edition, c.ways(saved.edition), saved.Loaded))
}

func (c *classroom) demonstrate(staged opened) {
	c.Screens.Push(study.NewDemonstration(c.Shell, staged.edition, c.ways(staged.edition), staged.Loaded))
}

// watch has computers play a whole game, and then shows it.
func (c *classroom) watch(of edition.Edition, rules game.Setup) {
	const longest = 3000 // with no quiet limit, they might never end
	seed, asked := c.NewSeed(), c.Screens.Front()
	staged, err := replay(of, &record.Record{Setup: of.Deal(rules, seed), Seed: seed})
	if err != nil {
		c.Dialogs.TellWhy("ui.house.unplayable", err)
		return
	}
	c.Stage.Background(func() {
		seated := *staged.File // the class is shown teams, and no computers
		seated.Seats = slices.Repeat([]record.Seat{{Level: bot.Easy}}, len(rules.SeatNames()))
		_ = host.PlayOut(&seated, staged.Match, bot.Budget{}, longest) // as much as was played is worth showing
	}, func() {
		if c.Screens.Front() == asked {
			c.demonstrate(staged)
		}
	})
}

// share offers what can be made of a position in a study.
func (c *classroom) share(of edition.Edition, position study.Position) {
	kind := position.File.Setup.Kind()
	buttons := []widgets.Button{{Name: "picture", Icon: "ui-screen", Text: c.Say("ui.export.picture"), Tone: widgets.Inset, Press: func() {
		table := widgets.NewMiniature(position.Draw)
		c.Export(string(kind)+".png", func() ([]byte, error) { return picture(table) }, nil)
	}}}
	if played := position.Match; played != nil {
		buttons = append(buttons,
			widgets.Button{Name: "worksheet", Icon: "ui-rules", Text: c.Say("ui.export.worksheet"), Tone: widgets.Inset, Press: func() {
				printer{c.Shell, of}.worksheet(position.File, played, position.Viewer)
			}},
			widgets.Button{Name: "edit", Icon: "ui-edit", Text: c.Say("ui.export.edit"), Tone: widgets.Inset, Press: func() {
				c.editPosition(of, record.RulesOnly(position.File.Setup), played.Position())
			}},
			widgets.Button{Name: "write lesson", Icon: "ui-speaker", Text: c.Say("own.write"), Tone: widgets.Inset, Press: func() { c.writeFrom(of, position) }})
	}
	if position.Keep != nil {
		buttons = append(buttons, widgets.Button{Name: "keep study", Icon: "ui-shelf", Text: c.Say("own.keep_study"), Tone: widgets.Inset, Press: position.Keep})
	}
	for i := range buttons {
		buttons[i].Small = true
	}
	c.Dialogs.Offer("ui-export", "ui.export.which_form", buttons)
}

func picture(table widgets.Look) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, widgets.Render(table, widgets.Point{X: 1024, Y: 768}, 2))
	return file.Bytes(), err
}

// stagePosition opens a game's position editor as it was left, so that going back loses no work.
func (c *classroom) stagePosition(of edition.Edition) {
	if c.editors[of.Kind()] == nil {
		c.editors[of.Kind()] = c.newEditor(of, library{c.Shell, of}.rulesInForce(), nil)
	}
	c.Screens.Push(c.editors[of.Kind()])
}

// editPosition starts the position editor afresh, from a position.
func (c *classroom) editPosition(of edition.Edition, rules game.Setup, from game.Position) {
	old := c.editors[of.Kind()]
	c.Dialogs.Discarding(old != nil && old.Unkept(), "common.leave.position", func() {
		c.editors[of.Kind()] = c.newEditor(of, rules, from)
		c.stagePosition(of)
	})
}

func (c *classroom) askToQuit(quit func()) {
	editors := slices.Collect(maps.Values(c.editors))
	c.Dialogs.Discarding(slices.ContainsFunc(editors, (*editor.Screen).Unkept), "common.leave.position", quit)
}

func (c *classroom) newEditor(of edition.Edition, rules game.Setup, from game.Position) (staging *editor.Screen) {
	// The editor hands over only records that begin.
	begun := func(then func(opened)) func(*record.Record) {
		return func(file *record.Record) {
			if staged, err := replay(of, file); err == nil {
				then(staged)
			}
		}
	}
	ways := c.editorWays(of)
	ways.Play = begun(func(staged opened) {
		staged.File.Privacy = record.Open // for the class
		c.Screens.LeaveAll(func() { c.play(staged) })
	})
	ways.Study = begun(c.demonstrate)
	ways.Worksheet = begun(func(staged opened) { printer{c.Shell, of}.worksheet(staged.File, staged.Match, game.Referee) })
	ways.Save = func(file *record.Record) { c.offerToSave(of, file, func() { staging.Kept(file) }) }
	return editor.New(ways, of, rules, from, c.NewSeed())
}

func (c *classroom) editorWays(of edition.Edition) editor.Ways {
	return editor.Ways{
		Settings: c.Settings, Announcer: c.Announcer, Back: c.Screens.Pop, EditRules: library{c.Shell, of}.editRules,
		AskCaption: func(current record.Sentence, then func(record.Sentence)) {
			c.AsAdult(func() { screen.AskText(c.Shell, c.Say("ui.learn.caption"), current, then) })
		},
	}
}

func (c *classroom) offerToSave(of edition.Edition, staged *record.Record, kept func()) {
	c.Dialogs.Offer("ui-export", "ui.export.which_form", []widgets.Button{
		{Name: "keep position", Icon: "ui-shelf", Text: c.Say("own.keep_position"), Tone: widgets.Inset, Small: true, Press: func() { c.keeper("")(staged, kept) }},
		{Name: "write lesson", Icon: "ui-speaker", Text: c.Say("own.write"), Tone: widgets.Inset, Small: true, Press: func() { c.AsAdult(func() { c.write(of, staged, "") }) }},
		{Name: "as file", Icon: "ui-export", Text: c.Say("own.as_file"), Tone: widgets.Inset, Small: true, Press: func() {
			c.Export(string(of.Kind())+"-position.toml", screen.Bytes(staged.Marshal()), kept)
		}},
	})
}
