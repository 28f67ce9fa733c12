package ui

import (
	"errors"
	"slices"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/look"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/app/internal/table/field"
	"dinotable/app/internal/table/valley"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Check reports why a file would not open, so that it can be said without a window.
func Check(files *store.Store, path string) error {
	_, _, err := load(files, path)
	return err
}

// load also returns the lesson, if the file is one. It passes another program's
// record that our rules refuse part-way, since that is only looked at.
func load(files *store.Store, path string) (loaded store.Game, taught *lesson.Lesson, err error) {
	loaded, err = files.Load(path)
	if _, refused := errors.AsType[*record.Refused](err); refused && loaded.File.Foreign {
		loaded.Damage, err = err, nil
	}
	if err == nil && len(loaded.File.Steps) > 0 {
		taught, err = lesson.New(loaded.File)
	}
	return loaded, taught, err
}

// Open shows a game file, a lesson or another program's record.
func (a *App) Open(path string) {
	save := a.config.Store.Claim(path)
	loaded, taught, err := load(a.config.Store, path)
	if refused, ok := errors.AsType[*record.Refused](loaded.Damage); ok && loaded.File.Foreign {
		a.tell("This record is shown as far as the rules allow: " + refused.Error())
	} else if loaded.Damage != nil {
		a.tell("This game's file was damaged, so it goes on from the save before, one action earlier.")
	}
	switch {
	case err != nil:
		a.tell("That file cannot be opened. " + err.Error())
	case taught != nil:
		a.push(a.newLesson([]*lesson.Lesson{taught}))
	case loaded.File.Foreign || loaded.Match.Status().Over():
		a.review(loaded)
	default:
		a.show(a.newSession(loaded, save))
		return
	}
	save.Close()
}

// begin starts a planned game, by way of its setup screen if people have something to arrange.
func (a *App) begin(p plan, hideEggs bool) {
	file := p.record(a.config.NewSeed())
	players := look.Players(file)
	start := func(setup game.Setup) {
		file.Setup = setup
		played, err := file.Replay()
		if err != nil {
			a.tell("This game cannot be played. " + err.Error())
			return
		}
		session := a.newSession(store.Game{File: file, Match: played}, a.config.Store.NewSave())
		session.Save()
		a.show(session)
	}
	if layout := a.layoutFor(file, players, hideEggs); layout != nil {
		a.show(table.NewSetupScreen(a.host(file), layout, file, start))
	} else {
		start(deal.Armies(file.Setup, file.Seed))
	}
}

func (a *App) layoutFor(file *record.Record, players []look.Player, hideEggs bool) table.Layout {
	if !slices.ContainsFunc(players, look.Player.Person) {
		return nil
	}
	switch setup := file.Setup.(type) {
	case *classic.Setup:
		return field.Arrange(setup.Rules, file.Seed, &a.settings, players)
	case *triumph.Setup:
		return valley.ArrangeTriumph(setup.Rules, file.Seed)
	case *quest.Setup:
		if hideEggs {
			return valley.HideEggs(setup.Rules, file.Seed)
		}
	}
	return nil
}

func (a *App) newSession(loaded store.Game, save *store.Save) *table.Session {
	return table.New(a.host(loaded.File), editions[loaded.File.Setup.Kind()].newTable, loaded, save)
}

func (a *App) host(file *record.Record) table.Host {
	host := table.Host{
		Stage: a.stage, Settings: &a.settings, Announcer: a.announcer,
		NewSave: a.config.Store.NewSave, Home: a.goHome, Tell: a.tell, Ask: a.ask, OpenSettings: a.openSettings, KeepFormation: a.keepFormation,
		ChooseAudience: func() { a.asAdult(func() { a.chooseAudience(look.Players(file)) }) },
		ChooseFormation: func(preview func(formation.Formation) widgets.Look, use func(formation.Formation)) {
			a.chooseFormation(file.Setup, preview, use)
		},
		OpenRules: func() { a.push(newRulesPage(a, file.Setup, "")) },
		Explain:   func(rule game.Rule) { a.explain(file.Setup, rule) }, Review: a.review,
		Rematch: func() {
			p := planOf(file)
			if file.Setup.Kind() == game.Magajaja { // its late seats seldom win
				p.starter = (p.starter + 1) % game.Seat(len(p.seats))
			}
			hunt, isQuest := file.Setup.(*quest.Setup)
			a.begin(p, isQuest && hunt.Start.Board != "") // only hiding the eggs lays out a Quest board
		},
	}
	if next, offered := stepAfter(file.Setup); offered {
		host.NextStep = &widgets.Button{
			Name: "next step", Icon: editions[next.kind].icon, Text: "Try " + next.title, Tone: widgets.Inset,
			Press: func() { a.offer(next) },
		}
	}
	return host
}

// offer opens the new-game screen for a suggested step.
func (a *App) offer(next step) {
	screen := newGameScreen(a, next.kind)
	screen.plan.use(builtIn(next.kind, next.preset))
	a.goHome()
	a.push(screen)
}
