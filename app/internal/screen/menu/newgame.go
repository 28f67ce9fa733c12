package menu

import (
	"cmp"
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// newGame asks who sits where, who starts, and by which rules.
type newGame struct {
	*screen.Shell
	begin   func(plan)
	plan    plan
	presets []preset.Preset
}

func newGameScreen(l *Lobby, of edition.Edition) *newGame {
	n := &newGame{Shell: l.Shell, begin: l.begin, plan: firstPlan(of), presets: preset.BuiltIn(of)}
	if last := l.Store.LastChoices(of.Kind()); last != nil {
		n.plan = planOf(of, last)
		n.plan.followResults(l.Shell)
		if last.Privacy == "" && len(seating.People(seating.Players(of, l.Settings.Words, last))) < 2 { // nobody has played by Peek
			n.plan.privacy = record.Curtain
		}
	}
	return n
}

func (n *newGame) Enter() {
	n.Announcer.Say(n.Say("ui.new.welcome", words.Thing("Game", words.Game(n.plan.game.Kind()))))
}

func (n *newGame) Leave() { n.Announcer.Hush() }

func (n *newGame) Draw(f *widgets.Frame) {
	file, of := n.plan.record(0), n.plan.game
	players := seating.Players(of, n.Settings.Words, file)
	body := n.DrawPage(f, n.Settings.Words.Name(words.Game(n.plan.game.Kind())), widgets.Button{
		Name: "rules", Icon: "ui-rules", Press: func() { showRules(n.Shell, of, file.Setup, "") },
	})
	f.Guide = n.Settings.Hand
	bottom := body.CutBottom(196)
	body.CutBottom(14)
	f.Button(widgets.Button{
		Name: "play", Icon: "ui-play", Text: n.Say("ui.button.play"), Tone: widgets.Onward, Wanted: true, Press: n.play,
	}, bottom.CutRight(230))
	bottom.CutRight(14)
	n.drawOptions(f, bottom, of.Secretive(file.Setup) && len(seating.People(players)) > 1)

	if len(players) < of.Box().MostSeats {
		f.Button(widgets.Button{Name: "add player", Icon: "ui-plus", Text: n.Say("ui.new.add_player"), Press: n.plan.addSeat}, body.CutRight(150).Fit(1, 1))
		body.CutRight(14)
	}
	for seat, at := range body.Row(len(players), 400, 14) {
		seatCard{n.Shell, &n.plan, seat, players[seat]}.draw(f, at)
	}
}

// play checks the rules once more, since the goal that suits two players may be too high for four.
func (n *newGame) play() {
	if why := faultIn(n.Shell, n.plan.record(0).Setup); why != "" {
		n.Dialogs.Tell(why)
		return
	}
	_ = n.Store.KeepChoices(n.plan.record(0)) // only a convenience; a failing disk is told of by the save
	n.begin(n.plan)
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
	for _, named := range n.presets {
		inForce := sameRules(named.Rules, n.plan.rules)
		own = own && !inForce
		rules = append(rules, n.Option("preset "+string(named.Name), assets.Picture(named.Icon), named.Title(n.Settings.Words), inForce, func() { n.plan.use(named) }))
	}
	rules = append(rules, n.Option("house rules", "ui-edit", n.Say("ui.new.own_rules"), own || n.plan.game.Extra(n.plan.rules).Note != "", func() {
		library{n.Shell, n.plan.game}.editRules(n.plan.record(0).Setup, n.plan.follow)
	}))
	if option := n.plan.game.Box().Option; option != nil {
		secrets = append(secrets, n.Option(option.Name, option.Icon, n.Say(option.Text), n.plan.opted, func() { n.plan.opted = !n.plan.opted }))
	}
	for _, choice := range privacyChoices {
		if sharedSecrets {
			inForce := cmp.Or(n.plan.privacy, record.Peek) == choice.style
			secrets = append(secrets, n.Option("privacy "+string(choice.style), choice.icon, n.Say(words.Key("ui.new.privacy."+choice.style)), inForce, func() { n.plan.privacy = choice.style }))
		}
	}
	f.Panel(at)
	inner := at.Inset(14).Moved(0, -2)
	if len(secrets) == 0 {
		drawChoices(f, n.Say("ui.new.rules"), rules, inner.Centre().Around(inner.W, 120))
		return
	}
	rows := inner.Cells(1, 2, 8)
	drawChoices(f, n.Say("ui.new.rules"), rules, rows[0])
	drawChoices(f, n.Say("ui.new.secrets"), secrets, rows[1])
}

func drawChoices(f *widgets.Frame, label string, buttons []widgets.Button, at widgets.Rect) {
	f.Text(label, 22, at.CutLeft(100))
	screen.DrawButtons(f, buttons, at.CutLeft(min(at.W, 680)).Cells(5, 1, 8))
}

// setBySeats reports whether a house rule is set by the seats, and not by a preset.
func setBySeats(rule record.HouseRule) bool { return rule.Key == "first" || rule.Key == "players" }

func sameRules(one, other game.Setup) bool {
	return slices.Equal(slices.DeleteFunc(record.HouseRules(one), setBySeats), slices.DeleteFunc(record.HouseRules(other), setBySeats))
}
