package phones

import (
	"net/netip"
	"slices"
	"time"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/game"
)

const (
	// helpAfter is how long the page waits for a first phone before it asks what is wrong.
	helpAfter = 30 * time.Second
	// lastLook lets the last to join see her tick.
	lastLook = 1200 * time.Millisecond
)

// joining is the laptop's page of codes. They work only while it shows.
type joining struct {
	*screen.Shell
	party   *Party
	begin   func() // the game, if it is yet to begin
	goingOn bool

	helping bool
	earlier []*Phone // were there before this page, and are told of each seat that moves
	told    []game.Seat
	cancel  func()
}

// Invite hands out the seats of the game at the table, behind the child lock.
func (p *Party) Invite() { p.laptop.AsAdult(p.InviteAsAdult) }

// InviteAsAdult is Invite for somebody who has just passed the child lock.
func (p *Party) InviteAsAdult() { p.invite(func() {}) }

// InviteTo hands out the seats of a game that is yet to begin, behind the child lock.
func (p *Party) InviteTo(players []seating.Player, begin func()) {
	p.laptop.AsAdult(func() {
		p.players = func() []seating.Player { return players }
		p.invite(begin)
	})
}

func (p *Party) invite(begin func()) {
	if p.class != nil {
		p.close()
	}
	if err := p.open(); err != nil {
		p.laptop.Dialogs.TellWhy("phones.failed", err)
		return
	}
	p.laptop.Screens.Push(&joining{Shell: p.laptop, party: p, begin: begin, earlier: p.inOrder(), cancel: func() {}})
}

func (j *joining) people() []game.Seat { return seating.People(j.party.players()) }

func (j *joining) Enter() {
	for _, seat := range j.people() {
		if !j.party.Holds(seat) {
			j.offer(seat)
		}
	}
	j.after(helpAfter, func() { j.helping = j.helping || len(j.party.offers) == len(j.people()) })
	j.Announcer.Say(j.Say("phones.scan"))
}

func (j *joining) after(wait time.Duration, then func()) {
	j.cancel()
	j.cancel = j.Stage.After(wait, then)
}

// Leave withdraws the codes, so that a photograph of one cannot take the seat of whoever plays on at the laptop.
func (j *joining) Leave() {
	j.cancel()
	j.Announcer.Hush()
	for _, offer := range j.party.offers {
		offer.Withdraw()
	}
	clear(j.party.offers)
	if calledOff := j.party.table == nil && !j.goingOn; calledOff || !j.party.InUse() {
		j.party.close()
	}
}

func (j *joining) onward() {
	j.goingOn = true
	j.Screens.Pop()
	j.begin()
}

func (j *joining) offer(seat game.Seat) {
	j.party.offer(seat, func() {
		j.tellMoved(seat)
		j.Announcer.Say(j.Say("phones.joined_says", j.party.players()[seat].Named()))
		if j.helping = false; len(j.party.offers) == 0 {
			j.after(lastLook, j.onward)
		}
	})
}

// takeBack frees a seat for another phone, or for the laptop.
func (j *joining) takeBack(seat game.Seat) {
	j.cancel()
	j.party.takeBack(seat)
	j.tellMoved(seat)
	j.offer(seat)
}

func (j *joining) tellMoved(seat game.Seat) {
	if slices.Contains(j.told, seat) {
		return
	}
	j.told = append(j.told, seat)
	player := j.party.players()[seat]
	for _, phone := range j.earlier {
		phone.Dialogs.Notify(player.OnPaper(), j.Say("phones.moved", player.Named()))
	}
}

func (j *joining) toOneScreen() {
	j.party.close()
	j.onward()
}

func (j *joining) moveTo(addr netip.Addr) {
	if err := j.party.listenAt(addr); err != nil {
		j.Dialogs.TellWhy("phones.failed", err)
		return
	}
	j.Enter()
}
