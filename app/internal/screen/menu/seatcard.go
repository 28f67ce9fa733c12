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

func (c seatCard) starts() widgets.Button {
	starter := game.Seat(c.index)
	option := c.Option(c.spot("starts"), "rank-flag", c.Say("ui.seat.starts"), c.plan.starter == starter, func() { c.plan.starter = starter })
	return screen.Saying(option, c.Say("name.seat.starts", c.player.Named()))
}

// removable is true of the last seat, where the rules need no more than those before it.
func (c seatCard) removable() bool {
	return c.plan.game.Box().MostSeats > 0 && c.index >= 2 && c.index == len(c.plan.seats)-1
}

func (c seatCard) remove() widgets.Button {
	return widgets.Button{Name: "remove player", Icon: "ui-close", Says: c.Say("name.new.remove_player", c.player.Named()), Tone: widgets.Inset, Press: c.plan.removeSeat}
}

func (c seatCard) kinds() []widgets.Button {
	seat := c.seat()
	level := cmp.Or(seat.Level, c.plan.game.Box().FirstLevel)
	person := c.Option(c.spot("person"), seating.Animal(seat.Avatar), c.Say("ui.seat.person"), c.player.Person(), func() { seat.Level = "" })
	computer := c.Option(c.spot("computer"), seating.Robot(level), c.Say("ui.seat.computer"), !c.player.Person(), func() { seat.Level = level })
	return []widgets.Button{screen.Saying(person, c.Say("name.seat.person")), screen.Saying(computer, c.Say("name.seat.computer"))}
}

// options is a person's help, or a computer's level.
func (c seatCard) options() choiceRow {
	if c.player.Person() {
		return choiceRow{c.Say("ui.seat.recall"), c.helps()}
	}
	return choiceRow{c.Say("ui.seat.strength"), c.levels()}
}

func (c seatCard) levels() (options []widgets.Button) {
	seat := c.seat()
	for _, level := range ladder {
		name := c.Say(words.Key("ui.seat.level." + level))
		option := c.Option(c.spot(string(level)), seating.Robot(level), name, seat.Level == level, func() { seat.Level = level })
		options = append(options, screen.Saying(option, name, c.Say(words.Key("name.seat.level."+level))))
	}
	return options
}

var helpIcons = map[record.Help]assets.Picture{record.NoHelp: "ui-eye-shut", record.LastThree: "ui-eye", record.AllSeen: "ui-star"}

func (c seatCard) helps() (options []widgets.Button) {
	seat := c.seat()
	for _, help := range c.plan.game.Box().Helps {
		name, inForce := c.Say(words.Key("ui.seat.help."+help)), cmp.Or(seat.Help, record.NoHelp) == help
		option := c.Option(c.spot("help "+string(help)), helpIcons[help], name, inForce, func() { seat.Help = help })
		options = append(options, screen.Saying(option, c.Say(words.Key("name.seat.help."+help), c.player.Named())))
	}
	return options
}

func (c seatCard) askName() {
	seat := c.seat()
	c.AsAdult(func() {
		screen.AskText(c.Shell, c.Say("ui.seat.name"), seat.Name, func(name record.Name) { seat.Name = name })
	})
}
