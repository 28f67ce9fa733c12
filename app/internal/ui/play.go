package ui

import (
	"slices"

	"dinotable/app/internal/formation"
	field "dinotable/app/internal/games/classic"
	valley "dinotable/app/internal/games/junior"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// begin starts a planned game, by way of its setup screen if people have something to arrange.
func (a *App) begin(p plan, hideEggs bool) {
	file := p.record(a.config.NewSeed())
	players := a.players(file)
	start := func(setup game.Setup) {
		file.Setup = setup
		played, err := file.Replay()
		if err != nil {
			a.tellWhy("ui.house.unplayable", err)
			return
		}
		session := a.newSession(store.Game{File: file, Match: played}, a.config.Store.NewSave())
		session.Save()
		a.show(session)
	}
	if arrangement := a.arrangementFor(file, players, hideEggs); arrangement != nil {
		a.show(table.NewSetupScreen(a.host(file), arrangement, file, start))
	} else {
		start(deal.Armies(file.Setup, file.Seed))
	}
}

func (a *App) arrangementFor(file *record.Record, players []seating.Player, hideEggs bool) table.Arrangement {
	if !slices.ContainsFunc(players, seating.Player.Person) {
		return nil
	}
	switch setup := file.Setup.(type) {
	case *classic.Setup:
		return field.Arrange(setup.Rules, file.Seed, &a.settings, players, file.Privacy)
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

func (a *App) saveElsewhere(file *record.Record, saved func()) {
	data := file.Marshal() // now, since play may go on
	job := exportOf(string(file.Setup.Kind())+".toml", func() ([]byte, error) { return data, nil })
	job.done = saved
	a.runExport(job)
}

func (a *App) host(file *record.Record) table.Host {
	return table.Host{
		Stage: a.stage, Settings: &a.settings, Announcer: a.announcer, Thinking: a.config.Thinking,
		NewSave: a.config.Store.NewSave, Home: a.leavingAll(a.goHome), Reassure: a.reassure, Ask: a.ask, AskToDiscard: a.askToDiscard,
		SaveElsewhere: a.saveElsewhere, OpenSettings: a.openSettings, KeepFormation: a.keepFormation,
		ChooseFormation: func(preview func(formation.Formation) widgets.Look, use func(formation.Formation)) {
			a.chooseFormation(file.Setup, preview, use)
		},
		OpenRules: func() { a.push(newRulesPage(a, file.Setup, "")) },
		Explain:   func(rule game.Rule) { a.explain(file.Setup, rule) }, Review: a.review,
		Rematch: a.leavingAll(func() {
			p := planOf(file)
			a.followResults(&p)
			if file.Setup.Kind() == game.Magajaja { // its late seats seldom win
				p.starter = (p.starter + 1) % game.Seat(len(p.seats))
			}
			hunt, isQuest := file.Setup.(*quest.Setup)
			a.begin(p, isQuest && hunt.Start.Board != "") // only hiding the eggs lays out a Quest board
		}),
		NextStep: func() (widgets.Button, bool) {
			next, offered := stepAfter(file.Setup)
			text := a.say("ui.button.next_step", words.Text("Game", next.title(a.settings.Words)))
			return widgets.Button{Name: "next step", Icon: next.icon(), Text: text, Tone: widgets.Inset, Press: a.leavingAll(func() { a.offer(next) })}, offered
		},
	}
}
