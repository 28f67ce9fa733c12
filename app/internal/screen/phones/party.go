// Package phones owns who plays on a phone: each phone's own shell, and the page on which seats are handed out.
package phones

import (
	"maps"
	"net/netip"
	"slices"

	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Party is the phones at the laptop's table. There are none, and no socket, until they are asked for.
type Party struct {
	// Moved is told when a seat has gone to a phone or come back. It may be nil.
	Moved func()

	laptop  *screen.Shell
	network remote.Network
	server  *remote.Server // nil unless it listens
	addr    netip.Addr
	addrs   []netip.Addr // that it could listen at, when it was last opened
	players func() []seating.Player
	table   func(*Phone) screen.Screen // nil until a game begins
	phones  map[game.Seat]*Phone
	offers  map[game.Seat]*remote.Invitation
	class   *Class // nil unless one votes, and then no seat is on a phone
	// unattended means that there is no window, so that a seat with no phone waits for one.
	unattended bool
}

// NewParty makes the party of a laptop's window.
func NewParty(laptop *screen.Shell, network remote.Network) *Party {
	return &Party{laptop: laptop, network: network, phones: map[game.Seat]*Phone{}, offers: map[game.Seat]*remote.Invitation{}}
}

// InUse reports whether anybody plays on a phone.
func (p *Party) InUse() bool { return p.unattended || len(p.phones) > 0 }

// Of is a seat's phone, or nil.
func (p *Party) Of(seat game.Seat) *Phone { return p.phones[seat] }

// Holds reports whether a person's seat is not at the laptop.
func (p *Party) Holds(seat game.Seat) bool { return p.unattended || p.Of(seat) != nil }

// Away reports whether a person's seat is on a phone that is asleep or out of reach.
func (p *Party) Away(seat game.Seat) bool {
	return p.Holds(seat) && (p.Of(seat) == nil || !p.Of(seat).Present())
}

// Show gives each phone, and each that joins later, its screen of a table at which some players sit.
func (p *Party) Show(players func() []seating.Player, table func(*Phone) screen.Screen) {
	p.players, p.table = players, table
	for _, phone := range p.inOrder() {
		phone.show(table(phone))
	}
}

func (p *Party) inOrder() (all []*Phone) {
	for _, seat := range slices.Sorted(maps.Keys(p.phones)) {
		all = append(all, p.phones[seat])
	}
	return all
}

// Redraw keeps the phones in step with the laptop.
func (p *Party) Redraw() {
	if p.class != nil {
		p.followTable()
	}
	for _, phone := range p.phones {
		phone.device.Redraw()
	}
}

// Leave sends the phones away from a table that is being left.
func (p *Party) Leave() {
	p.Moved, p.table = nil, nil
	p.close()
}

func (p *Party) close() {
	if p.server == nil {
		return
	}
	for _, phone := range p.phones {
		phone.Screens.Close()
	}
	p.server.Close()
	p.server, p.class = nil, nil
	p.stayAwake()
	clear(p.phones)
	clear(p.offers)
	p.moved()
}

// stayAwake keeps the table from going to sleep in the middle of a game, while every hand is on a phone.
func (p *Party) stayAwake() {
	if p.laptop.Desktop != nil {
		p.laptop.Desktop.StayAwake(p.server != nil)
	}
}

func (p *Party) moved() {
	if p.Moved != nil {
		p.Moved()
	}
}

// open listens at the likeliest address, unless it listens already. A laptop that has slept may have woken with another.
func (p *Party) open() error {
	p.addrs = p.network.Addresses()
	switch addrs := p.addrs; {
	case p.server != nil && (len(addrs) == 0 || slices.Contains(addrs, p.addr)):
		return nil
	case len(addrs) == 0:
		return remote.ErrNoNetwork
	default:
		return p.listenAt(addrs[0])
	}
}

// listenAt gives up the address in use, and its phones, only once the new one works.
func (p *Party) listenAt(addr netip.Addr) error {
	server, err := remote.Listen(addr, remote.Config{
		Network: p.network, Clock: p.laptop.Clock, Changed: p.laptop.Stage.Redraw,
		Language: func() words.Language { return p.laptop.Settings.Words },
	})
	if err == nil {
		p.close()
		p.server, p.addr = server, addr
		p.stayAwake()
	}
	return err
}

// offer makes a new code for a seat, and calls back once a phone has taken it.
func (p *Party) offer(seat game.Seat, taken func()) {
	p.offers[seat] = p.server.Invite(func(device *remote.Device) {
		delete(p.offers, seat)
		phone := newPhone(p.laptop, seat, device)
		if p.phones[seat] = phone; p.table == nil {
			phone.show(greeting{phone: phone, player: p.players()[seat]})
		} else {
			phone.show(p.table(phone))
		}
		p.moved()
		taken()
	})
}

// takeBack ends a phone's hold on a seat.
func (p *Party) takeBack(seat game.Seat) {
	phone := p.phones[seat]
	delete(p.phones, seat)
	phone.Screens.Close()
	phone.device.Dismiss()
	p.moved()
}

// Offer is a seat that waits for a phone.
type Offer struct {
	Seat       game.Seat
	Link, Code string
}

// Listen opens the socket for a table with no window, at which every person's seat is a phone's.
func (p *Party) Listen() error {
	p.unattended = true
	return p.open()
}

// OfferAll makes a code for every person's seat, which lasts until it is used.
func (p *Party) OfferAll() {
	for _, seat := range seating.People(p.players()) {
		p.offer(seat, func() {})
	}
}

// Offers lists the page's address, and the seats that no phone has taken yet.
func (p *Party) Offers() (url string, offers []Offer) {
	if p.server == nil {
		return "", nil
	}
	for _, seat := range slices.Sorted(maps.Keys(p.offers)) {
		offers = append(offers, Offer{seat, p.offers[seat].Link(), p.offers[seat].Code()})
	}
	return p.server.URL(), offers
}
