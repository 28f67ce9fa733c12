package phones

import (
	"cmp"
	"slices"

	"dinotable/app/internal/host"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

// Table is a screen at which a class can vote. The class is sent away once no such screen is open.
type Table interface {
	screen.Screen
	// Poll is what the class is shown and asked now. It is asked for at every frame.
	Poll() Poll
}

// Poll is one thing that a class is asked. It holds all that reaches a voter's device.
type Poll struct {
	Occasion
	Question string
	Choices  []Choice // none while there is only something to look at

	// With a NewTable, voters see a table. Moment is asked for only when the Occasion has changed.
	NewTable func() table.Table
	Moment   func() table.Moment
	Own      game.View                           // of the seat on turn, where OnTable has choices
	Over     func(*widgets.Frame, []table.Place) // draws over that table; it may be nil
	// OnTable has a choice made by playing it there, and Pointing by pressing the place that it names.
	OnTable, Pointing bool
}

// Occasion tells one poll from the next, whose votes begin afresh. It is zero while the class only watches the big screen.
type Occasion struct {
	Host  *host.Host
	Stamp host.Stamp
	Step  int
	Asked string
}

// Choice is one thing to vote for.
type Choice struct {
	Action game.Action // or the name of an answer
	Icon   assets.Picture
	Text   string
	Take   func() // what the teacher's press does; it never runs for a voter
}

// Moves has a choice for each legal action that reads differently.
func Moves(w words.Language, on table.Table, legal []game.Action, take func(game.Action)) (choices []Choice) {
	for _, action := range legal {
		text := table.DescribeOwn(on, w, action)
		if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Text == text }) {
			choices = append(choices, Choice{Action: action, Text: text, Take: func() { take(action) }})
		}
	}
	if len(choices) < 2 { // there is nothing to decide
		return nil
	}
	return choices
}

// Class is the devices that vote. They come in by one code, and have no names.
type Class struct {
	invitation *remote.Invitation
	voters     []*voter
	poll       Poll
	moment     table.Moment
	paused     bool // the poll's votes are kept, but no more are taken
	language   words.Language
}

// Class is nil unless one is voting.
func (p *Party) Class() *Class { return p.class }

// Link is what the class scans.
func (c *Class) Link() string { return c.invitation.Link() }

// InviteClass shows the class's code, behind the child lock, and calls back once there is a class.
func (p *Party) InviteClass(gathered func()) {
	p.laptop.AsAdult(func() {
		if err := p.open(); err != nil {
			p.laptop.Dialogs.TellWhy("phones.failed", err)
			return
		}
		p.gatherClass()
		gathered()
		p.laptop.Screens.Push(newGathering(p))
	})
}

func (p *Party) gatherClass() {
	if p.class == nil {
		class := &Class{paused: true}
		class.invitation = p.server.InviteAll(func(device *remote.Device) { class.voters = append(class.voters, newVoter(p.laptop, class, device)) })
		p.class = class
	}
}

// followTable puts the front screen's poll to the class. Devices are redrawn only when that changes, since there are many.
func (p *Party) followTable() {
	if !p.laptop.Screens.Any(func(s screen.Screen) bool { _, is := s.(Table); return is }) {
		p.close()
		return
	}
	var poll Poll
	if front, is := p.laptop.Screens.Front().(Table); is {
		poll = front.Poll()
	}
	c, paused, language := p.class, poll.Occasion == Occasion{}, p.laptop.Settings.Words
	fresh := !paused && poll.Occasion != c.poll.Occasion
	changed := fresh || paused != c.paused || language != c.language
	if c.paused, c.language = paused, language; !paused {
		c.poll = poll
	}
	if !changed {
		return
	}
	if !paused && poll.NewTable != nil {
		c.moment = poll.Moment()
	}
	for _, v := range c.voters {
		if v.device.MovedOn(); fresh {
			v.begin()
		}
		v.device.Redraw()
	}
}

// Count is a choice and its votes.
type Count struct {
	Choice
	Votes int
}

// Tally lists the choices that have votes, the favourite first. A device that has dropped out keeps its vote.
func (c *Class) Tally() (tally []Count, voted int) {
	if c.paused {
		return nil, 0
	}
	for _, choice := range c.poll.Choices {
		count := Count{Choice: choice}
		for _, v := range c.voters {
			if v.vote == choice.Action {
				count.Votes++
			}
		}
		if voted += count.Votes; count.Votes > 0 {
			tally = append(tally, count)
		}
	}
	slices.SortStableFunc(tally, func(a, b Count) int { return cmp.Compare(b.Votes, a.Votes) })
	return tally, voted
}

// here counts the devices that are connected, or whose vote stands.
func (c *Class) here() (devices int) {
	for _, v := range c.voters {
		if v.device.Present() || v.vote != "" && !c.paused {
			devices++
		}
	}
	return devices
}
