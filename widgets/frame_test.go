package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

func TestANarrowWindowGetsAnUprightFrameOnlyIfItsStageAsks(t *testing.T) {
	stage, narrow := NewStage(stoppedClock{}, func(*Frame) {}), fyne.NewSize(260, 800)
	f, _ := stage.compose(narrow)
	assert.InDelta(t, leastWidth, f.Bounds.W, 0.01)
	assert.False(t, f.Upright())

	stage.Uprights = true
	f, _ = stage.compose(narrow)
	assert.InDelta(t, uprightWidth, f.Bounds.W, 0.01)
	assert.True(t, f.Upright())
}
