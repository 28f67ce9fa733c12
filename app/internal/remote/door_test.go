package remote

import (
	"io"
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// street is a listener with no socket, at which made-up peers arrive.
type street struct {
	net.Listener
	next *visitor
}

type visitor struct {
	net.Conn
	from   netip.AddrPort
	closed bool
}

func (v *visitor) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(v.from) }

func (v *visitor) Close() error {
	v.closed = true
	return nil
}

func (s *street) Accept() (net.Conn, error) {
	next := s.next
	if s.next = nil; next == nil {
		return nil, io.EOF
	}
	return next, nil
}

// knock returns the connection, or nil if the door has closed it.
func knock(t *testing.T, d *door, from string) net.Conn {
	t.Helper()
	peer := &visitor{from: netip.MustParseAddrPort(from)}
	d.Listener.(*street).next = peer
	conn, _ := d.Accept()
	require.Equal(t, conn == nil, peer.closed)
	return conn
}

func TestPeersFromOutsideThePrivateRangesAreRefused(t *testing.T) {
	for from, welcome := range map[string]bool{
		"192.168.1.7:1": true, "10.1.2.3:1": true, "172.31.0.1:1": true, "127.0.0.1:1": true, "[fd00::1]:1": true, "[::ffff:192.168.1.7]:1": true,
		"203.0.113.5:1": false, "172.32.0.1:1": false, "100.64.0.1:1": false, "[2001:db8::1]:1": false, "[::ffff:203.0.113.5]:1": false,
	} {
		assert.Equal(t, welcome, knock(t, newDoor(&street{}, UsualLimits), from) != nil, from)
	}
}

func TestOneDeviceCannotFillTheDoor(t *testing.T) {
	d := newDoor(&street{}, Limits{Devices: 2, Connections: 2})
	require.NotNil(t, knock(t, d, "192.168.1.7:1"))
	require.NotNil(t, knock(t, d, "192.168.1.7:2"))
	assert.Nil(t, knock(t, d, "192.168.1.7:3"))

	second := knock(t, d, "192.168.1.8:1")
	require.NotNil(t, second)
	assert.Nil(t, knock(t, d, "192.168.1.9:1"))
	require.NoError(t, second.Close())
	require.NoError(t, second.Close())
	assert.NotNil(t, knock(t, d, "192.168.1.9:1"))
	assert.Nil(t, knock(t, d, "192.168.1.10:1"))
}
