package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func heard(e Effect) wave {
	var w wave
	for _, v := range e.Samples() {
		w = append(w, float64(v))
	}
	return w
}

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

func (w wave) seconds() float64 { return float64(len(w)) / SampleRate }

func (w wave) mean() float64 {
	var sum float64
	for _, v := range w {
		sum += v
	}
	return sum / float64(len(w))
}

// brightness estimates the typical pitch from how fast the wave changes.
func (w wave) brightness() float64 {
	slope := make(wave, len(w)-1)
	for i := range slope {
		slope[i] = w[i+1] - w[i]
	}
	return slope.rms() / w.rms() * SampleRate / (2 * math.Pi)
}

func TestSilenceAndUnknownEffectsHaveNoSamples(t *testing.T) {
	assert.Empty(t, Silence.Samples())
	assert.Empty(t, Effect(255).Samples())
}

func TestEveryEffectIsCleanEvenAndRepeatable(t *testing.T) {
	for e := Click; e <= peep; e++ {
		t.Run(fmt.Sprint(e), func(t *testing.T) {
			w := heard(e)
			require.NotEmpty(t, w)
			assert.True(t, slices.Equal(w, heard(e)), "the same every time")
			assert.Less(t, w.seconds(), 2.2)
			t.Logf("%.2f s, peak %.1f dBFS, loudness %.1f dBFS", w.seconds(), decibels(w.peak()), decibels(w.loudness()))
			assert.Less(t, decibels(w.peak()), -9.0, "peak")
			assert.InDelta(t, -20, decibels(w.loudness()), 3, "loudness")
			assert.InDelta(t, 0, w.mean(), 0.0005, "offset")
			assert.Less(t, w[:4].peak(), 0.001, "a click at the start")
			assert.Less(t, w[len(w)-40:].peak(), 0.001, "a click at the end")
			assert.Less(t, w.brightness(), 4000.0, "shrill")
		})
	}
}

func TestNoTwoEffectsAreAlike(t *testing.T) {
	var earlier []wave
	for e := Click; e <= peep; e++ {
		w := heard(e)
		assert.False(t, slices.ContainsFunc(earlier, func(o wave) bool { return slices.Equal(o, w) }), "effect %d", e)
		earlier = append(earlier, w)
	}
}

func TestEffectsLastAsLongAsTheirAnimations(t *testing.T) {
	assert.InDelta(t, 0.8, heard(Roll).seconds(), 0.05)
	assert.InDelta(t, 2, heard(Fanfare).seconds(), 0.1)
}

func TestBadNewsIsMellowAndNeverSudden(t *testing.T) {
	for _, e := range []Effect{Miss, Refuse, Boom} {
		w := heard(e)
		assert.Less(t, w.brightness(), 600.0, "effect %d", e)
		assert.Less(t, w[:sampleCount(0.005)].peak(), w.peak()/4, "effect %d", e)
	}
}

func TestEffectsNeedNoResamplingOnWindows(t *testing.T) {
	const windowsMixRate = 48000
	assert.InEpsilon(t, 2*windowsMixRate, len(Fanfare.Samples()), 0.05, "two seconds")
}

func (w wave) peak() float64 {
	var peak float64
	for _, v := range w {
		peak = max(peak, math.Abs(v))
	}
	return peak
}
