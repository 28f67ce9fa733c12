package sound

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/assets"
)

var dinosaurs = []assets.Picture{
	"pterodactyl", "parasaurolophus", "triceratops", "stegosaurus", "brontosaurus",
	"trex", "velociraptor", "eoraptor", "mosasaurus", "baby",
}

// period is the least shift by which the start of a wave repeats itself, or 0 if it has no pitch. The method is YIN.
func (w wave) period() int {
	span := len(w) / 2
	var total, best float64
	for shift := 1; shift < span; shift++ {
		var difference float64
		for i, v := range w[:span] {
			difference += (v - w[i+shift]) * (v - w[i+shift])
		}
		total += difference
		likeness := 1 - difference*float64(shift)/total
		if best > 0.75 && likeness < best {
			return shift - 1
		}
		best = likeness
	}
	return 0
}

// pitch is the middle one of the pitches heard in the loud parts.
func (w wave) pitch() float64 {
	var pitches []float64
	loud := w.loudness() / 3
	for part := range slices.Chunk(w, sampleCount(0.03)) {
		if period := part.period(); period > 0 && part.rms() > loud {
			pitches = append(pitches, SampleRate/float64(period))
		}
	}
	slices.Sort(pitches)
	return pitches[len(pitches)/2]
}

// treble is what a laptop's speakers play of a wave.
func (w wave) treble() wave {
	const rate = 2 * math.Pi * 250 / SampleRate
	w = slices.Clone(w)
	for range 2 {
		var bass float64
		for i, v := range w {
			bass += rate * (v - bass)
			w[i] = v - bass
		}
	}
	return w
}

func TestEveryDinosaurHasAShortCallThatALaptopCanPlay(t *testing.T) {
	require.ElementsMatch(t, dinosaurs, slices.Collect(maps.Keys(voices)))
	for _, dinosaur := range dinosaurs {
		w := heard(VoiceOf(dinosaur))
		assert.InDelta(t, 0.55, w.seconds(), 0.25, dinosaur)
		assert.Greater(t, decibels(w.treble().loudness()), -27.0, dinosaur)
		assert.Less(t, w[:sampleCount(0.005)].peak(), w.peak()/4, "%s starts with a bang", dinosaur)
	}
	assert.Equal(t, Silence, VoiceOf("rock"))
}

func TestCallsDifferInPitchAndNeighboursInTimbreToo(t *testing.T) {
	type call struct {
		who assets.Picture
		// richness is the brightness as a multiple of the pitch: 1 for a whistle, and more for a buzz.
		pitch, richness float64
	}
	var measured []call
	for _, dinosaur := range dinosaurs {
		w := heard(VoiceOf(dinosaur))
		pitch := w.pitch()
		measured = append(measured, call{dinosaur, pitch, w.brightness() / pitch})
	}
	slices.SortFunc(measured, func(a, b call) int { return cmp.Compare(a.pitch, b.pitch) })
	t.Logf("%.4v", measured)
	for i, higher := range measured[1:] {
		lower := measured[i]
		assert.Greater(t, 12*math.Log2(higher.pitch/lower.pitch), 4.0, "semitones from %s to %s", lower.who, higher.who)
		assert.Greater(t, max(higher.richness/lower.richness, lower.richness/higher.richness), 1.2, "%s and %s", lower.who, higher.who)
	}
}
