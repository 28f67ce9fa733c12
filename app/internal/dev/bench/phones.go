package main

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/chromedp/chromedp"

	"dinotable/app/internal/dev/browser"
	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/widgets"
)

var homeWiFi = browser.Speed{BitsASecond: 5e6, RoundTrip: 50 * time.Millisecond}

// measurePhones compares a phone's page with the window, and counts its bytes.
func measurePhones(dir string, r report) {
	if r.only.MatchString("phone taps") {
		var window, near, far []float64
		for range max(1, r.rounds/2) {
			onDisplay(dir, image.Pt(1366, 768), func(b bench) { window = append(window, b.windowTaps()...) })
			onDisplay(dir, image.Pt(1170, 2532), func(b bench) {
				near, far = append(near, b.pageTaps(browser.Speed{})...), append(far, b.pageTaps(homeWiFi)...)
			})
		}
		r.line("phone: tap to answer, loopback (ms)", "at most 2x", median(near), median(window))
		r.line("phone: tap to answer, 5 Mbit/s 50 ms (ms)", "", median(far), median(window))
	}
	for _, kind := range game.Kinds() {
		if r.only.MatchString("phone bytes " + string(kind)) {
			bench{dir: dir}.phoneBytes(kind, "loopback", browser.Speed{})
			bench{dir: dir}.phoneBytes(kind, "5 Mbit/s", homeWiFi)
		}
	}
}

// tapped is two of Red's pieces in the classic scene, which are picked up in turn.
var tapped = []widgets.SpotName{"b4", "i4"}

func (b bench) windowTaps() []float64 {
	size := b.display.Size
	twin := uitest.Machine{Unpainted: true}.Start(must(os.MkdirTemp(b.dir, "twin")), fyne.NewSize(float32(size.X), float32(size.Y)), 1)
	defer twin.Close()
	twin.Open(b.scene("classic"))
	window := b.command("dinotable", b.scene("classic"))
	check(window.Start())
	defer kill(window)
	return b.taps(func(name widgets.SpotName) widgets.Rect { return twin.Spot(name).Area }, float32(size.X)/twin.Stage.Frame().Bounds.W)
}

// pageTaps shows the page in a browser with a window, so that it is pressed and watched just as ours is.
func (b bench) pageTaps(speed browser.Speed) []float64 {
	screen, served := browser.Upright, b.serve(b.scene("classic"))
	defer func() { must(served.Stop()) }()
	phone := browser.Start(browser.Screen{}, chromedp.Flag("headless", false), chromedp.Env("DISPLAY="+b.display.Name), chromedp.Flag("kiosk", true),
		chromedp.Flag("enable-automation", false), chromedp.Flag("test-type", true), chromedp.Flag("app", "data:,"), chromedp.Flag("window-position", "0,0"),
		chromedp.Flag("force-device-scale-factor", fmt.Sprint(screen.Density)), chromedp.WindowSize(int(screen.Width), int(screen.Height)))
	defer phone.Close()
	phone.Link.Throttle(speed)
	phone.Open(served.Seats["red"])
	phone.Find(tapped[0])
	phone.Await("a canvas of a phone's size", func() bool { return browser.Ask[bool](phone, `canvas.width >= 1170 && canvas.height > 2200`) })
	top := browser.Ask[float32](phone, `screenY + outerHeight - innerHeight`)
	return b.taps(func(name widgets.SpotName) widgets.Rect { return phone.Spots()[name].Moved(0, top) }, float32(screen.Density))
}

func (b bench) serve(path string) *browser.Served {
	return browser.Serve(filepath.Join(b.dir, "dinotable"), must(os.MkdirTemp(b.dir, "config")), path)
}

// taps measures the milliseconds from a press on a piece until the display shows it lifted.
func (b bench) taps(areaOf func(widgets.SpotName) widgets.Rect, scale float32) (times []float64) {
	const count = 30
	mouse := b.display.Command(b.dir, "xdotool", "-")
	orders := must(mouse.StdinPipe())
	check(mouse.Start())
	defer kill(mouse)
	time.Sleep(4 * time.Second)
	for i := range count {
		area := areaOf(tapped[i%len(tapped)])
		middle := image.Pt(int(area.Centre().X*scale), int(area.Centre().Y*scale))
		row := image.Rect(int(area.X*scale), middle.Y, middle.X, middle.Y+1)
		must(fmt.Fprintln(orders, "mousemove", middle.X, middle.Y))
		time.Sleep(uitest.Pause + time.Duration(i)*time.Millisecond) // out of step with either's frames
		before, began := must(b.display.Look(row)).Pix, time.Now()
		must(io.WriteString(orders, "mousedown 1\n"))
		b.await("a tap was not answered", func() bool { return !bytes.Equal(before, must(b.display.Look(row)).Pix) })
		times = append(times, time.Since(began).Seconds()*1000)
		must(io.WriteString(orders, "mouseup 1\n"))
	}
	return times
}

// phoneBytes counts what passes to and from one of two phones: until its first frame, and then for each action of either seat.
func (b bench) phoneBytes(kind game.Kind, link string, speed browser.Speed) {
	const actions = 40
	path := filepath.Join(b.dir, "phones.toml")
	check(os.WriteFile(path, fmt.Appendf(nil, "game = %q\nseed = \"2\"\n", kind), 0o600))
	served := b.serve(path)
	defer func() { must(served.Stop()) }()
	counted, other := browser.Start(browser.Upright), browser.Start(browser.Screen{Width: 260, Height: 500, Density: 1})
	defer counted.Close()
	defer other.Close()
	saved := uitest.Latest(served.Files)
	seats := saved.File.Setup.SeatNames()
	other.Open(served.Seats[seats[1]])
	other.AwaitState("playing")
	counted.Link.Throttle(speed)
	began := time.Now()
	counted.Open(served.Seats[seats[0]])
	counted.AwaitState("playing")
	took, joining := time.Since(began), counted.Link.Bytes.Swap(0)

	var moves []float64
	for len(moves) < actions && !saved.Match.Status().Over() {
		saved = []*browser.Phone{counted, other}[saved.Match.Status().Turn].Play(served.Files, false)
		time.Sleep(uitest.Pause)
		counted.Await("rest", func() bool { return !counted.Has("skip") })
		moves = append(moves, float64(counted.Link.Bytes.Swap(0))/1000)
	}
	slices.Sort(moves)
	fmt.Printf("phone: %-8s on %s joins with %.2f MB in %.1f s (under 3 MB); of %d actions the median takes %.0f kB (under 50), three in four %.0f, the most %.0f\n",
		kind, link, float64(joining)/1e6, took.Seconds(), len(moves), median(moves), moves[len(moves)*3/4], slices.Max(moves))
}
