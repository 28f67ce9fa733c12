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
	*newGame
	index  game.Seat
	player seating.Player
}

func (c seatCard) seat() *record.Seat { return &c.plan.seats[c.index] }

func (c seatCard) spot(what string) string { return fmt.Sprintf("seat %d %s", c.index+1, what) }

func (c seatCard) starts() widgets.Button {
	option := c.Option(c.spot("starts"), "rank-flag", c.Say("ui.seat.starts"), c.plan.starter == c.index, func() { c.plan.starter = c.index })
	return screen.Saying(option, c.Say("name.seat.starts", c.player.Named()))
}

// removable is true of the last seat, where the rules need no more than those before it.
func (c seatCard) removable() bool {
	return c.plan.game.Box().MostSeats > 0 && c.index >= 2 && int(c.index) == len(c.plan.seats)-1
}

func (c seatCard) remove() widgets.Button {
	return widgets.Button{Name: "remove player", Icon: "ui-close", Says: c.Say("name.new.remove_player", c.player.Named()), Tone: widgets.Inset, Press: c.plan.removeSeat}
}

func (c seatCard) kinds() []widgets.Button {
	seat := c.seat()
	level, face := cmp.Or(seat.Level, c.levelFor(c.index)), c.player.Face
	if !c.player.Person() {
		face = faceOf(c.nextPerson())
	}
	person := c.Option(c.spot("person"), face, c.Say("ui.seat.person"), c.player.Person(), func() {
		if !c.player.Person() {
			c.seatSomebody(c.index)
		}
	})
	computer := c.Option(c.spot("computer"), seating.Robot(level), c.Say("ui.seat.computer"), !c.player.Person(), func() { *seat = record.Seat{Level: level} })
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

// askName renames a member for good, and a guest for this game.
func (c seatCard) askName() {
	seat := c.seat()
	c.people().AskName(seat.Name, func(name record.Name) {
		if member := c.member(c.index); member != nil {
			c.people().Rename(member, name)
		}
		seat.Name = name
	})
}
