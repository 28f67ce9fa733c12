//go:build linux && cgo

package app_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/store"
	"dinotable/app/internal/uitest"
	"dinotable/app/internal/xvfb"
	"dinotable/game"
	"dinotable/widgets"
)

// patience only bounds a wait that has gone wrong.
const patience = time.Minute

// player works the real program with xdotool. It finds the spots on a twin
// that runs in this process, and learns what happened from the saves.
type player struct {
	*testing.T
	binary  string
	display *xvfb.Display
	size    image.Point
	config  string
	files   *store.Store
	program *exec.Cmd
	twin    *uitest.Driver
	presses int
}

func newPlayer(t *testing.T, size image.Point) *player {
	t.Helper()
	if !xvfb.Available() {
		t.Skip("Xvfb and xdotool are not installed")
	}
	p := &player{T: t, size: size, config: t.TempDir(), binary: filepath.Join(t.TempDir(), "dinotable")}
	out, err := exec.Command("go", "build", "-o", p.binary, "..").CombinedOutput()
	require.NoError(t, err, string(out))
	p.display, err = xvfb.Start(size)
	require.NoError(t, err)
	t.Cleanup(p.display.Stop)
	t.Cleanup(p.kill)

	p.files = store.At(filepath.Join(p.config, "dinotable"))
	settings := store.DefaultSettings()
	settings.Speed, settings.Narrator, settings.Effects = store.Fast, false, false
	require.NoError(t, p.files.KeepSettings(settings))
	p.twin = p.newTwin()
	return p
}

func (p *player) newTwin() *uitest.Driver {
	twin := uitest.Start(p.TempDir(), fyne.NewSize(float32(p.size.X)/2, float32(p.size.Y)/2), 1)
	p.Cleanup(twin.App.Close)
	return twin
}

func (p *player) launch() {
	p.program = p.display.Command(p.config, p.binary)
	require.NoError(p, p.program.Start())
	require.NoError(p, p.display.Fill("Dino Table", p.size))
	time.Sleep(2 * time.Second)
}

func (p *player) kill() {
	if p.program != nil {
		_ = p.program.Process.Kill()
		_ = p.program.Wait()
	}
}

// pressAt presses as a small child does: with either button, and a wobble of 3 to 15 pixels.
func (p *player) pressAt(at widgets.Point) {
	p.presses++
	scale := float32(p.size.X) / p.twin.Stage.Frame().Bounds.W
	down := widgets.Point{X: at.X * scale, Y: at.Y * scale}
	up, button := down.Orbit(float32(3+p.presses%13), float32(p.presses)*0.37), 1+2*(p.presses%3/2)
	require.NoError(p, p.display.Do("mousemove", int(down.X), int(down.Y), "mousedown", button,
		"sleep", 0.05, "mousemove", int(up.X), int(up.Y), "sleep", 0.05, "mouseup", button))
}

func (p *player) press(names ...widgets.SpotName) {
	for _, name := range names {
		p.twin.Wait(0)
		time.Sleep(uitest.Pause)
		p.pressAt(p.twin.Spot(name).Area.Centre())
		p.twin.Click(name)
	}
}

func (p *player) awaitSave(wanted func(store.Game) bool) (saved store.Game) {
	require.Eventually(p, func() bool {
		if len(p.files.Entries()) == 0 {
			return false
		}
		saved = uitest.Latest(p.files)
		return wanted(saved)
	}, patience, 50*time.Millisecond)
	return saved
}

// play makes some of the person's actions, and checks that each lands exactly once.
func (p *player) play(actions int) store.Game {
	for {
		saved := p.awaitSave(func(g store.Game) bool { return uitest.PersonsTurn(g) || g.Match.Status().Over() })
		if actions--; actions < 0 || saved.Match.Status().Over() {
			return saved
		}
		time.Sleep(uitest.Pause)
		p.pressAt(widgets.Point{X: 512, Y: 20}) // skips whatever is still moving
		time.Sleep(2 * uitest.Pause)            // so that even a busy machine sees a pause after the skip
		p.twin.OpenText(string(saved.File.Marshal()))
		played, action := saved.Match.Played(), uitest.Advice(saved)
		p.press(uitest.SpotsFor(saved.File.Setup.Kind(), action)...)
		saved = p.awaitSave(func(g store.Game) bool { return g.Match.Played() > played })
		require.Equal(p, action, saved.File.Actions[played])
	}
}

// killAndResume ends the program with no warning, and continues from the home screen.
func (p *player) killAndResume(before store.Game) {
	p.kill()
	p.launch()
	p.twin = p.newTwin()
	p.twin.Click("quest", "play", "home") // a home screen with one game waiting
	p.press("continue 1")
	after := p.play(1)
	require.Len(p, p.files.Entries(), 1)
	require.Equal(p, before.File.Actions, after.File.Actions[:len(before.File.Actions)])
}

func TestTheRealWindowRollsInThreeClicksAndSurvivesAKill(t *testing.T) {
	p := newPlayer(t, image.Pt(1024, 768))
	p.launch()
	p.press("quest", "play", "die")
	p.awaitSave(func(g store.Game) bool { return g.Match.Played() == 1 })
	p.killAndResume(p.play(3))
}

func TestEachGameIsClickedThroughTheRealWindow(t *testing.T) {
	if os.Getenv("DINOTABLE_PLAYTHROUGH") == "" {
		t.Skip("it takes minutes: run make playthrough")
	}
	for kind, size := range map[game.Kind]image.Point{
		game.Quest: {1024, 768}, game.Triumph: {1920, 1080}, game.Magajaja: {1920, 1080}, game.Classic: {1024, 768},
	} {
		t.Run(fmt.Sprintf("%s at %dx%d", kind, size.X, size.Y), func(t *testing.T) {
			p := newPlayer(t, size)
			p.launch()
			p.press(widgets.SpotName(kind), "play")
			if p.twin.Has("ready") {
				p.press("shuffle", "ready")
			}
			p.killAndResume(p.play(6))
			saved := p.play(math.MaxInt)
			t.Logf("%d actions, %d presses: %+v", saved.Match.Played(), p.presses, saved.Match.Status())
		})
	}
}
