package remote

import (
	"image"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"dinotable/widgets"
)

// Device is a browser that has been let in. It outlasts any one connection, and so does its stage.
type Device struct {
	Stage *widgets.Stage
	// Screen fills its frames.
	Screen func(*widgets.Frame)

	server *Server
	secret secret
	remote widgets.Remote
	pace   *rate.Limiter
	album  *album
	line   *line // nil while it is away

	size    image.Point
	density float32
	hidden  bool
	moment  uint32
	heard   uint32
	say     string
	buzz    bool
	moving  bool // its stage is asking for frames
}

func (s *Server) newDevice() *Device {
	perSecond := s.config.Limits.MessagesASecond
	d := &Device{Screen: func(*widgets.Frame) {}, server: s, secret: newSecret(), pace: rate.NewLimiter(rate.Limit(perSecond), 2*perSecond), album: newAlbum()}
	d.remote = widgets.NewRemote(deviceClock{s.config.Clock, d}, func(f *widgets.Frame) { d.Screen(f) }, func(*widgets.Frame) { d.offerFrame() })
	d.Stage = d.remote.Stage
	s.devices = append(s.devices, d)
	return d
}

// Present reports whether its page is connected, and in view.
func (d *Device) Present() bool { return d.line != nil && d.line.greeted && !d.hidden }

// Low reports whether its screen is as low as that of a phone on its side.
func (d *Device) Low() bool {
	const tallest = 520 // of a browser's pixels
	return d.size.X > d.size.Y*3/2 && float32(d.size.Y) < tallest*d.density
}

// MovedOn makes every touch stale that was meant for the frames so far.
func (d *Device) MovedOn() { d.moment++ }

// Say has a sentence go with the next frame, for a screen reader.
func (d *Device) Say(text string) { d.say = text }

// Buzz has the device vibrate with the next frame, if it can.
func (d *Device) Buzz() { d.buzz = true }

// Redraw brings it up to date with something that has happened elsewhere.
func (d *Device) Redraw() {
	if !d.moving { // else its next frame is due anyway
		d.Stage.Redraw()
	}
}

// Dismiss takes its seat away for good.
func (d *Device) Dismiss() { d.dismiss(givenAway) }

func (d *Device) dismiss(why refusal) {
	d.server.devices = slices.DeleteFunc(d.server.devices, func(other *Device) bool { return other == d })
	d.Screen = func(*widgets.Frame) {}
	d.hangUp(why)
}

func (d *Device) hangUp(why refusal) {
	if d.line != nil {
		d.line.end(why)
		d.line = nil
	}
}

// hear acts on a message, or says why it does not.
func (d *Device) hear(r request) refusal {
	if d.line.greeted == (r.Is == hello) {
		return malformed
	}
	switch r.Is {
	case hello:
		d.line.greeted = true
		d.line.tell(notice{Is: welcome, Heard: d.heard})
		d.line.queue(letter{resume: &r.Pictures})
		d.resize(r)
	case sized:
		d.resize(r)
	case ping:
		d.line.tell(notice{Is: pong, Heard: d.heard})
	case drawn:
		d.line.undrawn = max(0, d.line.undrawn-1)
		d.offerFrame()
	default:
		return d.follow(r)
	}
	return ""
}

func (d *Device) resize(r request) {
	d.size, d.density, d.hidden = r.size(), r.Density, r.Hidden
	d.remote.Fit(widgets.Point{X: float32(r.Width), Y: float32(r.Height)}, d.Low())
	d.server.config.Changed()
}

// follow moves the finger. A page sends a touch again until it knows that it was heard, so each number counts once.
func (d *Device) follow(r request) refusal {
	if r.numbered() {
		if r.Number <= d.heard {
			return repeated
		}
		d.heard = r.Number
	}
	scale := float32(d.size.X) / d.Stage.Frame().Bounds.W
	at, late := widgets.Point{X: float32(r.X) / scale, Y: float32(r.Y) / scale}, r.Moment != d.moment
	switch {
	case r.Is == touch && late:
		return stale
	case r.Is == touch:
		if !d.remote.Touch(r.Spot, at) {
			return notNow
		}
	case r.Is == slip || late: // the touch itself may have moved the table on, so this is no fault
		d.remote.Slip()
	case r.Is == slide:
		d.remote.Slide(at)
		return ""
	default:
		d.remote.Lift(at)
	}
	d.server.config.Changed()
	return ""
}

// offerFrame sends the stage's frame if it is new, and the page has kept up. A slow page gets only the latest.
func (d *Device) offerFrame() {
	const mostUndrawn = 3
	line := d.line
	if line == nil || !line.greeted || line.undrawn == mostUndrawn {
		return
	}
	next := newShot(d.Stage.Frame(), d.size)
	next.moment, next.heard, next.say, next.buzz = d.moment, d.heard, d.say, d.buzz
	if !next.repeats(line.latest) {
		line.latest, d.say, d.buzz = next, "", false
		line.undrawn++
		line.queue(letter{shot: next})
	}
}

// deviceClock makes fewer frames than a window's, since each of them crosses the network.
type deviceClock struct {
	widgets.Clock
	device *Device
}

func (c deviceClock) EachFrame(tick func()) (stop func()) {
	const frameTime = time.Second / 30
	var cancel, again func()
	again = func() {
		cancel = c.After(frameTime, func() {
			again()
			tick()
		})
	}
	again()
	c.device.moving = true
	return func() {
		cancel()
		c.device.moving = false
	}
}
