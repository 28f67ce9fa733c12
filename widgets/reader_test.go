package widgets

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stoppedClock never calls back.
type stoppedClock struct{}

func (stoppedClock) Now() time.Duration                 { return 0 }
func (stoppedClock) After(time.Duration, func()) func() { return func() {} }
func (stoppedClock) EachFrame(func()) func()            { return func() {} }
func (stoppedClock) Background(_, _ func())             {}

type readButton struct {
	says string
	at   Rect
}

// readOut walks a window's content as Fyne does for a screen reader. On a Mac it stops at whatever is not accessible.
func readOut(object fyne.CanvasObject, corner fyne.Position) (buttons []readButton) {
	accessible, ok := object.(fyne.Accessible)
	if !ok || !object.Visible() {
		return nil
	}
	corner = corner.Add(object.Position())
	if accessible.AccessibilityRole() == fyne.AccessibleRoleButton {
		buttons = append(buttons, readButton{accessible.AccessibilityLabel(), Rect{corner.X, corner.Y, object.Size().Width, object.Size().Height}})
	}
	if group, ok := object.(*fyne.Container); ok {
		for _, child := range group.Objects {
			buttons = append(buttons, readOut(child, corner)...)
		}
	}
	return buttons
}

// halfSize shows the spots in a window where a unit is half a pixel.
func halfSize(t *testing.T, spots *[]Spot) (*Stage, fyne.CanvasObject) {
	t.Helper()
	test.NewTempApp(t)
	stage := NewStage(stoppedClock{}, func(f *Frame) { f.Spots = *spots })
	content := stage.Accessible()
	content.Resize(fyne.NewSize(leastWidth/2, leastHeight/2))
	return stage, content
}

func TestAScreenReaderFindsTheNamedSpotsOfEachFrameInTheirPlaces(t *testing.T) {
	spots := []Spot{
		{Name: "die", Says: "Roll", Area: Rect{100, 200, 80, 60}},
		{Name: "skip", Says: "Skip", Area: Rect{W: 1024, H: 768}, Unseen: true},
		{Name: "nameless", Area: Rect{W: 50, H: 50}},
		{Name: "home", Says: "Home", Area: Rect{10, 20, 40, 40}},
	}
	stage, content := halfSize(t, &spots)
	assert.Equal(t, []readButton{{"Roll", Rect{50, 100, 40, 30}}, {"Home", Rect{5, 10, 20, 20}}}, readOut(content, fyne.Position{}))

	spots = []Spot{{Name: "again", Says: "Again", Area: Rect{400, 400, 200, 100}}}
	stage.Redraw()
	assert.Equal(t, []readButton{{"Again", Rect{200, 200, 100, 50}}}, readOut(content, fyne.Position{}))

	stage.Zoom = 2 // about the pointer, which is at the top left
	stage.Redraw()
	assert.Equal(t, []readButton{{"Again", Rect{400, 400, 200, 100}}}, readOut(content, fyne.Position{}))

	spots = nil
	stage.Redraw()
	assert.Empty(t, readOut(content, fyne.Position{}))
}

func TestLabelsTakeNoInputAndCostNothingWhileTheSpotsStay(t *testing.T) {
	spots := []Spot{{Name: "die", Says: "Roll", Area: Rect{100, 200, 80, 60}}}
	stage, _ := halfSize(t, &spots)
	require.Len(t, stage.reader.labels.Objects, 1)
	switch label := stage.reader.labels.Objects[0].(type) {
	case fyne.Tappable, fyne.Focusable, fyne.Scrollable, desktop.Mouseable, desktop.Hoverable, desktop.Cursorable:
		t.Errorf("%T would take input from the stage", label)
	}
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		if stage.reader.follow(spots, stage.reader.view) {
			t.Error("the window would be painted again")
		}
	}))
}
