package ui_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

var (
	wideWindows = []fyne.Size{{Width: 1024, Height: 768}, {Width: 1280, Height: 800}, {Width: 1366, Height: 768}}
	// A phone, the least upright frame, and a tablet. A scene is reached in the first window of its list.
	uprightWindows = []fyne.Size{{Width: 390, Height: 844}, {Width: 390, Height: 750}, {Width: 768, Height: 1024}}
)

func TestEverySceneIsLaidOutForItsWindowAndNamesItsSpots(t *testing.T) {
	for _, scene := range uitest.Scenes() {
		t.Run(scene.Name, func(t *testing.T) {
			assertLaidOut(t, scene, words.English, slices.Concat(uprightWindows, wideWindows))
			for _, language := range words.Languages()[1:] {
				assertLaidOut(t, scene, language, uprightWindows)
			}
		})
	}
}

func assertLaidOut(t *testing.T, scene uitest.Scene, language words.Language, windows []fyne.Size) {
	t.Helper()
	d := uitest.Machine{Language: language, Unpainted: true}.Start(t.TempDir(), windows[0], 1)
	defer d.Close()
	scene.Reach(d)
	for _, size := range windows {
		d.Window.Resize(size)
		d.Wait(200 * time.Millisecond)
		assert.Empty(t, flawsIn(d.Stage.Frame()), "at %.0fx%.0f in %s", size.Width, size.Height, language)
	}
}

func flawsIn(f *widgets.Frame) (flaws []string) {
	note := func(format string, args ...any) { flaws = append(flaws, fmt.Sprintf(format, args...)) }
	for _, sprite := range f.Sprites {
		if text := sprite.Lettering(); text.Text != "" && !text.Whole {
			note("%q is cut short", text.Text)
		}
	}
	var buttons []widgets.Spot
	for _, spot := range f.Spots {
		if !within(spot.Area, f.Bounds) {
			note("%s leaves the frame", spot.Name)
		}
		if !spot.Unseen && spot.Says == "" || strings.Contains(spot.Says, words.Missing) {
			note("%s has no name", spot.Name)
		}
		if !isButton(f, spot) {
			continue
		}
		for _, other := range buttons {
			if overlap(spot.Area, other.Area) {
				note("%s overlaps %s", spot.Name, other.Name)
			}
		}
		buttons = append(buttons, spot)
	}
	return flaws
}

// slack forgives rounding.
const slack = 0.5

func within(inner, outer widgets.Rect) bool {
	outer = outer.Inset(-slack)
	return outer.Contains(inner.At(0, 0)) && outer.Contains(inner.At(1, 1))
}

func overlap(a, b widgets.Rect) bool {
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > slack && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > slack
}

// isButton reports whether a button's face is drawn on a spot, perhaps lifted by the pointer.
// Other spots may overlap, as a hand of cards does.
func isButton(f *widgets.Frame, spot widgets.Spot) bool {
	const lift = 3
	return slices.ContainsFunc(f.Sprites, func(sprite widgets.Sprite) bool {
		return reflect.TypeOf(sprite.Plain()) == buttonFace && within(sprite.At, spot.Area.Inset(-lift)) && within(spot.Area, sprite.At.Inset(-lift))
	})
}

// buttonFace is the type of every button's look.
var buttonFace = func() reflect.Type {
	var f widgets.Frame
	f.Button(widgets.Button{}, widgets.Rect{W: 1, H: 1})
	return reflect.TypeOf(f.Sprites[0].Look)
}()
