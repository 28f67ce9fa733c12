package remote

import (
	"bytes"
	"encoding/json"
	"image"

	"dinotable/widgets"
)

// kind is what a message is.
type kind string

// What a page sends. It begins with a hello, and numbers each touch, lift and slip.
const (
	hello kind = "hello"
	sized kind = "size"
	touch kind = "touch"
	slide kind = "slide"
	lift  kind = "lift"
	slip  kind = "slip"
	drawn kind = "drawn"
	ping  kind = "ping"
)

// What a page is sent, beside pictures.
const (
	welcome  kind = "welcome"
	newFrame kind = "frame"
	refused  kind = "refused"
	pong     kind = "pong"
)

// refusal is why a message has changed nothing, or why a device is not seated.
type refusal string

const (
	malformed refusal = "malformed"
	stale     refusal = "stale"    // the table has moved on since the frame that was touched
	repeated  refusal = "repeated" // that touch has been heard already
	notNow    refusal = "not_now"  // the seat has no such spot, as when it is another's turn
	badSize   refusal = "bad_size"
	tooFast   refusal = "too_fast"
	again     refusal = "again" // the page is to connect afresh

	wrongCode refusal = "wrong"
	mustWait  refusal = "wait"
	usedLink  refusal = "used"
	full      refusal = "full"
	noSeat    refusal = "no_seat"
	givenAway refusal = "given_away"
	elsewhere refusal = "elsewhere" // the seat is open in another tab
	tableLeft refusal = "left"
)

// request is a message from a page. Places are in its pixels.
type request struct {
	Is kind `json:"is"`

	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Density float32 `json:"density"`
	Hidden  bool    `json:"hidden"`
	// Pictures is the number of the last picture that the page still has from before.
	Pictures uint32 `json:"pictures"`

	Number uint32           `json:"number"`
	Moment uint32           `json:"moment"`
	Spot   widgets.SpotName `json:"spot"`
	X      int16            `json:"x"`
	Y      int16            `json:"y"`
}

func (r request) numbered() bool { return r.Is == touch || r.Is == lift || r.Is == slip }

func (r request) size() image.Point { return image.Pt(r.Width, r.Height) }

// parse reads one message, or says why it is refused.
func parse(data []byte) (r request, why refusal) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if !json.Valid(data) || decoder.Decode(&r) != nil {
		return request{}, malformed
	}
	switch r.Is {
	case hello, sized:
		if min(r.Width, r.Height) < shortestSide || max(r.Width, r.Height) > longestSide || r.Width*r.Height > mostPixels ||
			r.Density <= 0 || r.Density > mostDensity {
			return request{}, badSize
		}
	case touch, lift, slip:
		if r.Number == 0 || (r.Is == touch) == (r.Spot == "") {
			return request{}, malformed
		}
	case slide, drawn, ping:
	default:
		return request{}, malformed
	}
	return r, ""
}

// notice is a short message to a page.
type notice struct {
	Is    kind    `json:"is"`
	Why   refusal `json:"why,omitempty"`
	Heard uint32  `json:"heard"` // the number of the latest touch that has arrived
}

// frameMessage is a frame, as changes to the one before it on its connection.
type frameMessage struct {
	notice
	Moment  uint32         `json:"moment"`
	Size    [2]int         `json:"size"`
	Sprites []edit[sprite] `json:"sprites"`
	Spots   []edit[spot]   `json:"spots"`
	Forget  []uint32       `json:"forget,omitempty"` // pictures that the page can let go
	Say     string         `json:"say,omitempty"`    // for a screen reader
	Buzz    bool           `json:"buzz,omitempty"`
}

// sprite is a picture's number, its left, top, width and height, and its opacity in percent.
type sprite [6]int

type spot struct {
	Name   widgets.SpotName `json:"name"`
	Says   string           `json:"says,omitempty"`
	At     [4]int           `json:"at"`
	Unseen bool             `json:"unseen,omitempty"`
	Wanted bool             `json:"wanted,omitempty"`
}

// edit keeps a run of an earlier list, and then adds to it.
type edit[T any] struct {
	From int `json:"from,omitempty"`
	Keep int `json:"keep,omitempty"`
	Add  []T `json:"add,omitempty"`
}

// edits writes a list in terms of an earlier one.
func edits[T comparable](before, after []T) []edit[T] {
	places := make(map[T]int, len(before))
	for i, item := range before {
		places[item] = i
	}
	all := []edit[T]{{}}
	for _, item := range after {
		last := &all[len(all)-1]
		next := last.From + last.Keep
		switch place, had := places[item]; {
		case last.Add == nil && next < len(before) && before[next] == item:
			last.Keep++
		case had:
			all = append(all, edit[T]{From: place, Keep: 1})
		default:
			last.Add = append(last.Add, item)
		}
	}
	return all
}
