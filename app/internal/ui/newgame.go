package ui

import (
	"cmp"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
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
	n := &newGame{app: app, kind: kind, plan: firstPlan(kind)}
	if last := app.config.Store.LastChoices(kind); last != nil {
		n.plan = planOf(last)
		app.followResults(&n.plan)
		if last.Privacy == "" && len(seating.People(app.players(last))) < 2 { // nobody has played by Peek
			n.plan.privacy = record.Curtain
		}
	}
	return n
}

func (n *newGame) Enter() {
	n.app.announcer.Say(n.app.say("ui.new.welcome", words.Thing("Game", words.Game(n.kind))))
}

func (n *newGame) Leave() { n.app.announcer.Hush() }

func (n *newGame) Draw(f *widgets.Frame) {
	file := n.plan.record(0)
	players := n.app.players(file)
	body := n.app.drawPage(f, n.app.settings.Words.Name(words.Game(n.kind)), widgets.Button{
		Name: "rules", Icon: "ui-rules", Press: func() { n.app.push(newRulesPage(n.app, file.Setup, "")) },
	})
	f.Guide = n.app.settings.Hand
	bottom := body.CutBottom(196)
	body.CutBottom(14)
	f.Button(widgets.Button{
		Name: "play", Icon: "ui-play", Text: n.app.say("ui.button.play"), Tone: widgets.Onward, Wanted: true, Press: n.play,
	}, bottom.CutRight(230))
	bottom.CutRight(14)
	n.drawOptions(f, bottom, secretive(file.Setup) && len(seating.People(players)) > 1)

	if n.kind == game.Magajaja && len(players) < magajaja.MaxPlayers {
		f.Button(widgets.Button{Name: "add player", Icon: "ui-plus", Text: n.app.say("ui.new.add_player"), Press: n.plan.addSeat}, body.CutRight(150).Fit(1, 1))
		body.CutRight(14)
	}
	for seat, at := range body.Row(len(players), 400, 14) {
		seatCard{n.app, &n.plan, seat, players[seat]}.draw(f, at)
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

var privacyChoices = []struct {
	style record.Privacy
	icon  assets.Picture
}{
	{record.Curtain, "ui-curtain"}, {record.Peek, "ui-eye"}, {record.KeyCard, "ui-key"}, {record.Open, "rank-marshal"},
}

func (n *newGame) drawOptions(f *widgets.Frame, at widgets.Rect, sharedSecrets bool) {
	var rules, secrets []widgets.Button
	own := true
	for _, named := range builtInPresets()[n.kind] {
		inForce := sameRules(named.Rules, n.plan.rules)
		own = own && !inForce
		rules = append(rules, n.app.option("preset "+string(named.Name), presetIcons[named.Name], named.Title(n.app.settings.Words), inForce, func() { n.plan.use(named) }))
	}
	rules = append(rules, n.app.option("house rules", "ui-edit", n.app.say("ui.new.own_rules"), own || ownMap(n.plan.rules) != nil, func() {
		n.app.editRules(n.plan.record(0).Setup, n.plan.follow)
	}))
	if n.kind == game.Quest {
		secrets = append(secrets, n.app.option("hide eggs", "egg-closed", n.app.say("ui.new.hide_egg"), n.hideEggs, func() { n.hideEggs = !n.hideEggs }))
	}
	for _, choice := range privacyChoices {
		if sharedSecrets {
			inForce := cmp.Or(n.plan.privacy, record.Peek) == choice.style
			secrets = append(secrets, n.app.option("privacy "+string(choice.style), choice.icon, n.app.say(words.Key("ui.new.privacy."+choice.style)), inForce, func() { n.plan.privacy = choice.style }))
		}
	}
	f.Panel(at)
	inner := at.Inset(14).Moved(0, -2)
	if len(secrets) == 0 {
		drawChoices(f, n.app.say("ui.new.rules"), rules, inner.Centre().Around(inner.W, 120))
		return
	}
	rows := inner.Cells(1, 2, 8)
	drawChoices(f, n.app.say("ui.new.rules"), rules, rows[0])
	drawChoices(f, n.app.say("ui.new.secrets"), secrets, rows[1])
}

func drawChoices(f *widgets.Frame, label string, buttons []widgets.Button, at widgets.Rect) {
	f.Text(label, 22, at.CutLeft(100))
	for i, place := range at.CutLeft(min(at.W, 680)).Cells(5, 1, 8)[:len(buttons)] {
		f.Button(buttons[i], place)
	}
}
