package voice

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	fakeFlag = "-fake-speech"
	relay    = "relay" // names a fake that lives on, and hands its input and output to the test
)

// TestMain lets the test binary stand in for a speech program, on any system.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == fakeFlag {
		os.Exit(fakeSpeech(os.Args[2], os.Args[3:]))
	}
	os.Exit(m.Run())
}

// fakeSpeech tells the test what it was given, then talks on until it is told how to end.
func fakeSpeech(address string, args []string) int {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return 1
	}
	if args[0] == relay {
		go func() { _, _ = io.Copy(conn, os.Stdin) }()
		_, _ = io.Copy(os.Stdout, conn)
		return 0
	}
	text, _ := io.ReadAll(os.Stdin)
	_, _ = fmt.Fprintf(conn, "%s: %s\n", strings.Join(args, " "), strings.TrimSpace(string(text)))
	ending, _ := io.ReadAll(conn)
	switch string(ending) {
	case "crash":
		return 1
	case "complain":
		fmt.Fprintln(os.Stderr, "some chatter\nerror: no device")
	}
	return 0
}

// switchboard is the test's end of the fake program.
type switchboard struct {
	t        *testing.T
	listener net.Listener
}

// process is one run of the fake program.
type process struct {
	t     *testing.T
	conn  net.Conn
	given string
}

func newSwitchboard(t *testing.T) switchboard {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return switchboard{t, listener}
}

func (s switchboard) command(name string) []string {
	self, err := os.Executable()
	require.NoError(s.t, err)
	return []string{self, fakeFlag, s.listener.Addr().String(), name}
}

func always(argv []string) func(context.Context, utterance) ([]string, error) {
	return func(context.Context, utterance) ([]string, error) { return argv, nil }
}

func (s switchboard) narrator() *Narrator {
	n := newNarrator(program{speak: always(s.command("speak")), complaint: "error:"}, nil)
	s.t.Cleanup(n.Close)
	return n
}

// next waits for the fake program to be run.
func (s switchboard) next() process {
	conn, err := s.listener.Accept()
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	given, _ := bufio.NewReader(conn).ReadString('\n') // empty if it was killed first
	return process{s.t, conn, strings.TrimSpace(given)}
}

func (p process) end(how string) {
	_, err := io.WriteString(p.conn, how)
	require.NoError(p.t, err)
	require.NoError(p.t, p.conn.Close())
}

// requireKilled returns once the process has died without being told to end.
func (p process) requireKilled() {
	_, err := p.conn.Read(make([]byte, 1))
	require.Error(p.t, err)
}

// awaitQuiet returns once the latest text is over and the engine is at rest.
func awaitQuiet(t *testing.T, n *Narrator) {
	t.Helper()
	require.Eventually(t, func() bool { return !n.Speaking() && n.turn.TryLock() }, time.Minute, time.Millisecond)
	n.turn.Unlock()
}
