package editor

import (
	"fmt"
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (d magajajaDraft) kits(store.Numbering) []kit {
	eggs, tokens := kit{heading: "Eggs"}, kit{heading: "Tokens"}
	for i, land := range magajaja.Homelands() {
		colour := magajaja.Colours()[i]
		eggs.tools = append(eggs.tools, islandTool(string(colour)+" egg", eggLook(colour), func(at place) edit { return d.putEgg(i, at) }))
		tokens.tools = append(tokens.tools, islandTool(string(land)+" token", tokenLook(land), func(at place) edit { return d.putToken(i, at) }))
	}
	return []kit{eggs, tokens}
}

func islandTool(name string, look widgets.Look, use func(place) edit) tool {
	return tool{widgets.SpotName(name), look, "Press a space to move the " + name + " there.", use}
}

func (d magajajaDraft) drawPalette(p *palette) {
	s := p.screen
	tab := func(name widgets.SpotName, text string, players bool) widgets.Button {
		return widgets.Option(name, "", text, s.panes.players == players, func() {
			s.panes.players = players
			s.choose(moveTool) // no tool stays in hand out of sight
		})
	}
	p.buttons(tab("island", "Island", false), tab("players", "Players", true))
	p.rule()
	if s.panes.players {
		d.drawPlayers(p)
		return
	}
	p.heading("Tools")
	p.buttons(p.moveButton())
	p.kits(60)
	d.drawTasks(p)
}

func (d magajajaDraft) drawTasks(p *palette) {
	p.heading("Top tasks: press to change")
	for i, at := range p.row(272).Cells(2, 2, 10) {
		land := magajaja.Homelands()[i]
		var card widgets.Look = widgets.Picture{Name: look.Land(land)}
		if len(d.tasks[i]) > 0 {
			card = look.Task(land, d.topTask(i))
		}
		p.thing(widgets.SpotName(land+" task"), card, at.Fit(1, 1.16), p.does(func() edit { return d.nextTask(i) }))
	}
}

func (d magajajaDraft) drawPlayers(p *palette) {
	s := p.screen
	p.heading("How many play")
	var counts []widgets.Button
	for count := 2; count <= magajaja.MaxPlayers; count++ {
		press := p.does(func() edit { return d.withPlayers(count, s.work.seed) })
		counts = append(counts, widgets.Option(widgets.SpotName(fmt.Sprint("players ", count)), "", strconv.Itoa(count), count == d.house.Players, press))
	}
	p.buttons(counts...)
	p.turn()

	seat := min(s.panes.hand, game.Seat(d.house.Players-1))
	name := s.players()[seat].Name
	p.rule()
	p.heading("Whose cards and score")
	p.seats("hand", seat, func(seat game.Seat) { s.panes.hand = seat })
	d.drawHand(p, seat, name)
	d.drawScore(p, seat, name)
}

func (d magajajaDraft) drawHand(p *palette, seat game.Seat, name string) {
	p.heading("Give " + name + " a card")
	box := widgets.Hand{Area: p.row(84), Slots: len(magajaja.Cards())}
	for i, card := range magajaja.Cards() {
		p.thing(widgets.SpotName(card), look.Card(card), box.Slot(i), p.does(func() edit { return d.addCard(seat, card) }))
	}
	p.heading("Take one back")
	hand := widgets.Hand{Area: p.well(72, len(d.hands[seat]), name+" has no cards."), Slots: magajaja.HandLimit}
	for i, card := range d.hands[seat] {
		p.thing(widgets.SpotName(fmt.Sprint("card ", i+1)), look.Card(card), hand.Slot(i), p.does(func() edit { return d.dropCard(seat, i) }))
	}
}

func (d magajajaDraft) drawScore(p *palette, seat game.Seat, name string) {
	p.heading(name + "'s Legendary Eggs")
	score, cells := d.scores[seat], p.row(rowHeight).Cells(3, 1, cellGap)
	less := widgets.Button{Name: "score less", Icon: "ui-minus", Tone: widgets.Inset, Repeats: true}
	if score > 0 {
		less.Press = p.does(func() edit { return d.withScore(seat, score-1) })
	}
	p.Button(less, cells[0])
	p.Text(fmt.Sprintf("%d of %d", score, d.house.Goal), 22, cells[1])
	p.Button(widgets.Button{
		Name: "score more", Icon: "ui-plus", Tone: widgets.Inset, Repeats: true,
		Press: p.does(func() edit { return d.withScore(seat, score+1) }),
	}, cells[2])
}
