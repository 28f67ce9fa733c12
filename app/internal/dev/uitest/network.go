package uitest

import (
	"net/netip"
	"sync"
	"time"

	"dinotable/app/internal/remote"
)

// mailbox holds what the network's goroutines have posted, until the driver gets to it.
type mailbox struct {
	mu      sync.Mutex
	posted  []func()
	arrived chan struct{}
}

func (m *mailbox) post(do func()) {
	m.mu.Lock()
	m.posted = append(m.posted, do)
	m.mu.Unlock()
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}

// network is on loopback alone. Its rate and idle time are by the wall clock, which a driver outruns or keeps waiting.
func (d *Driver) network() remote.Network {
	d.mail = &mailbox{arrived: make(chan struct{}, 1)}
	network := remote.Network{Post: d.mail.post, Limits: remote.UsualLimits, Addresses: func() []netip.Addr {
		if d.machine.Addresses == nil {
			return []netip.Addr{netip.MustParseAddr("127.0.0.1")}
		}
		return d.machine.Addresses
	}}
	network.Limits.MessagesASecond, network.Limits.Idle = 1e6, time.Hour
	if err := network.Place.UnmarshalText([]byte(":0")); err != nil {
		panic(err)
	}
	return network
}

// Attend lets the program deal with the network while something goes on beside it, such as a phone's request. No time passes.
func (d *Driver) Attend(beside func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		beside()
	}()
	for {
		select {
		case <-done:
			return
		case <-d.mail.arrived:
			d.mail.mu.Lock()
			posted := d.mail.posted
			d.mail.posted = nil
			d.mail.mu.Unlock()
			for _, do := range posted {
				do()
			}
		}
	}
}
