package remote_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALinkAndItsCodeWorkOnceBetweenThem(t *testing.T) {
	at := listen(t)
	scanned, typed := at.invite(), at.invite()
	first, second := newHandset(), newHandset()
	require.Empty(t, first.Ask(scanned.Link()))
	require.Empty(t, second.Ask(at.code(typed)))
	assert.GreaterOrEqual(t, 5*len(first.Secret), 128, "bits, in base 32")
	assert.NotEqual(t, first.Secret, second.Secret)
	assert.NotContains(t, scanned.Link(), first.Secret)

	assert.Equal(t, "used", newHandset().Ask(scanned.Link()))
	assert.Equal(t, "used", newHandset().Ask(typed.Link()))
	assert.Equal(t, "wrong", newHandset().Ask(at.code(scanned)))
}

func TestOnlyItsOwnSecretOpensASeat(t *testing.T) {
	at := listen(t)
	h := at.seat()
	secret, unused := h.Secret, at.invite().Link()
	for _, wrong := range []string{"x", secret[1:], secret + "A", strings.ToLower(secret), unused[strings.Index(unused, "#")+1:]} {
		other := *h
		other.Secret, other.Received = wrong, nil
		other.Connect()
		assert.Equal(t, "no_seat", other.Closed)
		assert.Empty(t, other.Received)
	}
	at.undisturbed(t, h)
}

func TestADismissedDeviceIsToldAndCannotComeBack(t *testing.T) {
	at := listen(t)
	h := at.seat()
	at.do(at.devices[0].Dismiss)
	h.AwaitHangUp()
	assert.Equal(t, "given_away", h.Closed)
	h.Connect()
	assert.Equal(t, "no_seat", h.Closed)
}

func TestASecondTabTakesOverFromTheFirst(t *testing.T) {
	at := listen(t)
	first := at.seat()
	second := *first
	second.Tab = "second"
	second.Connect()
	first.AwaitHangUp()
	assert.Equal(t, "elsewhere", first.Closed)
	at.undisturbed(t, &second)
}

func TestATabsOwnLateAttemptDoesNotShutItOut(t *testing.T) {
	at := listen(t)
	live := at.seat()
	late := *live
	late.Dial()
	live.AwaitHangUp()
	assert.Equal(t, "again", live.Closed)
}

func TestWrongCodesAreSlowedAndThenTheCodeIsReplaced(t *testing.T) {
	at := listen(t)
	typed, scanned := at.invite(), at.invite()
	right, link := at.code(typed), scanned.Link()
	for _, wait := range []time.Duration{1, 2, 4, 8, 16} {
		require.Equal(t, right, at.code(typed))
		require.Equal(t, "wrong", newHandset().Ask(at.URL()+"#12345x"))
		at.do(func() { at.now += wait*time.Second - 1 })
		require.Equal(t, "wait", newHandset().Ask(at.code(typed)), "even the right one")
		at.do(func() { at.now++ })
	}
	require.NotEqual(t, right, at.code(typed))
	assert.Equal(t, "wrong", newHandset().Ask(right))
	assert.Empty(t, newHandset().Ask(link), "somebody's guessing does not keep another from scanning")
}

func TestSecretsPrintAsNothingAndAreComparedInConstantTime(t *testing.T) {
	at := listen(t)
	invitation := at.invite()
	_, key, _ := strings.Cut(invitation.Link(), "#")
	h := at.seat()
	at.do(func() {
		printed := fmt.Sprintf("%+v %#[1]v %+v %#[2]v", *invitation, *at.devices[0])
		assert.NotContains(t, printed, key)
		assert.NotContains(t, printed, h.Secret)
	})
	source, err := os.ReadFile("invitation.go")
	require.NoError(t, err)
	assert.Regexp(t, `func \(s secret\) is\(.*\n\treturn subtle\.ConstantTimeCompare\(`, string(source)) // no test can time it reliably
}

func request(t *testing.T, at *table, method, path, body string, header http.Header) (*http.Response, string) {
	t.Helper()
	r, err := http.NewRequest(method, "http://"+at.Address()+path, strings.NewReader(body))
	require.NoError(t, err)
	if header != nil {
		r.Header, r.Host = header, header.Get("Host")
	}
	response, err := new(http.Transport).RoundTrip(r)
	require.NoError(t, err)
	defer func() { require.NoError(t, response.Body.Close()) }()
	if response.StatusCode == http.StatusSwitchingProtocols {
		return response, ""
	}
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response, string(text)
}

func TestAnotherHostNameIsRefused(t *testing.T) {
	at := listen(t)
	_, port, _ := net.SplitHostPort(at.Address())
	for host, status := range map[string]int{at.Address(): 200, "dino.example:" + port: 403, "localhost:" + port: 403, "127.0.0.1:1": 403} {
		response, _ := request(t, at, "GET", "/", "", http.Header{"Host": {host}})
		assert.Equal(t, status, response.StatusCode, host)
	}
}

func TestAnotherSiteCanNeitherJoinNorPlay(t *testing.T) {
	at := listen(t)
	invitation, seated := at.invite(), at.seat()
	_, key, _ := strings.Cut(invitation.Link(), "#")
	upgrade := func(origin string) int {
		response, _ := request(t, at, "GET", "/seat", "", http.Header{
			"Origin": {origin}, "Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"},
			"Sec-Websocket-Key": {"ZGlub3RhYmxlLXRlc3RzIQ=="}, "Sec-Websocket-Protocol": {"dinotable, " + seated.Secret},
		})
		return response.StatusCode
	}
	for _, origin := range []string{"", "null", "http://dino.example", "http://127.0.0.1:1", "https://" + at.Address()} {
		response, _ := request(t, at, "POST", "/join", key, http.Header{"Origin": {origin}})
		assert.Equal(t, http.StatusForbidden, response.StatusCode, origin)
		assert.Equal(t, http.StatusForbidden, upgrade(origin), origin)
	}
	assert.Equal(t, http.StatusSwitchingProtocols, upgrade("http://"+at.Address()))
	assert.Empty(t, newHandset().Ask(invitation.Link()))
}

func TestThePageHasAStrictPolicyAndNamesNoOtherPlace(t *testing.T) {
	at := listen(t)
	paths := []string{"/"}
	files, err := os.ReadDir("page")
	require.NoError(t, err)
	for _, file := range files {
		paths = append(paths, "/page/"+file.Name())
	}
	for _, path := range paths {
		response, text := request(t, at, "GET", path, "", nil)
		require.Equal(t, http.StatusOK, response.StatusCode, path)
		assert.Equal(t, "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://"+at.Address()+
			"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'", response.Header.Get("Content-Security-Policy"))
		assert.Empty(t, regexp.MustCompile(`https?:|["'(]//|(inner|outer|Adjacent)HTML|wakeLock|randomUUID`).FindString(text), path)
	}
}

func TestNothingButThePageCanBeFetched(t *testing.T) {
	at := listen(t)
	at.seat()
	for _, path := range []string{"/1", "/1.png", "/pictures/1", "/page/", "/page/1.png", "/page/%2e%2e%2fserver.go", "/page.html"} {
		response, _ := request(t, at, "GET", path, "", nil)
		assert.GreaterOrEqual(t, response.StatusCode, http.StatusBadRequest, path)
	}
}

func TestClosingTellsThePhonesAndFreesThePort(t *testing.T) {
	at := listen(t)
	h := at.seat()
	at.do(at.Close)
	_, err := net.Dial("tcp", at.Address())
	require.Error(t, err)
	h.AwaitHangUp()
	assert.Equal(t, "left", h.Closed)
}

func TestTheManualWarnsThatNothingIsEncrypted(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/phones.md")
	require.NoError(t, err)
	assert.Contains(t, string(manual), "not encrypted")
	assert.Contains(t, string(manual), "network that you trust")
}
