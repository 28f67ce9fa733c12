package menu

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// beginning is a game on its way to the table.
type beginning struct {
	game      edition.Edition
	file      *record.Record
	staged    bool // its table is laid out already
	opted     bool // for the game's Option
	headStart handicap.Handicap
	// ready is told of the file just before the game starts. It may be nil.
	ready func(*record.Record)
}

// begin starts a planned game, and has its players remember their choices.
func (l *Lobby) begin(p plan) {
	file := p.record(l.NewSeed())
	for seat, member := range l.household.At(file) {
		if member != nil {
			l.household.Change(member, func(member *family.Player) { member.Remember(file, game.Seat(seat)) })
		}
	}
	l.setUp(beginning{game: p.game, file: file, opted: p.opted, headStart: p.handicap()})
}

// setUp starts a game, by way of its setup screen if people have something to arrange.
func (l *Lobby) setUp(b beginning) {
	of, file := b.game, b.file
	start := func(setup game.Setup) {
		file.Setup, file.Phones = of.HeadStart(setup, file.Seed, b.headStart), l.Phones.InUse()
		fresh, err := replay(of, file)
		if err != nil {
			l.Dialogs.TellWhy("ui.house.unplayable", err)
			return
		}
		if b.ready != nil {
			b.ready(file)
		}
		l.start(fresh)
	}
	if b.staged {
		start(file.Setup)
		return
	}
	players, seated := seating.Players(of, l.Settings.Words, file), l.company(of, file, nil)
	arrange := func(seed game.Seed) table.Arrangement {
		dealt := *file
		if dealt.Seed = seed; l.Phones.InUse() { // each sees the table from her own side, as behind a curtain
			dealt.Privacy = record.Curtain
		}
		return of.Arrange(edition.Arranging{File: &dealt, Common: file.Seed, Words: l.Settings.Words, Players: players, Numbering: seated.Numbering, Opted: b.opted, HeadStart: b.headStart})
	}
	muster := play.NewMuster(arrange, players, file, start)
	if muster == nil {
		start(of.Deal(file.Setup, file.Seed))
		return
	}
	muster.SittingOut = map[game.Seat][]words.Noun{}
	for _, seat := range seating.People(players) {
		if seat != b.headStart.For {
			muster.SittingOut[seat] = of.ExplainHandicap(file.Setup, b.headStart, seated.Numbering(seat)).SitOut
		}
	}
	setting := play.NewSetupScreen(l.Shell, l.Phones, l.setupWays(seated), muster)
	l.Screens.Show(setting)
	seated.musterPhones(setting, players)
}

// setupsOf is the armies of a side's own player, and no other's.
func (c *company) setupsOf(side game.Seat) setups {
	kept := setups{library{c.Shell, c.game}, c.Store, c.editions.Formations(), family.Everyone}
	if member := c.members[side]; member != nil {
		kept.owner = member.ID
	}
	return kept
}

func (l *Lobby) setupWays(seated *company) play.SetupWays {
	of, rules := seated.game, seated.file.Setup
	return play.SetupWays{
		Home: l.leavingAll(l.Home), OpenRules: func() { showRules(seated.shell(game.Nobody), of, rules, "") },
		Keep: func(side game.Seat, layout formation.Formation, kept func()) {
			seated.setupsOf(side).keepFormation(layout, kept)
		},
		Choose: func(side game.Seat, overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation)) {
			seated.setupsOf(side).chooseFormation(rules, overheard, preview, use)
		},
	}
}

// chooseSetupToEdit opens the setup editor from the home screen.
func (l *Lobby) chooseSetupToEdit() {
	var buttons []widgets.Button
	for _, of := range l.editions {
		for _, name := range of.Box().Armies {
			army := suggest(of, name)
			_, spot := army.titled(words.English)
			icon, title := army.titled(l.Settings.Words)
			buttons = append(buttons, widgets.Button{Name: widgets.SpotName("edit " + spot), Icon: icon, Text: title, Tone: widgets.Inset, Press: func() {
				l.people().ChooseOwner(func(owner *family.Player) {
					if owner == nil {
						l.editSetup(army, nil)
					} else { // or a sibling could look through her armies
						l.AsAdult(func() { l.editSetup(army, owner) })
					}
				})
			}})
		}
	}
	l.Dialogs.Offer("rank-flag", "ui.setups.which", buttons)
}

// editSetup lays out an army for a player, or with none for the whole family.
func (l *Lobby) editSetup(army suggestion, owner *family.Player) {
	of, file := army.game, &record.Record{Setup: army.preset.Rules, Seed: l.NewSeed()}
	if owner != nil {
		file.Seats = make([]record.Seat, len(file.Setup.SeatNames()))
		file.Seats[0] = owner.Seat(of.Kind())
	}
	players, seated := seating.Players(of, l.Settings.Words, file), l.company(of, file, nil)
	arrangement := of.Arrange(edition.Arranging{File: file, Players: players, Numbering: seated.Numbering})
	l.Screens.Show(play.NewSetupEditor(l.Shell, l.Phones, l.setupWays(seated), arrangement, players))
}
