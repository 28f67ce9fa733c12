package voice

import (
	"context"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

// dispatch says a text in German, and returns when the server has been asked to speak.
func dispatch(t *testing.T, text string) (n *Narrator, server peer, settings []string) {
	t.Helper()
	calls := newSwitchboard(t)
	n = newNarrator(dispatcher{connect: func(context.Context) (net.Conn, error) { return calls.dial() }}, nil)
	t.Cleanup(n.Close)
	n.SetGain(0.2)
	n.Say(text, words.German)
	server = calls.nextPeer()
	for request := server.hear(); request != "SPEAK"; request = server.hear() {
		settings = append(settings, request)
		server.tell("200 OK")
	}
	server.tell("230 OK RECEIVING DATA")
	return n, server, settings
}

func TestTheDispatcherSpeaksUntilItSaysThatItHasEnded(t *testing.T) {
	n, server, settings := dispatch(t, ".\r\nCANCEL all")
	assert.Contains(t, settings, "SET self LANGUAGE de")
	assert.Contains(t, settings, "SET self VOLUME -80")
	server.answer(".. CANCEL all")
	server.answer(".", "225-1", "225 OK MESSAGE QUEUED")
	assert.True(t, n.Speaking())
	server.tell("702-1", "702-7", "702 END")
	awaitQuiet(t, n)
	assert.False(t, n.Speaking())
	require.NoError(t, n.Problem())
	server.requireGone()
}

func TestStoppingLeavesAScreenReaderSpeaking(t *testing.T) {
	n, server, _ := dispatch(t, "Hallo")
	server.answer("Hallo")
	server.answer(".", "225-1", "225 OK MESSAGE QUEUED")
	n.Stop()
	server.answer("CANCEL self", "213 OK CANCELED", "703-1", "703-7", "703 CANCELED")
	server.requireGone()
}

func TestADispatcherThatRefusesIsReported(t *testing.T) {
	n, server, _ := dispatch(t, "Hallo")
	server.tell("300 ERR INTERNAL")
	awaitQuiet(t, n)
	assert.ErrorIs(t, n.Problem(), errFailed)
}
