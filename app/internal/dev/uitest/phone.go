package uitest

import (
	"fmt"
	"slices"
	"time"

	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/screen/phones"
	"dinotable/game"
	"dinotable/widgets"
)

// Phone is a stand-in for a player's page, on a real socket.
type Phone struct {
	*handset.Handset
	Seat   game.Seat
	driver *Driver
}

// Link is the one that the laptop shows for a seat.
func (d *Driver) Link(seat game.Seat) string {
	_, offers := d.App.Phones.Offers()
	at := slices.IndexFunc(offers, func(offer phones.Offer) bool { return offer.Seat == seat })
	if at < 0 {
		panic(fmt.Sprintf("seat %d has no code on the screen that says: %s", seat+1, d.Text()))
	}
	return offers[at].Link
}

// Join scans a seat's code.
func (d *Driver) Join(seat game.Seat) *Phone {
	return &Phone{(&handset.Handset{Attend: d.Attend}).Join(d.Link(seat)), seat, d}
}

// Turn gives the phone another screen, in a browser's pixels.
func (p *Phone) Turn(width, height int) {
	p.Width, p.Height = width, height
	p.Send(handset.Message{"is": "size", "width": width, "height": height, "density": 1})
	p.Sync()
}

// Frame is what the laptop has composed for the phone.
func (p *Phone) Frame() *widgets.Frame { return p.driver.App.Phones.Of(p.Seat).Stage.Frame() }

// Text is all the words on the phone, but for those on buttons and pieces.
func (p *Phone) Text() string { return textOf(p.Frame()) }

// Press taps spots that must be there, pausing before each. Tips are waved away, as by the driver.
func (p *Phone) Press(names ...widgets.SpotName) {
	for _, name := range names {
		if p.Wait(Pause); p.Has("no tips") && !p.driver.Newcomer {
			p.Tap("no tips")
			p.Wait(Pause)
		}
		if !p.Has(name) {
			panic(fmt.Sprintf("there is no spot %q on the phone that says: %s", name, p.Text()))
		}
		p.Tap(name)
	}
}

// Wait lets time pass, and catches up.
func (p *Phone) Wait(span time.Duration) {
	p.driver.Wait(span)
	p.Sync()
}

// Settle waits for the table to rest.
func (p *Phone) Settle() {
	for p.driver.Settle(); ; p.driver.Wait(Pause) {
		if p.Sync(); !p.Has("skip") {
			return
		}
	}
}

// Play presses the spots of an action.
func (p *Phone) Play(kind game.Kind, action game.Action) {
	for _, name := range SpotsFor(must(p.driver.editions.Of(kind)), action) {
		p.Press(name)
	}
}

// Voter scans the class's code.
func (d *Driver) Voter() *handset.Handset {
	return (&handset.Handset{Attend: d.Attend}).Join(d.App.Phones.Class().Link())
}
