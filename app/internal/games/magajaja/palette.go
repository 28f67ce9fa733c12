package magajaja

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (d staged) Kits(settings.Numbering) []draft.Kit {
	eggs, tokens := draft.Kit{Heading: draft.Say("editor.palette.eggs")}, draft.Kit{Heading: draft.Say("editor.palette.tokens")}
	for i, land := range magajaja.Homelands() {
		colour := magajaja.Colours()[i]
		eggs.Tools = append(eggs.Tools, draft.Tool{
			Name: widgets.SpotName(colour + " egg"), Look: eggLook(colour), Says: draft.Say("editor.prompt.move_egg", colourArg(colour)),
			Use: func(at draft.Place) draft.Edit { return d.putEgg(i, at) },
		})
		tokens.Tools = append(tokens.Tools, draft.Tool{
			Name: widgets.SpotName(land + " token"), Look: tokenLook(land), Says: draft.Say("editor.prompt.move_token", landArg(land)),
			Use: func(at draft.Place) draft.Edit { return d.putToken(i, at) },
		})
	}
	return []draft.Kit{eggs, tokens}
}

func (d staged) DrawPalette(p *draft.Palette) {
	const islandTab, playersTab = 0, 1
	tab := func(name widgets.SpotName, text words.Key, index int) widgets.Button {
		return widgets.Option(name, "", p.Say(text), p.Pane.Tab == index, func() {
			p.Pane.Tab = index
			p.Choose(draft.Tool{Name: draft.MoveTool}) // no tool stays in hand out of sight
		})
	}
	p.Buttons(tab("island", "editor.palette.island", islandTab), tab("players", "editor.palette.players", playersTab))
	p.Divider()
	if p.Pane.Tab == playersTab {
		d.drawPlayers(p)
		return
	}
	p.Tools(60)
	d.drawTasks(p)
}

func (d staged) drawTasks(p *draft.Palette) {
	p.Heading("editor.palette.tasks")
	var places []widgets.Rect
	if p.Upright() {
		places = p.Row(136).Cells(4, 1, 10)
	} else {
		places = p.Row(272).Cells(2, 2, 10)
	}
	for i, at := range places {
		land := magajaja.Homelands()[i]
		var card widgets.Look = widgets.Picture{Name: landPicture(land)}
		if len(d.tasks[i]) > 0 {
			card = taskCard(land, d.topTask(i))
		}
		p.Thing(widgets.SpotName(land+" task"), p.Say("name.island.task", landArg(land)), card, at.Fit(1, 1.16), func() { p.Apply(d.nextTask(i)) })
	}
}

func (d staged) drawPlayers(p *draft.Palette) {
	p.Heading("editor.palette.how_many")
	var counts []widgets.Button
	for count := 2; count <= magajaja.MaxPlayers; count++ {
		rules := &magajaja.Setup{Rules: d.house, Map: d.chart}
		rules.Rules.Players = count
		option := widgets.Option(widgets.SpotName(fmt.Sprint("players ", count)), "", strconv.Itoa(count), count == d.house.Players, func() { p.ChangeRules(rules) })
		option.Says = p.Say("name.island.players", words.Number("Players", count))
		counts = append(counts, option)
	}
	p.Buttons(counts...)
	p.Turn()

	seat := min(p.Pane.Seat, game.Seat(d.house.Players-1))
	name := p.Players[seat].Named()
	p.Divider()
	p.Heading("editor.palette.whose")
	p.Seats("hand", "name.island.hand", seat, func(seat game.Seat) { p.Pane.Seat = seat })
	d.drawHand(p, seat, name)
	d.drawScore(p, seat, name)
}

func (d staged) drawHand(p *draft.Palette, seat game.Seat, name words.Arg) {
	p.Heading("editor.palette.give", name)
	box := widgets.Hand{Area: p.Row(84), Slots: len(magajaja.Cards())}
	for i, card := range magajaja.Cards() {
		says := p.Say("name.island.give", name, words.Thing("Card", cardNoun(card)))
		p.Thing(widgets.SpotName(card), says, movementCard(card), box.Slot(i), func() { p.Apply(d.addCard(seat, card)) })
	}
	p.Heading("editor.palette.take_back")
	hand := widgets.Hand{Area: p.Well(72, len(d.hands[seat]), p.Say("editor.palette.no_cards", name)), Slots: magajaja.HandLimit}
	for i, card := range d.hands[seat] {
		says := p.Say("name.island.take", words.Thing("Card", cardNoun(card)))
		p.Thing(widgets.SpotName(fmt.Sprint("card ", i+1)), says, movementCard(card), hand.Slot(i), func() { p.Apply(d.dropCard(seat, i)) })
	}
}

func (d staged) drawScore(p *draft.Palette, seat game.Seat, name words.Arg) {
	p.Heading("editor.palette.score", name)
	score, cells := d.scores[seat], p.Cells(3)
	less := widgets.Button{Name: "score less", Icon: "ui-minus", Says: p.Say("name.island.score_less", name), Tone: widgets.Inset, Repeats: true}
	if score > 0 {
		less.Press = func() { p.Apply(d.withScore(seat, score-1)) }
	}
	p.Button(less, cells[0])
	p.Text(p.Say("editor.palette.of_goal", words.Number("Score", score), words.Number("Goal", d.house.Goal)), 22, cells[1])
	p.Button(widgets.Button{
		Name: "score more", Icon: "ui-plus", Says: p.Say("name.island.score_more", name), Tone: widgets.Inset, Repeats: true,
		Press: func() { p.Apply(d.withScore(seat, score+1)) },
	}, cells[2])
}

func (d staged) addCard(seat game.Seat, card magajaja.Card) draft.Edit {
	if len(d.hands[seat]) == magajaja.HandLimit {
		return draft.Refuse("editor.island.hand_full", words.Count(magajaja.HandLimit))
	}
	d.hands[seat] = append(slices.Clone(d.hands[seat]), card)
	slices.Sort(d.hands[seat])
	if d.check() != nil {
		return draft.Refuse("editor.island.box_empty", words.Thing("Card", cardNoun(card)))
	}
	return draft.Edit{Draft: d}
}

func (d staged) dropCard(seat game.Seat, index int) draft.Edit {
	d.hands[seat] = slices.Delete(slices.Clone(d.hands[seat]), index, index+1)
	return draft.Edit{Draft: d}
}

func (d staged) withScore(seat game.Seat, score int) draft.Edit {
	if score >= d.house.Goal {
		return draft.Refuse("editor.island.would_win")
	}
	d.scores[seat] = score
	return draft.Edit{Draft: d}
}

// allTasks lists each pair of colours once.
func allTasks() (tasks []magajaja.Task) {
	colours := magajaja.Colours()
	for i, one := range colours {
		for _, other := range colours[i+1:] {
			tasks = append(tasks, magajaja.Task{one, other})
		}
	}
	return tasks
}

func sameTaskAs(task magajaja.Task) func(magajaja.Task) bool {
	return func(other magajaja.Task) bool { return other.Wants(task[0]) && other.Wants(task[1]) }
}

// nextTask puts the next pair of colours on top of a deck, from further down if it is there.
func (d staged) nextTask(land int) draft.Edit {
	all, deck := allTasks(), slices.Clone(d.tasks[land])
	next := all[(slices.IndexFunc(all, sameTaskAs(d.topTask(land)))+1)%len(all)]
	switch below := slices.IndexFunc(deck, sameTaskAs(next)); {
	case below >= 0:
		deck[0], deck[below] = deck[below], deck[0]
	case len(deck) == 0:
		deck = append(deck, next)
	default:
		deck[0] = next
	}
	d.tasks[land] = deck
	return draft.Edit{Draft: d}
}
