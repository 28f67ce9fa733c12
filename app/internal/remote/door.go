package remote

import (
	"net"
	"net/netip"
	"sync"
)

// door is a listener that lets in only the home network's devices, and only so many.
type door struct {
	net.Listener
	limits Limits

	mu   sync.Mutex
	open map[netip.AddrPort]int // connections, by device
}

func newDoor(listener net.Listener, limits Limits) *door {
	return &door{Listener: listener, limits: limits, open: map[netip.AddrPort]int{}}
}

// Accept closes a connection that is refused before a byte of it is read.
func (d *door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if device := deviceOf(conn.RemoteAddr()); atHome(device.Addr()) && d.enter(device) {
			return admitted{conn, sync.OnceFunc(func() { d.leave(device) })}, nil
		}
		_ = conn.Close()
	}
}

// deviceOf goes by the address. All of this machine's programs share one, so there each connection counts as a device.
func deviceOf(peer net.Addr) netip.AddrPort {
	from, _ := netip.ParseAddrPort(peer.String()) // what cannot be read is not at home
	if from.Addr().IsLoopback() {
		return from
	}
	return netip.AddrPortFrom(from.Addr(), 0)
}

func (d *door) enter(device netip.AddrPort) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	open := d.open[device]
	if open == d.limits.Connections || (open == 0 && len(d.open) == d.limits.Devices) {
		return false
	}
	d.open[device]++
	return true
}

func (d *door) leave(device netip.AddrPort) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.open[device]--; d.open[device] == 0 {
		delete(d.open, device)
	}
}

// admitted is a connection that gives up its place when it is closed.
type admitted struct {
	net.Conn
	leave func()
}

func (a admitted) Close() error {
	a.leave()
	return a.Conn.Close()
}
