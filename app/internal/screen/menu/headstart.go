package menu

import (
	"fmt"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/household"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// suggestHeadStart goes by the results of a plan's people, if they are two members who have played it together.
func (l *Lobby) suggestHeadStart(p plan) (_ handicap.Handicap, known bool) {
	seated, people := l.household.At(p.record(0)), p.people()
	if len(people) != 2 || seated[people[0]] == nil || seated[people[1]] == nil || p.mostSteps() == 0 {
		return handicap.Handicap{}, false
	}
	suggested, known := household.Suggest(p.game.Kind(), seated, people[0], people[1])
	return suggested.Within(len(p.seats), p.mostSteps()), known
}

const headStartSpot widgets.SpotName = "head start"

func (n *newGame) explain(h handicap.Handicap) handicap.Explanation {
	file := n.plan.record(0)
	return n.plan.game.ExplainHandicap(file.Setup, h, n.company(n.plan.game, file, nil).Numbering(game.Nobody))
}

func (n *newGame) headStartButton(players []seating.Player) widgets.Button {
	chosen := n.plan.handicap()
	button := widgets.Button{Name: headStartSpot, Icon: "ui-seesaw", Text: n.Say("even.button"), Press: n.chooseHeadStart}
	if button.Says = screen.Spoken(button.Text, n.explain(chosen).Say(n.Settings.Words, players[chosen.For].Named())); !chosen.None() {
		button.Tone = widgets.Chosen
	}
	return button
}

// markHeadStart shows on the button who has one, or a lamp if their results suggest another.
func (n *newGame) markHeadStart(f *widgets.Frame, players []seating.Player) {
	button, found := f.Spot(headStartSpot)
	if !found {
		return
	}
	corner, chosen := f.Lifted(headStartSpot, button.Area).At(0, 0).Around(42, 42).Moved(16, 14), n.plan.handicap()
	if !chosen.None() {
		f.Put(players[chosen.For].Portrait(), corner)
		corner = corner.Moved(button.Area.W-32, 0)
	}
	if suggested, known := n.suggestHeadStart(n.plan); known && suggested != chosen {
		drawLamp(f, corner)
	}
}

func drawLamp(f *widgets.Frame, at widgets.Rect) {
	f.Put(widgets.Box{Fill: theme.Lamp, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	f.Put(guide.Picture("ui-hint"), at.Scaled(0.78))
}

// headStartPage is the one control: a row for each person, with more help further along it.
type headStartPage struct {
	*newGame
	players []seating.Player
}

func (n *newGame) chooseHeadStart() {
	n.Screens.Push(&headStartPage{n, seating.Players(n.plan.game, n.Settings.Words, n.plan.record(0))})
}

func (p *headStartPage) Enter() { p.Announcer.Say(p.Say("even.heading")) }

func (p *headStartPage) tell(h handicap.Handicap) string {
	return p.explain(h).Say(p.Settings.Words, p.players[h.For].Named())
}

func (p *headStartPage) Draw(f *widgets.Frame) {
	const gap = 8
	body, people := p.DrawPage(f, p.Say("even.heading")), p.plan.people()
	drawFooter(f, &body, "", p.tell(p.plan.handicap()),
		widgets.Button{Name: "done", Icon: "ui-check", Text: p.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: p.Screens.Pop})
	p.drawChoice(f, handicap.Handicap{}, body.CutTop(100).Centre().Around(min(body.W, 380), 100))
	body.CutTop(gap + 4)
	for i, row := range body.Cells(1, len(people), gap) {
		f.Panel(row)
		row = row.Inset(10).Moved(0, -2)
		face := row.CutLeft(min(row.H, row.W/5)).Fit(1, 1)
		f.Put(p.players[people[i]].Portrait(), face)
		row.CutLeft(gap)
		cells := row.Cells(int(handicap.Most), 1, gap)
		if row.H > row.W/2 {
			cells = row.Cells(1, int(handicap.Most), gap)
		}
		for step := range p.plan.mostSteps() {
			p.drawChoice(f, handicap.Handicap{For: people[i], Steps: step + 1}, cells[step])
		}
	}
}

func (p *headStartPage) drawChoice(f *widgets.Frame, h handicap.Handicap, at widgets.Rect) {
	name := "no head start"
	if !h.None() {
		name = fmt.Sprintf("seat %d head start %d", h.For+1, h.Steps)
	}
	option := p.Option(name, "", "", p.plan.handicap() == h, func() {
		p.plan.headStart = h
		p.Announcer.Say(p.tell(h))
	})
	option.Says = p.tell(h)
	suggested, known := p.suggestHeadStart(p.plan)
	if known = known && suggested == h; known {
		option.Says = screen.Spoken(p.Say("even.suggested"), option.Says)
	}
	f.Button(option, at)
	inner := f.Lifted(option.Name, at).Inset(8).Moved(0, -2)
	picture := p.explain(h).Picture
	if h.None() {
		picture = guide.Strip{guide.Picture("ui-seesaw"), guide.Level}
	} else {
		for _, heart := range inner.CutTop(min(40, inner.H*0.28)).Row(int(h.Steps), 36, 0) {
			f.Put(guide.Picture("fx-heart"), heart.Fit(1, 1))
		}
	}
	picture.Draw(f, inner.Centre().Around(inner.W, min(inner.H, 110)))
	if known {
		f.Put(widgets.Ring{Colour: theme.Lamp, Radius: 22}, at.Inset(-3))
		drawLamp(f, at.At(0, 0).Around(48, 48).Moved(22, 22))
	}
}
