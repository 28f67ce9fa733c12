package remote

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// protocol is offered by the page together with its secret, which has no place in an address, and a name for its tab.
const protocol = "dinotable"

// refusedStatus closes a socket with a refusal as its reason.
const refusedStatus websocket.StatusCode = 4000

// line is one connection to a device. Only the stage's goroutine uses its last fields.
type line struct {
	conn    *websocket.Conn
	tab     string
	limits  Limits
	letters chan letter
	ended   chan refusal

	greeted bool
	undrawn int // frames that are on their way
	latest  *shot
}

// letter is something for the page. One of its fields is set.
type letter struct {
	notice *notice
	shot   *shot
	resume *uint32 // the page has the pictures up to this one
}

func (s *Server) serveSeat(w http.ResponseWriter, r *http.Request) {
	const mostWaiting = 256
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		Subprotocols:    []string{protocol},
		CompressionMode: websocket.CompressionContextTakeover, CompressionThreshold: 64, // an animation's frames are much alike
	})
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(s.config.Limits.MessageBytes)
	_, offered, _ := strings.Cut(strings.ReplaceAll(r.Header.Get("Sec-WebSocket-Protocol"), " ", ""), ",")
	key, tab, _ := strings.Cut(offered, ",")
	l := &line{conn: conn, tab: tab, limits: s.config.Limits, letters: make(chan letter, mostWaiting), ended: make(chan refusal, 1)}
	var device *Device
	var why refusal
	if !s.onStage(func() { device, why = s.connect(l, key) }) {
		return
	}
	if why != "" {
		_ = conn.Close(refusedStatus, string(why))
		return
	}
	go s.listen(l, device)
	if why := l.deliver(device.album); why != "" {
		_ = conn.Close(refusedStatus, string(why))
	}
}

// connect gives a line to the device whose secret it has, in place of any other.
func (s *Server) connect(l *line, key string) (*Device, refusal) {
	const cost = 10 // in messages: a whole frame follows
	for _, device := range s.devices {
		if !device.secret.is(key) {
			continue
		}
		for range cost {
			if !device.pace.Allow() {
				return nil, tooFast
			}
		}
		if device.line != nil && device.line.tab == l.tab { // an attempt that it had given up may arrive late, as when the laptop wakes
			device.hangUp(again)
		}
		device.hangUp(elsewhere)
		device.line = l
		return device, ""
	}
	return nil, noSeat
}

// listen hands the stage one message at a time, until the line fails or is silent for too long.
func (s *Server) listen(l *line, device *Device) {
	var why refusal
	for why == "" {
		ctx, cancel := context.WithTimeout(context.Background(), l.limits.Idle)
		_, data, err := l.conn.Read(ctx)
		if cancel(); err != nil {
			break
		}
		if !device.pace.Allow() {
			why = tooFast
		} else if r, fault := parse(data); !s.onStage(func() { device.receive(l, r, fault) }) {
			return
		}
	}
	s.onStage(func() {
		if device.line == l {
			device.hangUp(why)
			s.config.Changed()
		}
	})
}

func (d *Device) receive(from *line, r request, fault refusal) {
	if d.line != from {
		return
	}
	if fault == "" {
		fault = d.hear(r)
	}
	if fault != "" {
		from.tell(notice{Is: refused, Why: fault, Heard: d.heard})
	}
}

func (l *line) tell(n notice) { l.queue(letter{notice: &n}) }

// queue never waits. A page that has left so much unread is cut off.
func (l *line) queue(next letter) {
	select {
	case l.letters <- next:
	default:
		l.end(tooFast)
	}
}

// end gives the line a moment to say why. A locked phone's takes nothing more, and would keep its successor waiting.
func (l *line) end(why refusal) {
	const goodbye = time.Second
	select {
	case l.ended <- why:
		time.AfterFunc(goodbye, func() { _ = l.conn.CloseNow() })
	default: // it has been ended already
	}
}

// deliver paints and writes the letters in order, off the stage's goroutine, until the line ends.
func (l *line) deliver(pictures *album) refusal {
	pictures.Lock() // the line before this one may still be painting
	defer pictures.Unlock()
	var shown sheet
	for {
		select {
		case why := <-l.ended:
			return why
		case next := <-l.letters:
			if len(l.ended) == 0 && l.send(next, pictures, &shown) != nil {
				return ""
			}
		}
	}
}

func (l *line) send(next letter, pictures *album, shown *sheet) error {
	switch {
	case next.resume != nil:
		pictures.resume(*next.resume)
		return nil
	case next.notice != nil:
		return l.writeJSON(next.notice)
	}
	numbers, unsent, forgotten := pictures.gather(next.shot)
	for _, picture := range unsent {
		if err := l.write(websocket.MessageBinary, picture); err != nil {
			return err
		}
	}
	message := shown.turnTo(next.shot, numbers)
	message.Forget = forgotten
	return l.writeJSON(message)
}

func (l *line) writeJSON(message any) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return l.write(websocket.MessageText, data)
}

func (l *line) write(sort websocket.MessageType, data []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), l.limits.Idle)
	defer cancel()
	return l.conn.Write(ctx, sort, data)
}
