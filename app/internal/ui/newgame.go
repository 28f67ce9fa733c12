package ui

import (
	"cmp"
	"fmt"

	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/widgets"
)

// newGame asks who sits where, who starts, and by which rules.
type newGame struct {
	app      *App
	kind     game.Kind
	plan     plan
	hideEggs bool
}

func newGameScreen(app *App, kind game.Kind) *newGame {
	if last := app.config.Store.LastChoices(kind); last != nil {
		return &newGame{app: app, kind: kind, plan: planOf(last)}
	}
	return &newGame{app: app, kind: kind, plan: firstPlan(kind)}
}

func (n *newGame) Enter() {
	n.app.announcer.Say(editions[n.kind].title + "! Press the green button to play.")
}
func (n *newGame) Leave() { n.app.announcer.Hush() }

// option is a choice that clicks when it is made.
func (a *App) option(name string, icon assets.Picture, text string, chosen bool, choose func()) widgets.Button {
	return widgets.Option(widgets.SpotName(name), icon, text, chosen, func() {
		a.announcer.Play(sound.Click)
		choose()
	})
}

func (n *newGame) Draw(f *widgets.Frame) {
	file := n.plan.record(0)
	players := look.Players(file)
	body := n.app.drawPage(f, editions[n.kind].title, widgets.Button{
		Name: "rules", Icon: "ui-rules", Press: func() { n.app.push(newRulesPage(n.app, file.Setup, "")) },
	})
	f.Guide = n.app.settings.Hand
	bottom := body.CutBottom(214)
	body.CutBottom(14)
	f.Button(widgets.Button{
		Name: "play", Icon: "ui-play", Text: "Play", Tone: widgets.Onward, Wanted: true, Press: n.play,
	}, bottom.CutRight(230))
	bottom.CutRight(14)
	n.drawOptions(f, bottom, secretive(file.Setup) && len(table.People(players)) > 1)

	places := len(players)
	if n.kind == game.Magajaja {
		places = magajaja.MaxPlayers
	}
	for seat, at := range body.Row(places, 400, 14) {
		switch {
		case seat < len(players):
			n.drawSeat(f, seat, players[seat], at)
		case seat == len(players):
			f.Button(widgets.Button{Name: "add player", Icon: "ui-plus", Text: "One more", Press: func() { n.plan.addSeat("") }}, at.Centre().Around(150, 150))
		}
	}
}

// play checks the rules once more, since the goal that suits two players may be too high for four.
func (n *newGame) play() {
	if why := n.app.fault(n.plan.record(0).Setup); why != "" {
		n.app.tell(why)
		return
	}
	_ = n.app.config.Store.KeepChoices(n.plan.record(0)) // only a convenience; a failing disk is told of by the save
	n.app.begin(n.plan, n.hideEggs)
}

func (n *newGame) drawSeat(f *widgets.Frame, seat int, player look.Player, at widgets.Rect) {
	name := func(what string) string { return fmt.Sprintf("seat %d %s", seat+1, what) }
	chosen := &n.plan.seats[seat]
	f.Panel(at)
	inner := at.Inset(14)
	inner.CutBottom(4)
	f.Button(n.app.option(name("starts"), "rank-flag", "Starts", n.plan.starter == game.Seat(seat), func() { n.plan.starter = game.Seat(seat) }),
		inner.CutBottom(52).Centre().Around(170, 52))
	inner.CutBottom(8)
	if helps := inner.CutBottom(96); player.Person() {
		n.drawHelps(f, helps, chosen, name)
	}
	inner.CutBottom(6)

	kinds := inner.CutBottom(84).Row(1+len(bot.Levels()), 104, 6)
	f.Button(n.app.option(name("person"), look.Animal(chosen.Avatar), "Person", player.Person(), func() { chosen.Level = "" }), kinds[0])
	for i, level := range bot.Levels() {
		_, face := look.Robot(level)
		f.Button(n.app.option(name(string(level)), face, look.Capital(string(level)), chosen.Level == level, func() { chosen.Level = level }), kinds[i+1])
	}
	inner.CutBottom(8)
	plate := inner.CutBottom(34).Centre().Around(min(190, inner.W-72), 34)
	if player.Team.Emblem != "" {
		player.DrawNameplate(f, plate)
	} else {
		f.Text(player.Name, 25, plate)
	}
	inner.CutBottom(4)
	face := inner.Fit(1, 1)
	f.Put(player.Portrait(), face)
	if player.Person() {
		next := func() { n.plan.nextAvatar(seat) }
		f.Add(widgets.Spot{Name: widgets.SpotName(name("face")), Area: face, Press: next, Repeats: true, Unseen: true})
		f.Button(n.app.option(name("name"), "ui-edit", "", false, func() { n.askName(chosen) }), widgets.Rect{X: plate.X + plate.W + 4, Y: plate.Y - 1, W: 36, H: 36})
		f.Button(n.app.option(name("avatar"), "ui-again", "", false, next), face.At(1, 0.6).Around(48, 48).Moved(14, 0))
	}
	if seat >= 2 && seat == len(n.plan.seats)-1 {
		f.Button(widgets.Button{Name: "remove player", Icon: "ui-close", Tone: widgets.Inset, Press: n.plan.removeSeat}, widgets.Rect{X: at.X + 8, Y: at.Y + 8, W: 44, H: 44})
	}
}

func (n *newGame) askName(seat *record.Seat) {
	n.app.asAdult(func() {
		askText(n.app, "This player's name", seat.Name, func(name record.Name) { seat.Name = name })
	})
}

var helpChoices = map[record.Help]struct {
	icon assets.Picture
	text string
}{
	record.NoHelp: {"ui-eye-shut", "None"}, record.LastThree: {"ui-eye", "Last 3"}, record.AllSeen: {"ui-star", "All"},
}

func (n *newGame) drawHelps(f *widgets.Frame, at widgets.Rect, seat *record.Seat, name func(string) string) {
	f.Text("Keep shown what I have seen", 16, at.CutTop(26))
	helps := editions[n.kind].helps
	for i, place := range at.Row(len(helps), 104, 6) {
		help, choice := helps[i], helpChoices[helps[i]]
		f.Button(n.app.option(name("help "+string(help)), choice.icon, choice.text, cmp.Or(seat.Help, record.NoHelp) == help, func() { seat.Help = help }), place)
	}
}

var privacyChoices = []struct {
	style record.Privacy
	icon  assets.Picture
	text  string
}{
	{record.Peek, "ui-eye", "Peek"}, {record.Curtain, "ui-curtain", "Curtain"}, {record.KeyCard, "ui-key", "Key card"}, {record.Open, "rank-marshal", "Open"},
}

func (n *newGame) drawOptions(f *widgets.Frame, at widgets.Rect, sharedSecrets bool) {
	var rules, secrets []widgets.Button
	own := true
	for _, named := range builtInPresets()[n.kind] {
		inForce := sameRules(named.Rules, n.plan.rules)
		own = own && !inForce
		rules = append(rules, n.app.option("preset "+string(named.Name), presetIcons[named.Name], string(named.Name), inForce, func() { n.plan.use(named) }))
	}
	rules = append(rules, n.app.option("house rules", "ui-edit", "Our own", own || ownMap(n.plan.rules) != nil, func() {
		n.app.editRules(n.plan.record(0).Setup, n.plan.follow)
	}))
	if n.kind == game.Quest {
		secrets = append(secrets, n.app.option("hide eggs", "egg-closed", "Hide my egg", n.hideEggs, func() { n.hideEggs = !n.hideEggs }))
	}
	for _, choice := range privacyChoices {
		if sharedSecrets {
			inForce := cmp.Or(n.plan.privacy, record.Peek) == choice.style
			secrets = append(secrets, n.app.option("privacy "+string(choice.style), choice.icon, choice.text, inForce, func() { n.plan.privacy = choice.style }))
		}
	}
	f.Panel(at)
	inner := at.Inset(14).Moved(0, -2)
	if len(secrets) == 0 {
		drawChoices(f, "Rules", rules, inner.Centre().Around(inner.W, 120))
		return
	}
	rows := inner.Cells(1, 2, 8)
	drawChoices(f, "Rules", rules, rows[0])
	drawChoices(f, "Secrets", secrets, rows[1])
}

func drawChoices(f *widgets.Frame, label string, buttons []widgets.Button, at widgets.Rect) {
	f.Text(label, 22, at.CutLeft(100))
	for i, place := range at.CutLeft(min(at.W, 720)).Cells(5, 1, 8)[:len(buttons)] {
		f.Button(buttons[i], place)
	}
}
