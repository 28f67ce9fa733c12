package sound

import (
	"math"
	"slices"
)

const (
	// targetLoudness, about -20 dB, leaves the narrator room to be heard over an effect.
	targetLoudness = 0.1
	// The ceilings let two effects, a call and a tune all peak together without clipping.
	effectCeiling, callCeiling = 0.32, 0.24
)

// master finishes a wave, so that no recipe need mind its offset, its ends or its loudness.
func master(w wave, ceiling float64) []float32 {
	w = w.withoutRumble().withSoftEnds()
	w = w.scale(targetLoudness / w.loudness()).limited(ceiling)
	samples := make([]float32, len(w))
	for i, v := range w {
		samples[i] = float32(v)
	}
	return samples
}

// limited turns the wave down around each peak that would pass a ceiling, slowly enough to keep its shape.
func (w wave) limited(ceiling float64) wave {
	const down, up = 1 / (0.02 * SampleRate), 1 / (0.03 * SampleRate)
	gains := make([]float64, len(w))
	gain := 1.0
	for i, v := range slices.Backward(w) {
		gain = min(1, gain+down, ceiling/math.Abs(v))
		gains[i] = gain
	}
	for i := range w {
		gain = min(gain+up, gains[i])
		w[i] *= gain
	}
	return w
}

// withoutRumble removes any offset, and the bass too deep to hear.
func (w wave) withoutRumble() wave {
	const rate = 2 * math.Pi * 40 / SampleRate
	var slow float64
	for i, v := range w {
		slow += rate * (v - slow)
		w[i] = v - slow
	}
	return w
}

// withSoftEnds starts and stops at zero, since a jump is heard as a click.
func (w wave) withSoftEnds() wave {
	const in, out = 0.001 * SampleRate, 0.01 * SampleRate
	for i := range w {
		w[i] *= ease(float64(i)/in) * ease(float64(len(w)-1-i)/out)
	}
	return w
}

// loudness is the level of the loudest tenth of a second, roughly what the ear judges a short sound by.
func (w wave) loudness() float64 {
	const window = SampleRate / 10
	var energy, most float64
	for i, v := range w {
		energy += v * v
		if i >= window {
			energy -= w[i-window] * w[i-window]
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / window)
}
