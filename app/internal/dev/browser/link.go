package browser

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Link stands for the Wi-Fi between a browser and the laptop. It is a relay on loopback that can be slowed and cut.
type Link struct {
	// Bytes counts all that has passed, either way.
	Bytes atomic.Int64

	listener net.Listener
	mu       sync.Mutex
	target   string
	speed    Speed
	open     map[net.Conn]*atomic.Bool // whether it has gone deaf
}

// Speed is how fast a link is. The zero value is as fast as loopback.
type Speed struct {
	BitsASecond float64
	RoundTrip   time.Duration
}

func newLink() (*Link, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l := &Link{listener: listener, open: map[net.Conn]*atomic.Bool{}}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go l.relay(conn)
		}
	}()
	return l, nil
}

func (l *Link) locked(do func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	do()
}

// Throttle sets the speed of the connections that are made from now on.
func (l *Link) Throttle(speed Speed) { l.locked(func() { l.speed = speed }) }

// Cut breaks every connection, loses what was on its way, and reports whether there was one.
func (l *Link) Cut() (cut bool) {
	l.locked(func() {
		for conn := range l.open {
			_ = conn.Close()
		}
		cut = len(l.open) > 0
		clear(l.open)
	})
	return cut
}

// Deafen has every connection stay open and carry nothing more, as a locked phone's may.
func (l *Link) Deafen() {
	l.locked(func() {
		for _, deaf := range l.open {
			deaf.Store(true)
		}
	})
}

func (l *Link) close() {
	_ = l.listener.Close()
	l.Cut()
}

func (l *Link) relay(near net.Conn) {
	var target string
	var speed Speed
	deaf := new(atomic.Bool)
	l.locked(func() { target, speed, l.open[near] = l.target, l.speed, deaf })
	defer l.locked(func() {
		_ = near.Close()
		delete(l.open, near)
	})
	time.Sleep(speed.RoundTrip) // the handshake
	far, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	go l.carry(near, far, speed, deaf)
	l.carry(far, near, speed, deaf)
}

func (l *Link) carry(from, to net.Conn, speed Speed, deaf *atomic.Bool) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 4096)
	go func() {
		defer close(packets)
		var sent time.Time
		for {
			data := make([]byte, 8<<10)
			size, err := from.Read(data)
			if err != nil {
				return
			}
			if now := time.Now(); sent.Before(now) {
				sent = now
			}
			if speed.BitsASecond > 0 {
				sent = sent.Add(time.Duration(float64(8*size) / speed.BitsASecond * float64(time.Second)))
			}
			packets <- packet{data[:size], sent.Add(speed.RoundTrip / 2)}
		}
	}()
	for next := range packets {
		if time.Sleep(time.Until(next.due)); !deaf.Load() {
			size, _ := to.Write(next.data) // the other direction notices a broken end
			l.Bytes.Add(int64(size))
		}
	}
	if !deaf.Load() {
		_ = to.Close()
	}
}
