package voice

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"dinotable/app/internal/words"
)

// dispatcher is Speech Dispatcher, a server that a screen reader may share. We speak
// its protocol, SSIP, because spd-say can only cancel everybody's speech at once.
type dispatcher struct {
	connect func(context.Context) (net.Conn, error)
}

// SSIP's replies: any code that starts with a 2 is a success, and a 7 is an event.
const (
	ssipOK        = 2
	ssipEnded     = 702
	ssipCancelled = 703
)

func (d dispatcher) say(ctx context.Context, u utterance) error {
	conn, err := d.connect(ctx)
	if err != nil {
		return err
	}
	server := textproto.NewConn(conn)
	defer func() { _ = server.Close() }() // nothing is left to write
	defer context.AfterFunc(ctx, func() { _ = conn.SetDeadline(time.Now().Add(cleanUpAllowance)) })()
	if err := queue(server, u); err != nil {
		return err
	}
	// If the cancelling fails, so does the wait for the server's answer.
	defer context.AfterFunc(ctx, func() { _ = server.PrintfLine("CANCEL self") })()
	err = awaitEnd(server)
	return cmp.Or(ctx.Err(), err)
}

func queue(server *textproto.Conn, u utterance) error {
	text := u.text
	if strings.HasPrefix(text, ".") {
		text = "." + text // a lone dot ends the text
	}
	for _, request := range []string{
		"SET self CLIENT_NAME user:dinotable:narrator",
		"SET self PRIORITY text", // which gives way to a screen reader
		"SET self LANGUAGE " + string(cmp.Or(u.language, words.English)),
		"SET self RATE -15",
		"SET self VOLUME " + strconv.Itoa(u.percent()-100), // -100 is silent, and above 0 the steps are squeezed
		"SET self NOTIFICATION end on",
		"SET self NOTIFICATION cancel on",
		"SPEAK",
	} {
		if err := server.PrintfLine("%s", request); err != nil {
			return err
		}
		if _, _, err := server.ReadResponse(ssipOK); err != nil {
			return err
		}
	}
	return server.PrintfLine("%s\r\n.", text)
}

func awaitEnd(server *textproto.Conn) error {
	for {
		switch code, message, err := server.ReadResponse(0); {
		case err != nil, code == ssipEnded, code == ssipCancelled:
			return err
		case code/100 != ssipOK:
			return fmt.Errorf("speech dispatcher: %d %s", code, message)
		}
	}
}

// dispatcherStartedBy connects to the user's server. Any run of spd-say starts that if need be.
func dispatcherStartedBy(spdSay string) func(context.Context) (net.Conn, error) {
	return func(ctx context.Context) (net.Conn, error) {
		var dialer net.Dialer
		cache, _ := os.UserCacheDir() // without one the dial fails
		socket := dispatcherSocket(os.Getenv, cache)
		if conn, err := dialer.DialContext(ctx, "unix", socket); err == nil {
			return conn, nil
		}
		// An interruption must not leave the server half started.
		starting, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpAllowance)
		defer cancel()
		_ = command(starting, []string{spdSay, "--list-output-modules"}).Run() // the dial tells
		return dialer.DialContext(ctx, "unix", socket)
	}
}

func dispatcherSocket(getenv func(string) string, cacheDir string) string {
	if socket, found := strings.CutPrefix(getenv("SPEECHD_ADDRESS"), "unix_socket:"); found {
		return socket
	}
	return filepath.Join(cmp.Or(getenv("XDG_RUNTIME_DIR"), cacheDir), "speech-dispatcher", "speechd.sock")
}
