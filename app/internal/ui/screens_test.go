package ui_test

import (
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
	"dinotable/widgets"
)

func TestNoScreenLacksAPictureCutsItsTextShortOrPutsASpotOutOfReach(t *testing.T) {
	var logged strings.Builder // a picture that is missing is only logged
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(os.Stderr)
		assert.Empty(t, logged.String())
	}()
	for _, scene := range uitest.Scenes() {
		d := start(t)
		scene.Reach(d)
		assertWhole(t, scene.Name, d.Stage.Frame())
		d.Window.Resize(fyne.NewSize(683, 384))
		d.Wait(200 * time.Millisecond)
		assertWhole(t, scene.Name+" at 16:9", d.Stage.Frame())
	}
}

func assertWhole(t *testing.T, name string, frame *widgets.Frame) {
	t.Helper()
	for _, sprite := range frame.Sprites {
		if text := sprite.Lettering(); text.Text != "" {
			assert.True(t, text.Whole, "%s: %s", name, text.Text)
		}
	}
	for _, spot := range frame.Spots {
		assert.True(t, frame.Bounds.Contains(spot.Area.Centre()), "%s: %s", name, spot.Name)
	}
}
