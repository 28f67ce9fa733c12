package voice

import (
	"net"
	"net/textproto"
	"testing"

	"github.com/stretchr/testify/require"
)

// peer plays the part of a speaker that outlives its sentences.
type peer struct {
	t *testing.T
	*textproto.Conn
}

func (s switchboard) nextPeer() peer {
	conn, err := s.listener.Accept()
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	return peer{s.t, textproto.NewConn(conn)}
}

func (s switchboard) dial() (net.Conn, error) { return net.Dial("tcp", s.listener.Addr().String()) }

func (p peer) hear() string {
	p.t.Helper()
	line, err := p.ReadLine()
	require.NoError(p.t, err)
	return line
}

func (p peer) answer(request string, lines ...string) {
	p.t.Helper()
	require.Equal(p.t, request, p.hear())
	p.tell(lines...)
}

func (p peer) tell(lines ...string) {
	for _, line := range lines {
		require.NoError(p.t, p.PrintfLine("%s", line))
	}
}

func (p peer) requireGone() {
	p.t.Helper()
	_, err := p.ReadLine()
	require.Error(p.t, err)
}
