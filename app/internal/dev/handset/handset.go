// Package handset owns a stand-in for the page: it speaks the wire's messages in
// step with the laptop, and keeps every byte that it is sent. Tests use it on loopback.
package handset

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"dinotable/widgets"
)

// patience only bounds a wait that has gone wrong.
const patience = time.Minute

// Handset is one device. Its zero size is a small upright one, which is quick to paint for.
type Handset struct {
	// Attend lets the laptop answer while a request is under way.
	Attend        func(request func())
	Width, Height int
	Secret, Tab   string

	// Received is every message so far, and Refusals the reasons among them.
	Received [][]byte
	Refusals []string
	// Closed is why the laptop has hung up, once it has.
	Closed string
	Said   []string
	Buzzes int

	Moment  uint32
	Number  uint32
	Sprites [][6]int
	Spots   []Spot
	// Pictures has the PNG files that it holds, by number.
	Pictures map[int][]byte

	host        string
	conn        *websocket.Conn
	lastPicture uint32
}

// Spot is something that can be pressed.
type Spot struct {
	Name   widgets.SpotName
	Says   string
	At     [4]int
	Unseen bool
	Wanted bool
}

// Message is one for the laptop.
type Message map[string]any

type edit[T any] struct {
	From, Keep int
	Add        []T
}

func edited[T any](before []T, edits []edit[T]) (after []T) {
	for _, e := range edits {
		after = append(append(after, before[e.From:e.From+e.Keep]...), e.Add...)
	}
	return after
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Ask sends a link's key, or a code written as a link, and returns why it is refused, if it is.
func (h *Handset) Ask(link string) (refused string) {
	address := must(url.Parse(link))
	h.host = address.Host
	request := must(http.NewRequest(http.MethodPost, "http://"+h.host+"/join", strings.NewReader(address.Fragment)))
	request.Header.Set("Origin", "http://"+h.host)
	request.Header.Set("Held-Seat", h.Secret)
	var answer struct{ Secret, Refused string }
	h.Attend(func() {
		response := must(new(http.Transport).RoundTrip(request))
		must(0, errors.Join(json.NewDecoder(response.Body).Decode(&answer), response.Body.Close()))
	})
	if answer.Secret != "" {
		h.Secret = answer.Secret
	}
	return answer.Refused
}

// Join takes a seat, and its first frame.
func (h *Handset) Join(link string) *Handset {
	if refused := h.Ask(link); refused != "" {
		panic("the link is refused: " + refused)
	}
	h.Connect()
	return h
}

// Dial opens a connection, and says nothing yet.
func (h *Handset) Dial() {
	h.Attend(func() {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		var err error
		h.conn, _, err = websocket.Dial(ctx, "ws://"+h.host+"/seat", &websocket.DialOptions{
			HTTPClient: &http.Client{Transport: new(http.Transport)},
			HTTPHeader: http.Header{"Origin": {"http://" + h.host}}, Subprotocols: []string{"dinotable", h.Secret, "tab" + h.Tab},
		})
		must(0, err)
		h.conn.SetReadLimit(-1)
		h.Closed = ""
	})
}

// Connect is what a page does when it loads, or comes back.
func (h *Handset) Connect() {
	if h.Width == 0 {
		h.Width, h.Height = 260, 500
	}
	h.Dial()
	h.Send(Message{"is": "hello", "width": h.Width, "height": h.Height, "density": 1, "pictures": h.lastPicture})
	h.Sync()
}

// Drop breaks the connection without a word.
func (h *Handset) Drop() { _ = h.conn.CloseNow() }

// Send waits for no answer.
func (h *Handset) Send(message Message) { h.Write(must(json.Marshal(message))) }

// Write sends anything. A connection that has failed is noticed by Sync.
func (h *Handset) Write(data []byte) {
	_ = h.conn.Write(context.Background(), websocket.MessageText, data)
}

// Sync reads until it has all that the laptop has to send.
func (h *Handset) Sync() {
	h.Attend(func() {
		for fresh := true; fresh && h.Closed == ""; {
			h.Send(Message{"is": "ping"})
			fresh = h.readToPong()
		}
	})
}

// AwaitHangUp reads, and says nothing, until the laptop hangs up.
func (h *Handset) AwaitHangUp() {
	h.Attend(func() {
		for h.Closed == "" {
			h.readToPong()
		}
	})
}

func (h *Handset) readToPong() (fresh bool) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for {
		sort, data, err := h.conn.Read(ctx)
		if closed, ok := errors.AsType[websocket.CloseError](err); ok {
			h.Closed = closed.Reason
		}
		if must(0, ctx.Err()); err != nil {
			if h.Closed == "" {
				h.Closed = "broken"
			}
			return false
		}
		h.Received = append(h.Received, data)
		if sort == websocket.MessageBinary {
			h.keepPicture(data)
			continue
		}
		switch h.take(data) {
		case "pong":
			return fresh
		case "frame":
			fresh = true
			h.Send(Message{"is": "drawn"})
		}
	}
}

func (h *Handset) keepPicture(data []byte) {
	if h.Pictures == nil {
		h.Pictures = map[int][]byte{}
	}
	h.lastPicture = binary.BigEndian.Uint32(data)
	h.Pictures[int(h.lastPicture)] = data[4:]
}

func (h *Handset) take(data []byte) (is string) {
	var message struct {
		Is, Why, Say  string
		Heard, Moment uint32
		Sprites       []edit[[6]int]
		Spots         []edit[Spot]
		Forget        []int
		Buzz          bool
	}
	must(0, json.Unmarshal(data, &message))
	switch h.Number = max(h.Number, message.Heard); message.Is {
	case "refused":
		h.Refusals = append(h.Refusals, message.Why)
	case "frame":
		h.Moment, h.Sprites, h.Spots = message.Moment, edited(h.Sprites, message.Sprites), edited(h.Spots, message.Spots)
		for _, number := range message.Forget {
			delete(h.Pictures, number)
		}
		for _, sprite := range h.Sprites {
			if h.Pictures[sprite[0]] == nil {
				panic(fmt.Sprint("a frame needs the missing picture ", sprite[0]))
			}
		}
		if message.Say != "" {
			h.Said = append(h.Said, message.Say)
		}
		if message.Buzz {
			h.Buzzes++
		}
	}
	return message.Is
}

// Spot finds a spot of the latest frame.
func (h *Handset) Spot(name widgets.SpotName) (_ Spot, found bool) {
	if i := slices.IndexFunc(h.Spots, func(spot Spot) bool { return spot.Name == name }); i >= 0 {
		return h.Spots[i], true
	}
	return Spot{}, false
}

// Has reports whether the latest frame has a spot.
func (h *Handset) Has(name widgets.SpotName) bool {
	_, found := h.Spot(name)
	return found
}

// Gesture is the next "touch" or "lift", in the middle of a spot, whether or not the frame has it.
func (h *Handset) Gesture(is string, name widgets.SpotName) Message {
	spot, _ := h.Spot(name)
	h.Number++
	message := Message{"is": is, "number": h.Number, "moment": h.Moment, "x": spot.At[0] + spot.At[2]/2, "y": spot.At[1] + spot.At[3]/2}
	if is == "touch" {
		message["spot"] = name
	}
	return message
}

// Drag touches one spot, and lifts the finger from another.
func (h *Handset) Drag(from, to widgets.SpotName) {
	h.Send(h.Gesture("touch", from))
	h.Send(h.Gesture("lift", to))
	h.Sync()
}

// Tap touches a spot.
func (h *Handset) Tap(name widgets.SpotName) { h.Drag(name, name) }
