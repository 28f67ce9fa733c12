package remote_test

import (
	"bytes"
	"image/png"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/remote"
)

func TestABadMessageIsRefusedAndChangesNothing(t *testing.T) {
	for message, why := range map[string]string{
		``:                  "malformed",
		`[]`:                "malformed",
		`null`:              "malformed",
		"\xff\x00":          "malformed",
		`{"is":"save"}`:     "malformed",
		`{"is":"ping"} {}`:  "malformed",
		`{"is":"touch","sp`: "malformed",
		`{"is":"touch","number":9,"spot":"button","seat":1}`:   "malformed",
		`{"is":"touch","number":9,"spot":"button","x":1e99}`:   "malformed",
		`{"is":"touch","number":-1,"spot":"button"}`:           "malformed",
		`{"is":"touch","spot":"button"}`:                       "malformed",
		`{"is":"hello","width":300,"height":300,"density":1}`:  "malformed",
		`{"is":"touch","number":2,"spot":"button"}`:            "repeated",
		`{"is":"touch","number":9,"moment":7,"spot":"button"}`: "stale",
		`{"is":"touch","number":9,"spot":"settings"}`:          "not_now",
		`{"is":"size","width":4097,"height":300,"density":1}`:  "bad_size",
		`{"is":"size","width":4000,"height":4000,"density":1}`: "bad_size",
		`{"is":"size","width":199,"height":300,"density":1}`:   "bad_size",
		`{"is":"size","width":300,"height":300,"density":0}`:   "bad_size",
	} {
		at := listen(t)
		h := at.seat()
		h.Tap("button")
		shown := h.Sprites
		h.Write([]byte(message))
		h.Sync()
		assert.Equal(t, []string{why}, h.Refusals, message)
		assert.Equal(t, shown, h.Sprites, message)
		assert.Equal(t, 1, at.pressed(0), message)
		at.undisturbed(t, h)
	}
}

func TestATouchBeforeTheHelloIsRefused(t *testing.T) {
	at := listen(t)
	h := at.seat()
	h.Dial()
	h.Send(h.Gesture("touch", "button"))
	h.Send(handset.Message{"is": "hello", "width": 300, "height": 300, "density": 1})
	h.Sync()
	assert.Equal(t, []string{"malformed"}, h.Refusals)
	assert.Zero(t, at.pressed(0))
}

func TestAnOversizedMessageEndsOnlyItsOwnConnection(t *testing.T) {
	at := listen(t)
	good, bad := at.seat(), at.seat()
	bad.Write([]byte(`{"is":"touch","number":1,"spot":"button"}` + strings.Repeat(" ", 1024)))
	bad.Sync()
	assert.NotEmpty(t, bad.Closed)
	assert.Zero(t, at.pressed(1))
	at.undisturbed(t, good)

	response, _ := request(t, at, "POST", "/join", strings.Repeat("1", 1025), http.Header{"Origin": {"http://" + at.Address()}})
	assert.Equal(t, http.StatusRequestEntityTooLarge, response.StatusCode)
}

func TestAFloodEndsOnlyItsOwnConnection(t *testing.T) {
	at := listen(t, func(limits *remote.Limits) { limits.MessagesASecond = 20 })
	good, bad := at.seat(), at.seat()
	for range 200 {
		bad.Send(handset.Message{"is": "drawn"})
	}
	bad.Sync()
	assert.Equal(t, "too_fast", bad.Closed)
	at.undisturbed(t, good)
}

func TestConnectingAgainAndAgainCountsAsAFlood(t *testing.T) {
	at := listen(t, func(limits *remote.Limits) { limits.MessagesASecond = 8 })
	h := at.seat()
	for range 4 {
		h.Dial()
	}
	h.Sync()
	assert.Equal(t, "too_fast", h.Closed)
}

func TestASilentDeviceIsHungUpOnAndKeepsItsSeat(t *testing.T) {
	at := listen(t, func(limits *remote.Limits) { limits.Idle = time.Second })
	h := at.seat()
	h.AwaitHangUp()
	require.Eventually(t, func() (away bool) {
		at.do(func() { away = !at.devices[0].Present() })
		return away
	}, time.Minute, time.Millisecond)
	h.Connect()
	at.undisturbed(t, h)
}

func TestThe65thDeviceIsRefusedAndTheGameGoesOn(t *testing.T) {
	at := listen(t)
	h := at.seat()
	answers := func(conn net.Conn) bool {
		_, _ = conn.Write([]byte("GET / HTTP/1.1\r\nHost: " + at.Address() + "\r\n\r\n"))
		_, err := conn.Read(make([]byte, 1))
		return err == nil
	}
	var crowd []net.Conn
	for range remote.UsualLimits.Devices {
		conn, err := net.Dial("tcp", at.Address())
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		crowd = append(crowd, conn)
	}
	assert.False(t, answers(crowd[len(crowd)-1]))
	assert.True(t, answers(crowd[0]))
	at.undisturbed(t, h)
}

func TestASlowPageDropsFramesAndHoldsNobodyUp(t *testing.T) {
	at := listen(t)
	good, slow := at.seat(), at.seat()
	before := len(slow.Pictures)
	for range 200 {
		at.do(func() {
			at.presses[at.devices[1]]++
			at.devices[1].Redraw()
		})
	}
	at.undisturbed(t, good)
	slow.Sync()
	assert.LessOrEqual(t, len(slow.Pictures)-before, 4)
	_, green := colourOf(t, slow.Pictures[slow.Sprites[0][0]])
	assert.EqualValues(t, 200, green, "it has the latest frame")
}

func colourOf(t *testing.T, file []byte) (red, green uint32) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	red, green, _, _ = picture.At(0, 0).RGBA()
	return red >> 8, green >> 8
}

func TestADeviceGetsOnlyItsOwnPicturesNumberedAsTheyCome(t *testing.T) {
	at := listen(t)
	phones := []*handset.Handset{at.seat(), at.seat()}
	for range 2 {
		phones[0].Tap("button")
		phones[1].Tap("button")
	}
	for seat, h := range phones {
		assert.Equal(t, []int{1, 2, 3}, slices.Sorted(maps.Keys(h.Pictures)))
		for _, file := range h.Pictures {
			red, _ := colourOf(t, file)
			assert.EqualValues(t, seat, red)
		}
	}
}

func TestAPageThatComesBackIsSentOnlyThePicturesThatItLacks(t *testing.T) {
	at := listen(t)
	h := at.seat()
	h.Connect()
	assert.Len(t, h.Pictures, 1)

	h.Drop()
	at.do(func() {
		at.presses[at.devices[0]]++
		at.devices[0].Redraw()
	})
	h.Connect()
	_, green := colourOf(t, h.Pictures[h.Sprites[0][0]])
	assert.EqualValues(t, 1, green)
}

func TestAPageIsToldToForgetOldPictures(t *testing.T) {
	at := listen(t)
	h := at.seat()
	for range 30 {
		h.Tap("button")
	}
	assert.Len(t, h.Pictures, 12)
}
