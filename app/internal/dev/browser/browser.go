// Package browser owns a stand-in for a phone: a real Chromium at a phone's size, worked by touch, on loopback.
package browser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"dinotable/widgets"
)

// patience only bounds a wait that has gone wrong.
const patience = time.Minute

// Screen is a device's, in the browser's pixels.
type Screen struct {
	Width, Height int64
	Density       float64
}

// The screens of a usual phone.
var (
	Upright  = Screen{390, 844, 3}
	Sideways = Screen{844, 390, 3}
)

// Program finds Chromium.
func Program() (string, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("chromium is not installed")
}

// Phone is one browser. A step that cannot be taken panics.
type Phone struct {
	Link *Link

	ctx  context.Context
	stop func()

	mu     sync.Mutex
	faults []string
}

// Start starts a browser with no window, unless the options give it one. With no screen, it has its window's.
func Start(screen Screen, options ...chromedp.ExecAllocatorOption) *Phone {
	link := must(newLink())
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(must(Program())), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP 127.0.0.1 "+link.listener.Addr().String()+", MAP * ~NOTFOUND"),
	}, options)
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	p := &Phone{Link: link, ctx: ctx, stop: func() { cancel(); free(); link.close() }}
	if screen != (Screen{}) {
		p.Turn(screen)
	}
	must(chromedp.Call(ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true}))
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			if err != nil {
				return
			}
			p.mu.Lock()
			p.faults = append(p.faults, message.Text)
			p.mu.Unlock()
		}
	}()
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Close ends the browser.
func (p *Phone) Close() { p.stop() }

// Console is what the page and the browser have complained of.
func (p *Phone) Console() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.faults)
}

func run[T any](p *Phone, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return must(chromedp.Run(ctx, action))
}

// Ask evaluates an expression on the page, and waits for it if it is a promise.
func Ask[T any](p *Phone, expression string) T {
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Turn changes the screen.
func (p *Phone) Turn(screen Screen) {
	must(chromedp.Call(p.ctx, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: screen.Width, Height: screen.Height, DeviceScaleFactor: screen.Density, Mobile: true,
	}))
}

// Open goes to an address, as a camera that has scanned it does.
func (p *Phone) Open(address string) {
	p.Link.locked(func() { p.Link.target = must(url.Parse(address)).Host })
	run(p, chromedp.Navigate("about:blank"))
	run(p, chromedp.Navigate(address))
}

// Reload reloads the page.
func (p *Phone) Reload() { run(p, chromedp.Reload()) }

// Type types a code, and sends it.
func (p *Phone) Type(code string) {
	run(p, chromedp.SendKeys(chromedp.CSS("#code"), code))
	run(p, chromedp.Tap(chromedp.CSS("#form button")))
}

// Key presses a key, such as "\t" or "\r".
func (p *Phone) Key(key string) { run(p, chromedp.KeyEvent(key)) }

// Screenshot is a PNG file.
func (p *Phone) Screenshot() []byte { return run(p, chromedp.CaptureScreenshot()) }

// State is "playing", or the name of the note that covers the page.
func (p *Phone) State() string { return Ask[string](p, `document.body?.dataset.state ?? ""`) }

// Spots lists what can be pressed, in the browser's pixels.
func (p *Phone) Spots() map[widgets.SpotName]widgets.Rect {
	return Ask[map[widgets.SpotName]widgets.Rect](p, `Object.fromEntries([...document.querySelectorAll("body[data-state=playing] #spots button")].map((button) => {
		const at = button.getBoundingClientRect();
		return [button.name, {X: at.x, Y: at.y, W: at.width, H: at.height}];
	}))`)
}

// Has reports whether a spot can be pressed now.
func (p *Phone) Has(name widgets.SpotName) bool {
	_, found := p.Spots()[name]
	return found
}

// Await waits until something holds.
func (p *Phone) Await(what string, holds func() bool) {
	for began := time.Now(); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Since(began) > patience {
			panic(fmt.Sprintf("the phone waited in vain for %s; it is %q, with %v", what, p.State(), p.Spots()))
		}
	}
}

// AwaitState waits for the page to be playing, or to show a note.
func (p *Phone) AwaitState(state string) { p.Await(state, func() bool { return p.State() == state }) }

// Find waits for a spot, and says where its middle is.
func (p *Phone) Find(name widgets.SpotName) (middle widgets.Point) {
	p.Await(string(name), func() bool {
		area, found := p.Spots()[name]
		middle = area.Centre()
		return found
	})
	return middle
}

// Tap waits for a spot, and taps it with a wobble. Like a person, it taps again only if a note came between its finger and the table.
func (p *Phone) Tap(name widgets.SpotName) {
	for landed := false; !landed; landed = Ask[bool](p, `landed`) {
		at := p.Find(name)
		Ask[bool](p, `addEventListener("pointerdown", (event) => { landed = !!event.target.closest("#table") }, {once: true, capture: true}), landed = false`)
		p.Stroke(at, at.Orbit(4, 0.1))
	}
}

// Drag drags one spot onto another.
func (p *Phone) Drag(from, to widgets.SpotName) {
	start, end := p.Find(from), p.Find(to)
	p.Stroke(start, start.Toward(end, 0.5), end)
}

// Stroke puts a finger down at the first of some points, and lifts it at the last.
func (p *Phone) Stroke(points ...widgets.Point) {
	phase := input.DispatchTouchEventTypeTouchStart
	for _, at := range points {
		p.touch(phase, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
		phase = input.DispatchTouchEventTypeTouchMove
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

// Pinch spreads two fingers from a point.
func (p *Phone) Pinch(at widgets.Point) {
	phase := input.DispatchTouchEventTypeTouchStart
	for spread := 10.0; spread < 150; spread += 20 {
		x, y := float64(at.X), float64(at.Y)
		p.touch(phase, &input.TouchPoint{X: x - spread, Y: y, ID: new(0.0)}, &input.TouchPoint{X: x + spread, Y: y, ID: new(1.0)})
		phase = input.DispatchTouchEventTypeTouchMove
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

func (p *Phone) touch(phase input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: append([]*input.TouchPoint{}, fingers...)}))
}
