package menu

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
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
	title := words.Game(of.Kind())
	body := n.DrawPage(f, n.Settings.Words.Name(title), widgets.Button{
		Name: "rules", Icon: "ui-rules", Says: n.Say("ui.guide.heading", words.Thing("Game", title)), Press: func() { showRules(n.Shell, of, file.Setup, "") },
	})
	f.Guide = n.Settings.Hand
	rows := n.choiceRows(of.Secretive(file.Setup) && len(seating.People(players)) > 1)
	places := byShape(f, layOutNewGame, layOutUprightNewGame)(body, len(players), len(rows), len(players) < of.Box().MostSeats)
	f.Button(widgets.Button{
		Name: "play", Icon: "ui-play", Text: n.Say("ui.button.play"), Says: n.Say("name.new.play"), Tone: widgets.Onward, Wanted: true, Press: n.play,
	}, places.play)
	drawChoiceRows(f, rows, places.choices)
	if places.addPlayer.W > 0 {
		f.Button(widgets.Button{Name: "add player", Icon: "ui-plus", Text: n.Say("ui.new.add_player"), Says: n.Say("name.new.add_player"), Press: n.plan.addSeat}, places.addPlayer)
	}
	for seat, at := range places.seats {
		seatCard{n.Shell, &n.plan, seat, players[seat]}.draw(f, at)
	}
}

// newGamePlaces is where the parts of the screen go. With every seat taken, addPlayer is empty.
type newGamePlaces struct {
	seats                    []widgets.Rect
	choices, play, addPlayer widgets.Rect
}

func layOutNewGame(body widgets.Rect, seats, _ int, seatFree bool) (places newGamePlaces) {
	const gap = 14
	places.choices = body.CutBottom(196)
	places.play = places.choices.CutRight(230)
	places.choices.CutRight(gap)
	body.CutBottom(gap)
	if seatFree {
		places.addPlayer = body.CutRight(150).Fit(1, 1)
		body.CutRight(gap)
	}
	places.seats = body.Cells(seats, 1, gap)
	return places
}

func layOutUprightNewGame(body widgets.Rect, seats, choiceRows int, seatFree bool) (places newGamePlaces) {
	const gap = 8
	places.play = body.CutBottom(96)
	if seatFree {
		places.addPlayer = places.play.CutLeft(140)
		places.play.CutLeft(gap)
	}
	body.CutBottom(gap)
	places.choices = body.CutBottom(24 + 106*float32(choiceRows))
	body.CutBottom(gap)
	places.seats = body.Cells(1, seats, gap)
	return places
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
