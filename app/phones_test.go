//go:build linux && cgo

package app_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/browser"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

func newPhone(t *testing.T, screen browser.Screen) *browser.Phone {
	t.Helper()
	if _, err := browser.Program(); err != nil {
		t.Skip(err)
	}
	phone := browser.Start(screen)
	t.Cleanup(phone.Close)
	return phone
}

func serve(t *testing.T, binary, text string) *browser.Served {
	t.Helper()
	config, _ := quickAndQuiet(t)
	path := filepath.Join(config, "game.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	served := browser.Serve(binary, config, path)
	t.Cleanup(func() { _, _ = served.Stop() })
	return served
}

func awaitActions(t *testing.T, files *store.Store, actions ...game.Action) {
	t.Helper()
	require.Eventually(t, func() bool { return slices.Equal(actions, uitest.Latest(files).File.Actions) }, patience, 20*time.Millisecond)
}

func TestTwoBrowsersPlayAShortGameByTouchThroughAReloadALockAndASleep(t *testing.T) {
	const name = `<img src=x id=ran>`
	red, blue := newPhone(t, browser.Upright), newPhone(t, browser.Sideways)
	served := serve(t, build(t), uitest.Staged(game.Classic, `seats = [{ avatar = "fox", name = "`+name+`" }, { avatar = "panda" }]`, "", "a1=rFl e4=rMa e7=bFl j9=bSc"))
	red.Open(served.Seats["red"])
	red.Find("e4")
	red.Await("a pixel for each of the screen's", func() bool { return browser.Ask[bool](red, `canvas.width === 1170 && canvas.height === 2532`) })
	assert.Contains(t, browser.Ask[string](red, `said.textContent`), name)
	assert.False(t, browser.Ask[bool](red, `"ran" in window || location.hash !== ""`))
	assert.Greater(t, browser.Ask[int](red, `new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 1200, 1170, 200).data.buffer)).size`), 100, "colours")

	blue.Open(served.Seats["red"])
	blue.AwaitState("used")
	blue.Type("000 00x0")
	blue.Await("a no", func() bool { return strings.Contains(browser.Ask[string](blue, `notes.innerText`), "not the number") })
	blue.Open(served.Seats["blue"])
	red.Pinch(widgets.Point{X: 195, Y: 700})
	red.Stroke(widgets.Point{X: 195, Y: 800}, widgets.Point{X: 195, Y: 750}, widgets.Point{X: 195, Y: 700})
	assert.Equal(t, []float64{1, 0}, browser.Ask[[]float64](red, `[visualViewport.scale, scrollY]`))
	time.Sleep(uitest.Pause)
	red.Drag("e4", "e5")
	awaitActions(t, served.Files, "e4-e5")

	blue.Reload()
	blue.Tap("j9")
	blue.Link.Deafen()
	blue.Tap("j8") // it is sent again once the silence has been noticed
	awaitActions(t, served.Files, "e4-e5", "j9-j8")

	served.Signal(syscall.SIGSTOP) // the laptop's lid is closed
	func() {
		defer served.Signal(syscall.SIGCONT)
		blue.AwaitState("lost")
	}()
	blue.AwaitState("playing")

	red.Open(served.URL) // as from the history
	red.Turn(browser.Sideways)
	red.Await("a sideways frame", func() bool { return browser.Ask[int](red, `canvas.width`) == 2532 })
	red.Tap("e5")
	red.Tap("e6")
	for _, square := range []widgets.SpotName{"j8", "j7"} { // as a second laptop's keyboard does
		blue.Find(square)
		browser.Ask[bool](blue, fmt.Sprintf(`!document.getElementsByName(%q)[0].focus()`, square))
		blue.Key("\r")
	}
	awaitActions(t, served.Files, "e4-e5", "j9-j8", "e5-e6", "j8-j7")
	time.Sleep(uitest.Pause)
	red.Tap("e6")
	red.Tap("e7")
	red.Tap("rematch")
	blue.Tap("rematch")
	red.Find("ready")
	for _, complaint := range red.Console() {
		assert.Contains(t, complaint, "WebSocket connection", "only of the sleep")
	}

	secret := browser.Ask[string](red, `sessionStorage.seat`)
	log, err := served.Stop()
	require.NoError(t, err)
	assert.NotContains(t, log, secret)
	assert.Contains(t, log, served.Files.Entries()[0].Path)
	red.Await("a goodbye", func() bool { return red.State() == "left" || red.State() == "lost" })
}

func TestAHundredDroppedConnectionsLoseAndRepeatNoMove(t *testing.T) {
	small := browser.Screen{Width: 390, Height: 700, Density: 1}
	phones := []*browser.Phone{newPhone(t, small), newPhone(t, small)}
	served := serve(t, build(t), "game = \"classic\"\nseed = \"7\"")
	for seat, name := range []string{"red", "blue"} {
		phones[seat].Link.Throttle(browser.Speed{RoundTrip: 40 * time.Millisecond}) // so that a cut catches messages on their way
		phones[seat].Open(served.Seats[name])
		phones[seat].AwaitState("playing")
	}
	var drops atomic.Int32
	go func() {
		for chance := rand.New(rand.NewPCG(1, 5)); drops.Load() < 100 && t.Context().Err() == nil; {
			if time.Sleep(time.Duration(chance.IntN(500)) * time.Millisecond); phones[chance.IntN(len(phones))].Link.Cut() {
				drops.Add(1)
			}
		}
	}()
	made, saved := 0, uitest.Latest(served.Files)
	for ; drops.Load() < 100; made++ {
		saved = phones[saved.Match.Status().Turn].Play(served.Files, false)
	}
	phones[saved.Match.Status().Turn].Find("hint")
	assert.Len(t, uitest.Latest(served.Files).File.Actions, made)
	t.Log(made, "moves")
}

// sockets lists the program's TCP and UDP sockets, as the kernel's lines.
func (p *player) sockets() (open []string) {
	proc := fmt.Sprint("/proc/", p.program.Process.Pid)
	files, err := filepath.Glob(proc + "/fd/*")
	require.NoError(p, err)
	var held []string
	for _, file := range files {
		target, _ := os.Readlink(file) // it may have been closed since
		held = append(held, target)
	}
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		text, _ := os.ReadFile(proc + "/net/" + table) // a kernel may lack IPv6
		for line := range strings.Lines(string(text)) {
			if fields := strings.Fields(line); slices.Contains(held, "socket:["+fields[9]+"]") {
				open = append(open, table+" "+fields[1])
			}
		}
	}
	return open
}

// scan reads the QR code on the right of the window, as a camera would.
func (p *player) scan() (link string) {
	half := p.place
	half.Min.X += half.Dx() / 2
	require.Eventually(p, func() bool {
		seen, err := p.display.Look(half)
		require.NoError(p, err)
		seen.Rect = image.Rectangle{Max: half.Size()}
		bitmap, _ := gozxing.NewBinaryBitmapFromImage(seen)
		result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
		if err == nil {
			link = result.GetText()
		}
		return err == nil
	}, patience, 200*time.Millisecond)
	return link
}

// seatPhone begins a game for two, with the second seat on a phone.
func (p *player) seatPhone(phone *browser.Phone, choices ...widgets.SpotName) {
	p.press(append(choices, "seat 1 person", "seat 2 person", "phones")...)
	phone.Open(p.scan())
	phone.AwaitState("playing")
	p.twin.Join(1)
	if p.press("play"); p.twin.Curtained() { // for a setup
		phone.Tap("shuffle")
		p.press("it is me", "show me", "ready")
		phone.Tap("ready")
	}
}

// playAgainst plays the first seat in the window, and the second on a phone.
func (p *player) playAgainst(phone *browser.Phone, actions int) (saved store.Loaded) {
	opened := false
	for saved = p.awaitSave(personsTurn); actions > 0 && !saved.Match.Status().Over(); actions-- {
		if saved.Match.Status().Turn == 1 {
			saved = phone.Play(p.files, true)
			continue
		}
		p.skip()
		saved.File.Phones, saved.File.Privacy = false, record.Curtain
		if p.twin.OpenText(string(saved.File.Marshal())); p.twin.Curtained() && !opened {
			p.press("it is me", "show me")
			p.skip()
			opened = true
		} else if p.twin.Curtained() {
			p.twin.Click("it is me", "show me")
		}
		p.twin.Settle()
		played, action := saved.Match.Played(), uitest.Advice(saved)
		p.press(uitest.SpotsFor(uitest.Edition(saved.File.Setup.Kind()), action)...)
		saved = p.awaitSave(func(g store.Loaded) bool { return g.Match.Played() > played })
		require.Equal(p, action, saved.File.Actions[played])
	}
	return saved
}

func TestTheWindowOpensNoSocketUntilPhonesAreAskedForAndThenPlaysOne(t *testing.T) {
	phone, p := newPhone(t, browser.Upright), newPlayer(t, laptop)
	p.withoutTips()
	p.launch()
	p.press("quest", "play", "die")
	p.awaitSave(func(g store.Loaded) bool { return g.Match.Played() == 1 })
	p.press("settings", "back", "home")
	assert.Empty(t, p.sockets())

	p.seatPhone(phone, "triumph")
	for _, socket := range p.sockets() {
		assert.Contains(t, socket, "tcp 0100007F:", "on loopback, as it was told")
	}
	assert.NotEmpty(t, p.sockets())
	p.awaitSave(func(g store.Loaded) bool { return g.File.Phones })
	assert.Len(t, p.playAgainst(phone, 3).File.Actions, 3)

	p.press("home")
	phone.AwaitState("left")
	assert.Eventually(t, func() bool { return len(p.sockets()) == 0 }, patience, 50*time.Millisecond)
}

func TestEachGameIsPlayedWholeOnAPhone(t *testing.T) {
	if os.Getenv("DINOTABLE_PLAYTHROUGH") == "" {
		t.Skip("it takes minutes: run make playthrough")
	}
	for kind, rules := range map[game.Kind]struct {
		typed  string
		preset []widgets.SpotName
	}{
		game.Quest: {}, game.Triumph: {}, game.Magajaja: {typed: `hands = "hidden"`},
		game.Classic: {`army = "barrage"`, []widgets.SpotName{"preset Barrage"}},
	} {
		for against, seats := range map[string]string{"browser": `[{ avatar = "fox" }, {}]`, "computer": `[{ avatar = "fox" }, { level = "easy" }]`} {
			t.Run(fmt.Sprint(kind, " against a ", against), func(t *testing.T) {
				served := serve(t, build(t), fmt.Sprintf("game = %q\nseed = \"2\"\nseats = %s\n[rules]\n%s", kind, seats, rules.typed))
				var phones []*browser.Phone
				saved := uitest.Latest(served.Files)
				for seat, name := range saved.File.Setup.SeatNames()[:len(served.Seats)] {
					phones = append(phones, newPhone(t, []browser.Screen{browser.Upright, browser.Sideways}[seat]))
					phones[seat].Open(served.Seats[name])
				}
				for ; !saved.Match.Status().Over(); saved = uitest.Latest(served.Files) {
					if time.Sleep(50 * time.Millisecond); personsTurn(saved) {
						phones[saved.Match.Status().Turn].Play(served.Files, false)
					}
				}
				for _, phone := range phones {
					phone.Find("rematch")
					assert.Empty(t, phone.Console())
				}
				t.Logf("%d actions: %+v", saved.Match.Played(), saved.Match.Status())
			})
		}
		t.Run(string(kind)+" against the window", func(t *testing.T) {
			phone, p := newPhone(t, browser.Upright), newPlayer(t, laptop)
			p.withoutTips()
			p.launch()
			p.seatPhone(phone, append([]widgets.SpotName{widgets.SpotName(kind)}, rules.preset...)...)
			saved := p.playAgainst(phone, math.MaxInt)
			phone.Find("rematch")
			t.Logf("%d actions: %+v", saved.Match.Played(), saved.Match.Status())
		})
	}
}

func TestEachOffshootIsPlayedWholeWithABrowserInEverySeat(t *testing.T) {
	if os.Getenv("DINOTABLE_PLAYTHROUGH") == "" {
		t.Skip("it takes minutes: run make playthrough")
	}
	for name, text := range map[string]string{
		"electronic": `game = "electronic"`, "legends": `game = "legends"`, "four alone": `game = "four"`, "four in teams": "game = 'four'\nrules = { teams = true }",
	} {
		t.Run(name, func(t *testing.T) {
			served := serve(t, build(t), "seed = '2'\n"+text)
			var phones []*browser.Phone
			saved := uitest.Latest(served.Files)
			for seat, name := range saved.File.Setup.SeatNames() {
				phones = append(phones, newPhone(t, []browser.Screen{browser.Upright, browser.Sideways}[seat%2]))
				phones[seat].Open(served.Seats[name])
			}
			for !saved.Match.Status().Over() {
				saved = phones[saved.Match.Status().Turn].Play(served.Files, false)
			}
			for _, phone := range phones {
				phone.Find("rematch")
				assert.Empty(t, phone.Console())
			}
			t.Logf("%d actions: %+v", saved.Match.Played(), saved.Match.Status())
		})
	}
}
