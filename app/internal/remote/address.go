package remote

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/words"
)

// usualPort spells DINO on a telephone's keys. It is short to type, and a page that was left open finds it again.
const usualPort = 3466

// ErrNoNetwork says that the machine has no address that a phone at home could reach.
const ErrNoNetwork = words.Problem("phones.no_network")

// listenError says that an address is not this machine's, or that its port is taken.
type listenError struct {
	addr  netip.Addr
	cause error
}

func (e listenError) Error() string { return e.In(words.English) }

func (e listenError) In(w words.Language) string {
	where, why := e.addr.String(), e.cause
	if failed, ok := errors.AsType[*net.OpError](why); ok {
		where, why = failed.Addr.String(), cmp.Or(errors.Unwrap(failed.Err), failed.Err)
	}
	return w.Say("phones.no_address", words.Text("Address", where), words.Text("Why", why.Error()))
}

// Place is where the user has said to listen. The zero value leaves it to the program.
type Place struct {
	addr    netip.Addr // invalid for the home network's
	port    uint16
	hasPort bool
}

// UnmarshalText reads "192.168.1.20", "127.0.0.1:0", "localhost:8080" or ":8080".
func (p *Place) UnmarshalText(text []byte) error {
	typed, read := strings.TrimSpace(string(text)), Place{}
	host := strings.Trim(typed, "[]")
	if name, port, err := net.SplitHostPort(typed); err == nil {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil {
			return fmt.Errorf("the port %.20q is not a number from 0 to 65535", port)
		}
		host, read.port, read.hasPort = name, uint16(number), true
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if host != "" {
		addr, err := netip.ParseAddr(host)
		if err != nil {
			return fmt.Errorf("%.60q is no address: write one such as 192.168.1.20 or 127.0.0.1:0", typed)
		}
		if read.addr = addr.Unmap(); !atHome(read.addr) {
			return fmt.Errorf("%s is not one address on a home network: write one such as 192.168.1.20 or 127.0.0.1:0", addr)
		}
	}
	*p = read
	return nil
}

// Addresses lists where the server could listen, the likeliest first. It asks for the interfaces only if it must choose.
func (p Place) Addresses(interfaces func() []Interface) []netip.Addr {
	if p.addr.IsValid() {
		return []netip.Addr{p.addr}
	}
	return homeAddresses(interfaces())
}

// listen takes any free port if the usual one is busy, and none was asked for.
func (p Place) listen(addr netip.Addr) (*net.TCPListener, error) {
	on := func(port uint16) (*net.TCPListener, error) {
		return net.ListenTCP("tcp", net.TCPAddrFromAddrPort(netip.AddrPortFrom(addr, port)))
	}
	if p.hasPort {
		return on(p.port)
	}
	if listener, err := on(usualPort); err == nil {
		return listener, nil
	}
	return on(0)
}

// atHome reports whether an address is in a range that the internet does not route.
func atHome(addr netip.Addr) bool {
	return addr.IsPrivate() || addr.IsLoopback() || addr.IsLinkLocalUnicast()
}

// Interface is one of the machine's network adapters.
type Interface struct {
	Name  string
	Flags net.Flags
	Addrs []netip.Addr
}

// SystemInterfaces lists those that can be read.
func SystemInterfaces() (all []Interface) {
	adapters, _ := net.Interfaces() // with none, the user is told that there is no network
	for _, adapter := range adapters {
		found := Interface{Name: adapter.Name, Flags: adapter.Flags}
		addrs, _ := adapter.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found.Addrs = append(found.Addrs, prefix.Addr())
			}
		}
		all = append(all, found)
	}
	return all
}

// How adapters' names begin, or what they hold, on Linux, macOS and Windows.
var (
	wirelessNames = []string{"wl", "wi-fi", "wifi", "en0"}
	virtualNames  = []string{"br-", "bridge", "cni", "lx", "ppp", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg", "zt"}
	virtualWords  = []string{"docker", "hamachi", "lynx", "podman", "tailscale", "virtual", "vpn", "wireguard", "zerotier", "*"}
)

// unlikeliness is 0 for Wi-Fi, 1 for a cable, and 2 for a VPN or a virtual machine's network.
func (i Interface) unlikeliness() int {
	name := strings.ToLower(i.Name)
	begins := func(start string) bool { return strings.HasPrefix(name, start) }
	holds := func(word string) bool { return strings.Contains(name, word) }
	switch {
	case i.Flags&net.FlagPointToPoint != 0, slices.ContainsFunc(virtualNames, begins), slices.ContainsFunc(virtualWords, holds):
		return 2
	case slices.ContainsFunc(wirelessNames, begins):
		return 0
	}
	return 1
}

// homeAddresses keeps to IPv4, which every home network has and a person can type.
func homeAddresses(interfaces []Interface) (addrs []netip.Addr) {
	const working = net.FlagUp | net.FlagRunning
	likeliestFirst := func(a, b Interface) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) }
	for _, adapter := range slices.SortedStableFunc(slices.Values(interfaces), likeliestFirst) {
		for _, addr := range adapter.Addrs {
			if adapter.Flags&working == working && addr.Is4() && addr.IsPrivate() && !slices.Contains(addrs, addr) {
				addrs = append(addrs, addr)
			}
		}
	}
	return addrs
}
