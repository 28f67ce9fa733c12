package menu

import (
	"dinotable/app/internal/formation"
	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/widgets"
)

// seatPhones gives the phones their screens of a game, and has its save remember whether there are any.
func (c *company) seatPhones(playing *play.Screen, hosted *host.Host) {
	c.Phones.Moved = func() {
		playing.SeatsMoved()
		c.file.Phones = c.Phones.InUse()
		hosted.Saving.Now()
	}
	c.Phones.Show(playing.PlayersOnPhones, func(phone *phones.Phone) screen.Screen {
		explain := func(rule game.Rule) { showRules(c.numbered(phone.Shell, phone.Seat), c.game, c.file.Setup, rule) }
		return playing.OnPhone(phone, play.Ways{Family: c, Explain: explain, OpenRules: func() { explain("") }})
	})
}

// musterPhones gives the phones their setup screens, on which a player can choose among her armies but keep none.
func (c *company) musterPhones(setting *play.SetupScreen, players []seating.Player) {
	c.Phones.Moved = nil
	c.Phones.Show(func() []seating.Player { return players }, func(phone *phones.Phone) screen.Screen {
		return setting.OnPhone(phone, play.SetupWays{
			OpenRules: func() { showRules(c.numbered(phone.Shell, phone.Seat), c.game, c.file.Setup, "") },
			Choose: func(side game.Seat, overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation)) {
				own := c.setupsOf(side)
				own.Shell = phone.Shell
				own.chooseFormation(c.file.Setup, overheard, preview, use)
			},
		})
	})
}

// offerPhonesAgain follows the opening of a game that was last played on phones. Nothing listens until the answer is yes.
func (l *Lobby) offerPhonesAgain() {
	question := l.Say("phones.again")
	l.Announcer.Say(question)
	l.Dialogs.Ask(widgets.Dialog{Picture: "ui-phone", Text: question, Buttons: []widgets.Button{
		{Name: "one screen", Icon: "ui-screen", Text: l.Say("phones.one_screen"), Tone: widgets.Inset, Small: true, Press: l.Phones.Moved},
		{Name: "phones", Icon: "ui-phone", Text: l.Say("phones.play"), Tone: widgets.Onward, Small: true, Wanted: true, Press: l.Phones.Invite},
	}})
}

// Serve opens a game with every person's seat on a phone, and returns what its seats are called.
func (l *Lobby) Serve(path string) (seats []string, err error) {
	save := l.Store.Claim(path)
	loaded, err := load(l.Store, l.editions, path)
	switch {
	case err != nil:
	case loaded.taught != nil || loaded.File.Study != "" || loaded.File.Foreign:
		err = loaded.File.Fault("it is a lesson, a study or another program's record, which only the window can show")
	case loaded.Match.Status().Over():
		err = loaded.File.Fault("the game is over")
	case len(seating.People(seating.Players(loaded.edition, l.Settings.Words, loaded.File))) == 0:
		err = loaded.File.Fault("every seat is a computer's, so there is none for a phone")
	}
	if err != nil {
		save.Close()
		return nil, err
	}
	if loaded.Damage != nil {
		l.Dialogs.Tell(l.Say("ui.open.damaged"))
	}
	if err := l.Phones.Listen(); err != nil {
		save.Close()
		return nil, err
	}
	loaded.File.Phones = true
	hosted := l.host(loaded.opened, save)
	hosted.Saving.Now()
	l.play(loaded.opened, hosted)
	l.Phones.OfferAll()
	return loaded.File.Setup.SeatNames(), nil
}
