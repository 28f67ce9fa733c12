package remote

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

func adapter(name, addrs string, flags ...net.Flags) Interface {
	made := Interface{Name: name, Flags: append(flags, net.FlagUp|net.FlagRunning)[0]}
	for addr := range strings.FieldsSeq(addrs) {
		made.Addrs = append(made.Addrs, netip.MustParseAddr(addr))
	}
	return made
}

func TestTheHomeAddressComesFirst(t *testing.T) {
	const tunnel = net.FlagUp | net.FlagRunning | net.FlagPointToPoint
	for name, machine := range map[string]struct {
		adapters []Interface
		want     string
	}{
		"Linux with Docker and a VPN": {[]Interface{
			adapter("lo", "127.0.0.1 ::1"), adapter("docker0", "172.17.0.1"), adapter("proton0", "10.2.0.2", tunnel), adapter("wlp3s0", "fe80::1 192.168.1.20"),
		}, "192.168.1.20 172.17.0.1 10.2.0.2"},
		"Windows with WSL and VirtualBox": {[]Interface{
			adapter("vEthernet (WSL)", "172.20.0.1"), adapter("VirtualBox Host-Only Network", "192.168.56.1"),
			adapter("Local Area Connection* 2", "192.168.137.1"), adapter("Wi-Fi", "10.0.0.7"),
		}, "10.0.0.7 172.20.0.1 192.168.56.1 192.168.137.1"},
		"German Windows on a cable too": {[]Interface{adapter("Ethernet", "192.168.2.5"), adapter("WLAN", "192.168.178.31")}, "192.168.178.31 192.168.2.5"},
		"a Mac on a phone's hotspot":    {[]Interface{adapter("bridge100", "192.168.64.1"), adapter("utun3", "100.101.1.2", tunnel), adapter("en0", "172.20.10.2")}, "172.20.10.2 192.168.64.1"},
		"a cable, with the Wi-Fi off":   {[]Interface{adapter("wlan0", "192.168.1.9", net.FlagUp), adapter("eth0", "192.168.1.10")}, "192.168.1.10"},
		"only the internet":             {[]Interface{adapter("eth0", "203.0.113.5 2001:db8::5"), adapter("wwan0", "100.64.3.3")}, ""},
		"no answer from the router":     {[]Interface{adapter("lo", "127.0.0.1"), adapter("wlan0", "169.254.7.7")}, ""},
	} {
		assert.Equal(t, adapter("", machine.want).Addrs, Place{}.Addresses(func() []Interface { return machine.adapters }), name)
	}
}

func TestListenTakesOnlyOneAddressAtHome(t *testing.T) {
	at := func(addr string, port ...uint16) Place {
		parsed, _ := netip.ParseAddr(addr)
		return Place{parsed, append(port, 0)[0], len(port) > 0}
	}
	for typed, want := range map[string]Place{
		"": {}, ":8080": at("", 8080), "127.0.0.1:0": at("127.0.0.1", 0), "192.168.1.20": at("192.168.1.20"),
		"LocalHost:81": at("127.0.0.1", 81), "[::1]:0": at("::1", 0), "::1": at("::1"),
	} {
		var read Place
		require.NoError(t, read.UnmarshalText([]byte(typed)), typed)
		assert.Equal(t, want, read, typed)
	}
	for typed, why := range map[string]string{
		"0.0.0.0:80": "home network", "[::]:0": "home network", "203.0.113.5": "home network", "100.64.0.1:1": "home network",
		"dino.example:80": "no address", "8080": "no address", "127.0.0.1:65536": "port", "127.0.0.1:": "port",
	} {
		assert.ErrorContains(t, new(Place).UnmarshalText([]byte(typed)), why, typed)
	}
}

func TestItListensOnTheOneAddressAndSaysWhyItCannot(t *testing.T) {
	loopback := netip.MustParseAddr("127.0.0.1")
	first, err := Place{}.listen(loopback)
	require.NoError(t, err)
	defer func() { require.NoError(t, first.Close()) }()
	taken := netip.MustParseAddrPort(first.Addr().String())
	assert.Equal(t, loopback, taken.Addr())

	second, err := Place{}.listen(loopback)
	require.NoError(t, err, "the usual port is busy")
	require.NoError(t, second.Close())

	_, err = Listen(loopback, Config{Network: Network{Place: Place{port: taken.Port(), hasPort: true}}})
	assert.Contains(t, words.English.Fault(err), "can't use "+taken.String())
}
