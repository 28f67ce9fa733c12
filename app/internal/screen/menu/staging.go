package menu

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

// stagePosition opens a game's position editor as it was left, so that going back loses no work.
func (c *classroom) stagePosition(of edition.Edition) {
	if c.editors[of.Kind()] == nil {
		c.editors[of.Kind()] = c.newEditor(of, library{c.Shell, of}.rulesInForce(), nil)
	}
	c.Screens.Push(c.editors[of.Kind()])
}

// editPosition starts the position editor afresh, from a position.
func (c *classroom) editPosition(of edition.Edition, rules game.Setup, from game.Position) {
	start := func() {
		c.editors[of.Kind()] = c.newEditor(of, rules, from)
		c.stagePosition(of)
	}
	if old := c.editors[of.Kind()]; old != nil && old.Unkept() {
		c.Dialogs.AskToDiscard("common.leave.position", start)
	} else {
		start()
	}
}

// askToQuit asks first if any editor has work in it.
func (c *classroom) askToQuit(quit func()) {
	for _, left := range c.editors {
		if left.Unkept() {
			c.Dialogs.AskToDiscard("common.leave.position", quit)
			return
		}
	}
	quit()
}

func (c *classroom) newEditor(of edition.Edition, rules game.Setup, from game.Position) (staging *editor.Screen) {
	// The editor hands over only records that begin.
	begun := func(then func(opened)) func(*record.Record) {
		return func(file *record.Record) {
			if played, err := file.Replay(); err == nil {
				then(opened{store.Game{File: file, Match: played}, of})
			}
		}
	}
	return editor.New(editor.Ways{
		Settings: c.Settings, Announcer: c.Announcer, Back: c.Screens.Pop, EditRules: library{c.Shell, of}.editRules,
		Play: begun(func(staged opened) {
			staged.File.Privacy = record.Open // for the class
			c.Screens.LeaveAll(func() { c.play(staged) })
		}),
		Study:     begun(c.demonstrate),
		Worksheet: begun(func(staged opened) { printer{c.Shell, of}.worksheet(staged.File, staged.Match, game.Referee) }),
		Save: func(file *record.Record) {
			c.Export(string(of.Kind())+"-position.toml", screen.Bytes(file.Marshal()), func() { staging.Kept(file) })
		},
		AskCaption: func(current record.Sentence, then func(record.Sentence)) {
			c.AsAdult(func() { screen.AskText(c.Shell, c.Say("ui.learn.caption"), current, then) })
		},
	}, of, rules, from, c.NewSeed())
}
