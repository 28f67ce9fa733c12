//go:build linux && cgo

package app_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/dev/xvfb"
	"dinotable/app/internal/family"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/game/record"
	"dinotable/widgets"
)

// patience only bounds a wait that has gone wrong.
const patience = time.Minute

// player works the real program with xdotool. It finds the spots on a twin
// that runs in this process, and learns what happened from the saves.
type player struct {
	*testing.T
	binary   string
	display  *xvfb.Display
	window   int             // as xdotool numbers it
	place    image.Rectangle // of the window, on the screen
	touchpad bool            // only taps: one button, and no wobble
	scale    string
	config   string
	files    *store.Store
	program  *exec.Cmd
	twin     *uitest.Driver
	presses  int
}

// laptop is the smallest screen that families own.
var laptop = image.Pt(1366, 768)

func newPlayer(t *testing.T, screen image.Point) *player {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "openbox", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
	p := &player{T: t, scale: "1", binary: build(t)}
	p.config, p.files = quickAndQuiet(t)
	var err error
	p.display, err = xvfb.Start(screen, t.TempDir())
	require.NoError(t, err)
	t.Cleanup(p.display.Stop)
	p.startWindowManager()
	t.Cleanup(p.kill)

	return p
}

func build(t *testing.T) (binary string) {
	t.Helper()
	binary = filepath.Join(t.TempDir(), "dinotable")
	out, err := exec.Command("go", "build", "-o", binary, "..").CombinedOutput()
	require.NoError(t, err, string(out))
	return binary
}

// quickAndQuiet makes a configuration directory whose games are fast, and make no sound.
func quickAndQuiet(t *testing.T) (config string, files *store.Store) {
	t.Helper()
	config, chosen := t.TempDir(), settings.Default()
	files = store.At(filepath.Join(config, "dinotable"))
	chosen.Speed, chosen.Narrator, chosen.Effects = settings.Fast, false, false
	require.NoError(t, files.KeepSettings(chosen))
	return config, files
}

// withoutTips has the family's first two want none. A tip may lie over a piece, and the twin does not know which have been shown.
func (p *player) withoutTips() {
	for _, face := range record.Avatars()[:2] {
		expert := family.New(family.Guise{Face: face}, 1)
		expert.NoTips = true
		require.NoError(p, p.files.AddPlayer(expert))
	}
}

// startWindowManager returns when it is ready.
func (p *player) startWindowManager() {
	manager := p.display.Command(p.config, "openbox", "--sm-disable", "--startup", "echo ready")
	out, err := manager.StdoutPipe()
	require.NoError(p, err)
	require.NoError(p, manager.Start())
	p.Cleanup(func() {
		_ = manager.Process.Kill()
		_ = manager.Wait()
	})
	_, err = bufio.NewReader(out).ReadString('\n')
	require.NoError(p, err)
}

// run runs a tool on the display, and returns what it prints.
func (p *player) run(tool string, args ...any) string {
	ctx, cancel := context.WithTimeout(p.Context(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, tool)
	for _, arg := range args {
		command.Args = append(command.Args, fmt.Sprint(arg))
	}
	command.Env = append(os.Environ(), "DISPLAY="+p.display.Name)
	out, err := command.CombinedOutput()
	require.NoError(p, err, "%s: %s", command, out)
	return string(out)
}

func (p *player) newTwin() *uitest.Driver {
	twin := uitest.Machine{Unpainted: true}.Start(p.TempDir(), fyne.NewSize(float32(p.place.Dx()), float32(p.place.Dy())), 1)
	p.Cleanup(twin.App.End)
	return twin
}

func (p *player) launch() {
	p.program = p.display.Command(p.config, p.binary, "--listen", "127.0.0.1:0")
	p.program.Env = append(p.program.Env, "FYNE_SCALE="+p.scale)
	require.NoError(p, p.program.Start())
	_, err := fmt.Sscan(p.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Dino Table$"), &p.window)
	require.NoError(p, err)
	p.run("xdotool", "key", "shift") // the first key of all resets the layout, and the window manager may then miss the next
	p.measure()
	p.twin = p.newTwin()
}

// measure finds the window, once it has had time to come to rest.
func (p *player) measure() {
	time.Sleep(3 * time.Second)
	// Under a window manager xdotool gets a window's corner wrong, but can point at it.
	out := p.run("xdotool", "mousemove", "--window", p.window, 0, 0, "getmouselocation", "getwindowgeometry", p.window)
	_, geometry, _ := strings.Cut(out, "Geometry:")
	var corner, size image.Point
	_, cornerErr := fmt.Sscanf(out, "x:%d y:%d", &corner.X, &corner.Y)
	_, sizeErr := fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	require.NoError(p, errors.Join(cornerErr, sizeErr))
	p.place = image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (p *player) do(args ...any) {
	time.Sleep(uitest.Pause)
	p.run("xdotool", args...)
}

// quit closes the window as the window manager's button does.
func (p *player) quit() {
	p.do("key", "alt+F4")
	ended := make(chan error, 1)
	go func() { ended <- p.program.Wait() }()
	select {
	case err := <-ended:
		require.NoError(p, err)
	case <-time.After(patience):
		p.Fatal("the program did not end")
	}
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
	scale := float32(p.place.Dx()) / p.twin.Stage.Frame().Bounds.W
	down := widgets.Point{X: float32(p.place.Min.X) + at.X*scale, Y: float32(p.place.Min.Y) + at.Y*scale}
	up, button := down.Orbit(float32(3+p.presses%13), float32(p.presses)*0.37), 1+2*(p.presses%3/2)
	if p.touchpad {
		up, button = down, 1
	}
	p.run("xdotool", "mousemove", int(down.X), int(down.Y), "mousedown", button,
		"sleep", 0.05, "mousemove", int(up.X), int(up.Y), "sleep", 0.05, "mouseup", button)
}

func (p *player) press(names ...widgets.SpotName) {
	for _, name := range names {
		p.twin.Wait(0)
		time.Sleep(uitest.Pause)
		p.pressAt(p.twin.Spot(name).Area.Centre())
		p.twin.Click(name)
	}
}

func (p *player) awaitSave(wanted func(store.Loaded) bool) (saved store.Loaded) {
	require.Eventually(p, func() bool {
		if len(p.files.Entries()) == 0 {
			return false
		}
		saved = uitest.Latest(p.files)
		return wanted(saved)
	}, patience, 50*time.Millisecond)
	return saved
}

// skip ends whatever is still moving, with a press on the edge of the bar.
func (p *player) skip() {
	time.Sleep(uitest.Pause)
	p.pressAt(widgets.Point{X: 250, Y: 24})
	time.Sleep(2 * uitest.Pause) // so that even a busy machine sees a pause after it
}

// play makes some of the person's actions, and checks that each lands exactly once.
func (p *player) play(actions int) store.Loaded {
	for {
		saved := p.awaitSave(func(g store.Loaded) bool { return personsTurn(g) || g.Match.Status().Over() })
		if actions--; actions < 0 || saved.Match.Status().Over() {
			return saved
		}
		p.skip()
		p.twin.OpenText(string(saved.File.Marshal()))
		if p.twin.Curtained() {
			p.press("it is me", "show me")
			p.twin.Settle()
			p.skip()
		} else if p.twin.Has("peek") {
			p.press("peek", "show me")
		}
		played, action := saved.Match.Played(), uitest.Advice(saved)
		p.press(uitest.SpotsFor(uitest.Edition(saved.File.Setup.Kind()), action)...)
		saved = p.awaitSave(func(g store.Loaded) bool { return g.Match.Played() > played })
		require.Equal(p, action, saved.File.Actions[played])
	}
}

// killAndResume ends the program with no warning, and continues from the home screen.
func (p *player) killAndResume(before store.Loaded) {
	p.kill()
	p.launch()
	p.twin.Click("quest", "play", "home") // a home screen with one game waiting
	p.press("continue 1")
	after := p.play(1)
	require.Len(p, p.files.Entries(), 1)
	require.Equal(p, before.File.Actions, after.File.Actions[:len(before.File.Actions)])
}

// personsTurn reports whether a saved game waits for a person.
func personsTurn(saved store.Loaded) bool {
	status := saved.Match.Status()
	return !status.Over() && (len(saved.File.Seats) == 0 || saved.File.Seats[status.Turn].Level == "")
}
