package menu

import (
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// newGame asks who sits where, who starts, and by which rules.
type newGame struct {
	*Lobby
	plan    plan
	presets []preset.Preset
}

// newGameScreen begins with what was chosen last time.
func newGameScreen(l *Lobby, of edition.Edition) *newGame {
	n := &newGame{Lobby: l, plan: firstPlan(of), presets: preset.BuiltIn(of)}
	last := l.Store.LastChoices(of.Kind())
	if last == nil {
		n.seatSomebody(n.plan.starter)
		return n
	}
	n.plan = planOf(of, last)
	if last.Privacy == "" && len(n.plan.people()) < 2 { // nobody has played by Peek
		n.plan.privacy = record.Curtain
	}
	n.seatFamily()
	n.plan.followResults(l)
	return n
}

func (n *newGame) Enter() {
	n.Announcer.Say(n.Say("ui.new.welcome", words.Thing("Game", words.Game(n.plan.game.Kind()))))
}

func (n *newGame) Leave() { n.Announcer.Hush() }

func (n *newGame) Draw(f *widgets.Frame) {
	file, of := n.plan.record(0), n.plan.game
	players := seating.Players(of, n.Settings.Words, file)
	title, kin := words.Game(of.Kind()), n.editions.Kin(of)
	heading := n.Settings.Words.Name(title)
	if len(kin) > 1 { // their tabs take its place
		heading = ""
	}
	body := n.DrawPage(f, heading, widgets.Button{
		Name: "rules", Icon: "ui-rules", Says: n.Say("ui.guide.heading", words.Thing("Game", title)), Press: func() { showRules(n.company(of, file, nil).shell(game.Nobody), of, file.Setup, "") },
	})
	n.drawPhonesButton(f)
	if len(kin) > 1 {
		n.drawKin(f, kin)
	}
	f.Guide = n.Settings.Hand
	rows, ways := n.choiceRows(of.Secretive(file.Setup) && len(n.plan.people()) > 1), n.otherWays(players)
	places := screen.ByShape(f, layOutNewGame, layOutUprightNewGame)(body, len(players), len(rows), len(ways), len(players) < of.Box().MostSeats)
	f.Button(widgets.Button{
		Name: "play", Icon: "ui-play", Text: n.Say("ui.button.play"), Says: n.Say("name.new.play"), Tone: widgets.Onward, Wanted: true,
		Press: func() { n.play(func() { n.begin(n.plan) }) },
	}, places.play)
	drawChoiceRows(f, rows, places.choices)
	screen.DrawButtons(f, ways, places.ways)
	n.markHeadStart(f, players)
	if places.addPlayer.W > 0 {
		f.Button(widgets.Button{Name: "add player", Icon: "ui-plus", Text: n.Say("ui.new.add_player"), Says: n.Say("name.new.add_player"), Press: n.addSeat}, places.addPlayer)
	}
	for seat, at := range places.seats {
		card := seatCard{newGame: n, index: game.Seat(seat), player: players[seat]}
		if partner := seating.Partner(file.Setup, card.index); partner != game.Nobody {
			card.partner = &players[partner]
		}
		card.draw(f, at)
	}
}

// drawPhonesButton stands in the bar, beside the rules and out of a small child's way.
func (n *newGame) drawPhonesButton(f *widgets.Frame) {
	if len(n.plan.people()) == 0 {
		return
	}
	button := widgets.Button{Name: "phones", Icon: "ui-phone", Text: screen.ByShape(f, n.Say("phones.play"), ""), Says: n.Say("phones.play"), Small: true, Press: func() {
		n.play(func() {
			n.Phones.InviteTo(seating.Players(n.plan.game, n.Settings.Words, n.plan.record(0)), func() { n.begin(n.plan) })
		})
	}}
	rules, _ := f.Spot("rules")
	width := screen.ByShape(f, 200, rules.Area.W)
	f.Button(button, widgets.Rect{X: rules.Area.X - 6 - width, Y: rules.Area.Y, W: width, H: rules.Area.H})
}

// otherWays is the buttons beside Play: the journey, and the head start where there can be one.
func (n *newGame) otherWays(players []seating.Player) (buttons []widgets.Button) {
	if len(journey.Of(n.plan.game)) > 0 {
		buttons = append(buttons, widgets.Button{Name: "journey", Icon: "ui-map", Text: n.Say("journey.button"), Says: n.Say("journey.button_says"), Press: n.travel})
	}
	if n.plan.mostSteps() > 0 {
		buttons = append(buttons, n.headStartButton(players))
	}
	return buttons
}

// use takes a preset. The one for little ones brings its help, and takes it away again.
func (n *newGame) use(chosen preset.Preset) {
	wasLittle := slices.ContainsFunc(n.presets, func(p preset.Preset) bool { return p.Name == preset.LittleOnes && p.Fits(n.plan.rules) })
	n.plan.use(chosen)
	for _, seat := range n.plan.people() {
		if chosen.Name == preset.LittleOnes {
			n.plan.seats[seat].Help = n.plan.game.Box().LittleHelp
		} else if wasLittle {
			n.plan.seats[seat].Help = ""
		}
	}
}

// play checks the rules once more, since the goal that suits two players may be too high for four.
func (n *newGame) play(begin func()) {
	if why := faultIn(n.Shell, n.plan.record(0).Setup); why != "" {
		n.Dialogs.Tell(why)
		return
	}
	for _, seat := range n.plan.people() {
		n.member(seat)
	}
	n.offerSmallStart(func() {
		_ = n.Store.KeepChoices(n.plan.record(0)) // only a convenience; a failing disk is told of by the save
		begin()
	})
}

// smallStart counts as a tip, so it is offered once, and not to whoever wants no tips.
const smallStart family.Tip = "small"

// offerSmallStart asks newcomers to a long game whether they would rather begin with a short one.
func (n *newGame) offerSmallStart(then func()) {
	of, small := n.plan.game, n.plan.game.Box().Small
	if small == "" || !n.presets[0].Fits(n.plan.rules) || !n.company(of, n.plan.record(0), nil).teach(smallStart, n.plan.people()) {
		then()
		return
	}
	short, question := suggest(of, small).preset, coach.Tip{Name: smallStart}.Line(n.Settings.Words, of.Kind())
	n.Announcer.Say(question)
	n.Dialogs.Ask(widgets.Dialog{Picture: "ui-sprout", Text: question, Buttons: []widgets.Button{
		{Name: "start whole", Icon: of.Box().Icon, Text: n.Say("tip.whole"), Tone: widgets.Inset, Small: true, Press: then},
		{Name: "start small", Icon: "ui-sprout", Text: n.Say("tip.small"), Tone: widgets.Onward, Small: true, Wanted: true, Press: func() {
			n.use(short)
			then()
		}},
	}})
}
