package menu

import (
	"cmp"
	"fmt"

	"dinotable/app/internal/ladder"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/people"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/widgets"
)

// seatCard chooses who sits in one seat of a plan.
type seatCard struct {
	*newGame
	index   game.Seat
	player  seating.Player
	partner *seating.Player // nil where each plays alone
}

func (c seatCard) seat() *record.Seat { return &c.plan.seats[c.index] }

func (c seatCard) spot(what string) string { return fmt.Sprintf("seat %d %s", c.index+1, what) }

func (c seatCard) starts() widgets.Button {
	option := c.Option(c.spot("starts"), "rank-flag", c.Say("ui.seat.starts"), c.plan.starter == c.index, func() { c.plan.starter = c.index })
	return screen.Saying(option, c.Say("name.seat.starts", c.player.Named()))
}

// removable is true of the last seat, where the rules need no more than those before it.
func (c seatCard) removable() bool {
	return c.plan.game.Box().MostSeats > 0 && int(c.index) >= c.plan.game.Box().LeastSeats && int(c.index) == len(c.plan.seats)-1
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
	computer := c.Option(c.spot("computer"), c.rung(level).Face, c.Say("ui.seat.computer"), !c.player.Person(), func() { *seat = record.Seat{Level: level} })
	return []widgets.Button{screen.Saying(person, c.Say("name.seat.person")), screen.Saying(computer, c.Say("name.seat.computer"))}
}

// options is a person's help, or a computer's level.
func (c seatCard) options() choiceRow {
	if c.player.Person() {
		return choiceRow{c.Say("ui.seat.recall"), c.helps()}
	}
	return choiceRow{c.Say("ui.seat.strength"), c.levels()}
}

func (c seatCard) rung(level bot.Level) ladder.Rung { return ladder.At(c.plan.game.Kind(), level) }

// levels is the named ones. The rungs between them are a press further away, so that the first choice stays a small one.
func (c seatCard) levels() (options []widgets.Button) {
	seat := c.seat()
	for _, rung := range ladder.Of(c.plan.game.Kind()).Named() {
		name := c.Say(words.Key("ui.seat.level." + rung.Level))
		option := c.Option(c.spot(string(rung.Level)), rung.Face, name, c.rung(seat.Level) == rung, func() { seat.Level = rung.Level })
		options = append(options, screen.Saying(option, name, c.Say(words.Key("name.seat.level."+rung.Level))))
	}
	return options
}

func (c seatCard) chooseRung() {
	match, climber, _ := c.evenMatch(c.plan)
	climb := people.Climb{Kind: c.plan.game.Kind(), Current: c.rung(c.seat().Level), Climber: climber, Match: match}
	c.people().ChooseRung(climb, func(rung ladder.Rung) { c.seat().Level = rung.Level })
}

// offer is the people's match, if another computer has the seat. It is zero otherwise.
func (c seatCard) offer() widgets.Button {
	match, climber, known := c.evenMatch(c.plan)
	if !known || match == c.rung(c.seat().Level) {
		return widgets.Button{}
	}
	says := screen.Spoken(c.people().Introduce(match), c.Say("ladder.match", words.Text("Name", seating.NameOf(c.Settings.Words, climber.Face, climber.Name))))
	return widgets.Button{Name: widgets.SpotName(c.spot("match")), Icon: match.Face, Says: says, Tone: widgets.Onward, Press: c.Click(func() {
		c.seat().Level = match.Level
		c.Announcer.Say(says)
	})}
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
