package remote_test

import (
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// table is a server whose devices each show one button. Its lock stands for the stage's goroutine.
type table struct {
	*remote.Server
	sync.Mutex
	now     time.Duration
	devices []*remote.Device
	presses map[*remote.Device]int
}

func (t *table) Now() time.Duration                        { return t.now }
func (*table) After(time.Duration, func()) (cancel func()) { return func() {} }
func (*table) EachFrame(func()) (stop func())              { return func() {} }
func (*table) Background(work, then func())                { work(); then() }

func (t *table) do(step func()) {
	t.Lock()
	defer t.Unlock()
	step()
}

func listen(t *testing.T, change ...func(*remote.Limits)) *table {
	t.Helper()
	at := &table{presses: map[*remote.Device]int{}}
	config := remote.Config{
		Network: remote.Network{Post: at.do, Limits: remote.UsualLimits}, Clock: at,
		Language: func() words.Language { return words.English }, Changed: func() {},
	}
	for _, change := range change {
		change(&config.Limits)
	}
	require.NoError(t, config.Place.UnmarshalText([]byte(":0")))
	var err error
	at.Server, err = remote.Listen(netip.MustParseAddr("127.0.0.1"), config)
	require.NoError(t, err)
	t.Cleanup(func() { at.do(at.Close) })
	return at
}

// invite makes a seat whose button changes colour with each press.
func (t *table) invite() (invitation *remote.Invitation) {
	t.do(func() {
		invitation = t.Invite(func(device *remote.Device) {
			seat := uint8(len(t.devices))
			t.devices = append(t.devices, device)
			device.Screen = func(f *widgets.Frame) {
				f.Put(widgets.Flat{Colour: theme.Colour{R: seat, G: uint8(t.presses[device]), A: 255}}, f.Bounds)
				f.Add(widgets.Spot{Name: "button", Area: f.Bounds, Repeats: true, Press: func() { t.presses[device]++ }})
			}
		})
	})
	return invitation
}

func (t *table) code(of *remote.Invitation) (link string) {
	t.do(func() { link = t.URL() + "#" + of.Code() })
	return link
}

func (t *table) pressed(device int) (times int) {
	t.do(func() { times = t.presses[t.devices[device]] })
	return times
}

func newHandset() *handset.Handset {
	return &handset.Handset{Attend: func(request func()) { request() }}
}

func (t *table) seat() *handset.Handset { return newHandset().Join(t.invite().Link()) }

// undisturbed checks that the first device can still play.
func (t *table) undisturbed(test *testing.T, first *handset.Handset) {
	test.Helper()
	before := t.pressed(0)
	first.Tap("button")
	require.Equal(test, before+1, t.pressed(0))
}
