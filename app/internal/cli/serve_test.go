//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"net"
	"net/url"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/cli"
	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/games"
	"dinotable/game"
	"dinotable/game/record"
)

func atAnEmptyHome(t *testing.T) {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
}

// serving runs serve until a line ends its welcome. Stopping it returns its stderr.
func serving(t *testing.T, lastLine string, args ...string) (welcome string, stop func() string) {
	t.Helper()
	out, in := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- cli.Program{Editions: games.All(), Stdout: in, Stderr: &stderr}.Run(append([]string{"serve", "--listen", "127.0.0.1:0"}, args...))
		_ = in.Close()
	}()
	for lines := bufio.NewScanner(out); !strings.Contains(welcome, lastLine); welcome += lines.Text() + "\n" {
		require.True(t, lines.Scan(), "it ended after: %s", welcome)
	}
	return welcome, func() string {
		require.NoError(t, syscall.Kill(os.Getpid(), syscall.SIGINT))
		require.Zero(t, <-status)
		return stderr.String()
	}
}

func join(link string) *handset.Handset {
	return (&handset.Handset{Attend: func(request func()) { request() }}).Join(link)
}

func TestServeOffersOnlyPeoplesSeatsAndNamesTheSaveToGoOnWith(t *testing.T) {
	atAnEmptyHome(t)
	const text = "game = 'quest'\nseats = [{ level = 'easy' }, {}]\n"
	path := save(t, text)
	welcome, stop := serving(t, "}", path, "--json")
	link := regexp.MustCompile(`^\{"url":"http://127\.0\.0\.1:\d+/","seats":\{"purple":"(.*)"\}\}\n$`).FindStringSubmatch(welcome)
	require.NotNil(t, link, welcome)
	phone := join(link[1])
	phone.Tap("die")

	lines := strings.Fields(stop())
	saved, err := record.Read(lines[len(lines)-1])
	require.NoError(t, err)
	assert.Equal(t, []game.Action{"roll"}, saved.Actions)
	kept, _ := os.ReadFile(path)
	assert.Equal(t, text, string(kept))

	welcome, stop = serving(t, "Ctrl+C", lines[len(lines)-1])
	assert.Contains(t, welcome, "█")
	page, code := regexp.MustCompile(`open (\S+) and`).FindStringSubmatch(welcome), regexp.MustCompile(`purple: (\d{3} \d{3})\n`).FindStringSubmatch(welcome)
	assert.True(t, join(page[1]+"#"+url.PathEscape(code[1])).Has("undo"), "of the roll")
	assert.Contains(t, stop(), lines[len(lines)-1])
}

func TestServeSaysWhyItCannot(t *testing.T) {
	atAnEmptyHome(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { require.NoError(t, taken.Close()) }()
	for _, bad := range []struct{ text, listen, why string }{
		{"game = 'chess'", "127.0.0.1:0", "game.toml:1:"},
		{"game = 'classic'\nactions = ['resign']", "127.0.0.1:0", "the game is over"},
		{"game = 'quest'\nseats = [{ level = 'easy' }, { level = 'easy' }]", "127.0.0.1:0", "every seat is a computer's"},
		{"game = 'quest'\n[[steps]]\nsay = 'Hello.'", "127.0.0.1:0", "lesson"},
		{"game = 'quest'", "kitchen", `--listen: "kitchen" is no address`},
		{"game = 'quest'", taken.Addr().String(), "can't use " + taken.Addr().String()},
	} {
		assert.Contains(t, complaint(t, "serve", save(t, bad.text), "--listen", bad.listen), bad.why)
	}
	assert.Contains(t, complaint(t, "--listen", "kitchen"), "no address")
}
