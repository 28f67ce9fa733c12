package editor

import (
	"fmt"
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (d magajajaDraft) kits(settings.Numbering) []kit {
	eggs, tokens := kit{heading: message("editor.palette.eggs")}, kit{heading: message("editor.palette.tokens")}
	for i, land := range magajaja.Homelands() {
		colour := magajaja.Colours()[i]
		eggs.tools = append(eggs.tools, tool{
			widgets.SpotName(colour + " egg"), eggLook(colour), message("editor.prompt.move_egg", colourArg(colour)),
			func(at place) edit { return d.putEgg(i, at) },
		})
		tokens.tools = append(tokens.tools, tool{
			widgets.SpotName(land + " token"), tokenLook(land), message("editor.prompt.move_token", landArg(land)),
			func(at place) edit { return d.putToken(i, at) },
		})
	}
	return []kit{eggs, tokens}
}

func (d magajajaDraft) drawPalette(p *palette) {
	s := p.screen
	tab := func(name widgets.SpotName, text words.Key, players bool) widgets.Button {
		return widgets.Option(name, "", s.say(text), s.panes.players == players, func() {
			s.panes.players = players
			s.choose(moveTool) // no tool stays in hand out of sight
		})
	}
	p.buttons(tab("island", "editor.palette.island", false), tab("players", "editor.palette.players", true))
	p.rule()
	if s.panes.players {
		d.drawPlayers(p)
		return
	}
	p.heading("editor.palette.tools")
	p.buttons(p.moveButton())
	p.kits(60)
	d.drawTasks(p)
}

func (d magajajaDraft) drawTasks(p *palette) {
	p.heading("editor.palette.tasks")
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
	p.heading("editor.palette.how_many")
	var counts []widgets.Button
	for count := 2; count <= magajaja.MaxPlayers; count++ {
		press := p.does(func() edit { return d.withPlayers(count, s.work.seed) })
		counts = append(counts, widgets.Option(widgets.SpotName(fmt.Sprint("players ", count)), "", strconv.Itoa(count), count == d.house.Players, press))
	}
	p.buttons(counts...)
	p.turn()

	seat := min(s.panes.hand, game.Seat(d.house.Players-1))
	name := s.players()[seat].Named()
	p.rule()
	p.heading("editor.palette.whose")
	p.seats("hand", seat, func(seat game.Seat) { s.panes.hand = seat })
	d.drawHand(p, seat, name)
	d.drawScore(p, seat, name)
}

func (d magajajaDraft) drawHand(p *palette, seat game.Seat, name words.Arg) {
	p.heading("editor.palette.give", name)
	box := widgets.Hand{Area: p.row(84), Slots: len(magajaja.Cards())}
	for i, card := range magajaja.Cards() {
		p.thing(widgets.SpotName(card), look.Card(card), box.Slot(i), p.does(func() edit { return d.addCard(seat, card) }))
	}
	p.heading("editor.palette.take_back")
	hand := widgets.Hand{Area: p.well(72, len(d.hands[seat]), p.screen.say("editor.palette.no_cards", name)), Slots: magajaja.HandLimit}
	for i, card := range d.hands[seat] {
		p.thing(widgets.SpotName(fmt.Sprint("card ", i+1)), look.Card(card), hand.Slot(i), p.does(func() edit { return d.dropCard(seat, i) }))
	}
}

func (d magajajaDraft) drawScore(p *palette, seat game.Seat, name words.Arg) {
	p.heading("editor.palette.score", name)
	score, cells := d.scores[seat], p.row(rowHeight).Cells(3, 1, cellGap)
	less := widgets.Button{Name: "score less", Icon: "ui-minus", Tone: widgets.Inset, Repeats: true}
	if score > 0 {
		less.Press = p.does(func() edit { return d.withScore(seat, score-1) })
	}
	p.Button(less, cells[0])
	p.Text(p.screen.say("editor.palette.of_goal", words.Number("Score", score), words.Number("Goal", d.house.Goal)), 22, cells[1])
	p.Button(widgets.Button{
		Name: "score more", Icon: "ui-plus", Tone: widgets.Inset, Repeats: true,
		Press: p.does(func() edit { return d.withScore(seat, score+1) }),
	}, cells[2])
}
