package ui

import (
	"context"

	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/screen/study"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/deal"
	"dinotable/game/record"
)

func (a *App) studyHost(kind game.Kind) study.Host {
	return study.Host{
		Stage: a.stage, Settings: &a.settings, Announcer: a.announcer, NewTable: editions[kind].newTable,
		Presenting: &a.presenting, Back: a.leavingFront(a.pop), Share: a.share, AskToDiscard: a.askToDiscard,
		TogglePresenter: func() { a.presenting = !a.presenting },
	}
}

// newLesson opens the first of some lessons, which leads on to the rest.
func (a *App) newLesson(lessons []*lesson.Lesson) *study.Lesson {
	var next func()
	if len(lessons) > 1 {
		next = a.leavingFront(func() { a.replace(a.newLesson(lessons[1:])) })
	}
	return study.NewLesson(a.studyHost(lessons[0].File.Setup.Kind()), lessons[0], next)
}

// explain answers "Why?" with the rule's lesson, or failing one with its place on the rules page.
func (a *App) explain(setup game.Setup, rule game.Rule) {
	if taught, found := lesson.Explaining(setup.Kind(), rule); found {
		a.push(a.newLesson([]*lesson.Lesson{taught}))
	} else {
		a.push(newRulesPage(a, setup, rule))
	}
}

func (a *App) review(saved store.Game) {
	a.push(study.NewReview(a.studyHost(saved.File.Setup.Kind()), saved))
}

// watch has two computers play a whole game, and then shows it.
func (a *App) watch(rules game.Setup) {
	const longest = 3000 // with no quiet limit, they might never end
	seed, asked := a.config.NewSeed(), a.front()
	file := &record.Record{Setup: deal.Armies(rules, seed), Seed: seed}
	played, err := file.Replay()
	if err != nil {
		a.tellWhy("ui.house.unplayable", err)
		return
	}
	a.stage.Background(func() {
		for err == nil && !played.Status().Over() && played.Played() < longest {
			err = played.Apply(bot.Easy.Choose(context.Background(), played.Knowledge(played.Status().Turn), bot.SeedFor(seed, played.Played()), bot.Budget{}))
		}
	}, func() {
		if a.front() == asked {
			a.push(study.NewDemonstration(a.studyHost(rules.Kind()), store.Game{File: file, Match: played}))
		}
	})
}

// stagePosition opens a game's position editor as it was left, so that going back loses no work.
func (a *App) stagePosition(kind game.Kind) {
	if a.editors[kind] == nil {
		a.editors[kind] = a.newEditor(a.rulesInForce(kind), nil)
	}
	a.push(a.editors[kind])
}

// editPosition starts the position editor afresh, from a position.
func (a *App) editPosition(rules game.Setup, from game.Position) {
	start := func() {
		a.editors[rules.Kind()] = a.newEditor(rules, from)
		a.stagePosition(rules.Kind())
	}
	if old := a.editors[rules.Kind()]; old != nil && old.Unkept() {
		a.askToDiscard("common.leave.position", start)
	} else {
		start()
	}
}

func (a *App) newEditor(rules game.Setup, from game.Position) (staging *editor.Screen) {
	// The editor hands over only records that begin.
	begun := func(then func(store.Game)) func(*record.Record) {
		return func(file *record.Record) {
			if played, err := file.Replay(); err == nil {
				then(store.Game{File: file, Match: played})
			}
		}
	}
	kind := rules.Kind()
	return editor.New(editor.Host{
		Settings: &a.settings, Announcer: a.announcer, NewTable: editions[kind].newTable, Back: a.pop, EditRules: a.editRules,
		Play:      begun(func(staged store.Game) { a.leavingAll(func() { a.playFrom(staged) })() }),
		Study:     begun(func(staged store.Game) { a.push(study.NewDemonstration(a.studyHost(kind), staged)) }),
		Worksheet: begun(func(staged store.Game) { a.printWorksheet(staged.File, staged.Match, game.Referee) }),
		Save: func(file *record.Record) {
			job := exportOf(string(kind)+"-position.toml", func() ([]byte, error) { return file.Marshal(), nil })
			job.done = func() { staging.Kept(file) }
			a.runExport(job)
		},
		AskCaption: func(current record.Sentence, then func(record.Sentence)) {
			a.asAdult(func() { askText(a, a.say("ui.learn.caption"), current, then) })
		},
	}, rules, from, a.config.NewSeed())
}

// playFrom starts a real game at a staged position, with everything face up for the class.
func (a *App) playFrom(staged store.Game) {
	staged.File.Privacy = record.Open
	session := a.newSession(staged, a.config.Store.NewSave())
	session.Save()
	a.show(session)
}
