package menu

import (
	"cmp"
	"fmt"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// seatCard chooses who sits in one seat of a plan.
type seatCard struct {
	*screen.Shell
	plan   *plan
	index  int
	player seating.Player
}

func (c seatCard) seat() *record.Seat { return &c.plan.seats[c.index] }

func (c seatCard) spot(what string) string { return fmt.Sprintf("seat %d %s", c.index+1, what) }

func (c seatCard) draw(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(12)
	inner.CutBottom(4)
	starter := game.Seat(c.index)
	f.Button(c.Option(c.spot("starts"), "rank-flag", c.Say("ui.seat.starts"), c.plan.starter == starter, func() { c.plan.starter = starter }),
		inner.CutBottom(46).Centre().Around(170, 46))
	inner.CutBottom(8)

	heading, options := c.Say("ui.seat.strength"), c.levels()
	if c.player.Person() {
		heading, options = c.Say("ui.seat.recall"), c.helps()
	}
	drawSeatOptions(f, &inner, options)
	f.Text(heading, 16, inner.CutBottom(28))
	kinds := c.kinds()
	for i, place := range inner.CutBottom(46).Row(len(kinds), 170, 6) {
		if place.W < 150 { // the word needs all of the room
			kinds[i].Icon = ""
		}
		f.Button(kinds[i], place)
	}
	inner.CutBottom(8)
	c.drawPlayer(f, inner)
	if c.plan.game.Box().MostSeats > 0 && c.index >= 2 && c.index == len(c.plan.seats)-1 {
		f.Button(widgets.Button{Name: "remove player", Icon: "ui-close", Tone: widgets.Inset, Press: c.plan.removeSeat}, widgets.Rect{X: at.X + 8, Y: at.Y + 8, W: 44, H: 44})
	}
}

// drawSeatOptions takes a row off the bottom of a wide card, or two off a narrow one.
func drawSeatOptions(f *widgets.Frame, card *widgets.Rect, options []widgets.Button) {
	const wide, gap = 340, 6
	var places []widgets.Rect
	switch {
	case card.W >= wide:
		places = card.CutBottom(100).Row(len(options), 104, gap)
	case len(options) > 2:
		places = card.CutBottom(170).Cells(2, 2, gap)
	default:
		places = card.CutBottom(170).Moved(0, -35).Centre().Around(card.W, 100).Cells(2, 1, gap)
	}
	screen.DrawButtons(f, options, places)
}

func (c seatCard) kinds() []widgets.Button {
	seat := c.seat()
	level := cmp.Or(seat.Level, c.plan.game.Box().FirstLevel)
	return []widgets.Button{
		c.Option(c.spot("person"), seating.Animal(seat.Avatar), c.Say("ui.seat.person"), c.player.Person(), func() { seat.Level = "" }),
		c.Option(c.spot("computer"), seating.Robot(level), c.Say("ui.seat.computer"), !c.player.Person(), func() { seat.Level = level }),
	}
}

func (c seatCard) levels() (options []widgets.Button) {
	seat := c.seat()
	for _, level := range ladder {
		name := c.Say(words.Key("ui.seat.level." + level))
		options = append(options, c.Option(c.spot(string(level)), seating.Robot(level), name, seat.Level == level, func() { seat.Level = level }))
	}
	return options
}

var helpIcons = map[record.Help]assets.Picture{record.NoHelp: "ui-eye-shut", record.LastThree: "ui-eye", record.AllSeen: "ui-star"}

func (c seatCard) helps() (options []widgets.Button) {
	seat := c.seat()
	for _, help := range c.plan.game.Box().Helps {
		name, inForce := c.Say(words.Key("ui.seat.help."+help)), cmp.Or(seat.Help, record.NoHelp) == help
		options = append(options, c.Option(c.spot("help "+string(help)), helpIcons[help], name, inForce, func() { seat.Help = help }))
	}
	return options
}

func (c seatCard) drawPlayer(f *widgets.Frame, at widgets.Rect) {
	plate := at.CutBottom(34).Centre().Around(min(190, at.W-76), 34)
	if c.player.Team.Emblem != "" {
		c.player.DrawNameplate(f, plate)
	} else {
		f.Text(c.player.Name, 25, plate)
	}
	at.CutBottom(4)
	face := at.Fit(1, 1)
	f.Put(c.player.Portrait(), face)
	if !c.player.Person() {
		return
	}
	next := func() { c.plan.nextAvatar(c.index) }
	f.Add(widgets.Spot{Name: widgets.SpotName(c.spot("face")), Area: face, Press: next, Repeats: true, Unseen: true})
	f.Button(c.Option(c.spot("name"), "ui-edit", "", false, c.askName), widgets.Rect{X: plate.X + plate.W + 4, Y: plate.Y - 1, W: 36, H: 36})
	f.Button(c.Option(c.spot("avatar"), "ui-again", "", false, next), face.At(1, 0.55).Around(48, 48).Moved(22, 0))
}

func (c seatCard) askName() {
	seat := c.seat()
	c.AsAdult(func() {
		screen.AskText(c.Shell, c.Say("ui.seat.name"), seat.Name, func(name record.Name) { seat.Name = name })
	})
}
