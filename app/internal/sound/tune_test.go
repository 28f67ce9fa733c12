package sound

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var tunes = []Tune{Stroll, Stomp, Lagoon, March, Circuit, Tourney, Glade}

// next is the coming samples of a loop, asked for in pieces of some size.
func (l *Loop) next(count, piece int) wave {
	w, samples := make(wave, 0, count), make([]float32, piece)
	for len(w) < count {
		for _, v := range samples[:l.Fill(samples[:min(piece, count-len(w))])] {
			w = append(w, float64(v))
		}
	}
	return w
}

func once(tune Tune) wave {
	loop := tune.Loop()
	return loop.next(loop.length, 4096)
}

// roughness is the most that the wave's slope changes between two samples. A click is far above the rest.
func (w wave) roughness() (most float64) {
	for i := range len(w) - 2 {
		most = max(most, math.Abs(w[i]-2*w[i+1]+w[i+2]))
	}
	return most
}

func TestEveryScoreIsWrittenInWholeBars(t *testing.T) {
	require.Len(t, scores, len(tunes))
	for tune, score := range scores {
		first, _, _ := strings.Cut(score.parts[0].notes, "|")
		bar := fmt.Sprintf(`(([a-g][2-6]|[-.])\s+){%d}\|`, len(strings.Fields(first)))
		for i, part := range score.parts {
			assert.Regexp(t, `^(\s*`+bar+`)+$`, part.notes, "tune %d, part %d", tune, i)
			assert.NotRegexp(t, `(^|\.)[\s|]*-`, part.notes, "tune %d, part %d holds a rest", tune, i)
			assert.Zero(t, len(score.parts[0].words())%len(part.words()), "tune %d, part %d", tune, i)
		}
	}
}

func TestNotesSoundAtTheirPitch(t *testing.T) {
	for word, hz := range map[string]float64{"a4": a4, "c4": c4, "e6": e6, "b3": 246.94, "f5": 698.46} {
		loop := &Loop{length: SampleRate, notes: []note{{timbre: fife, hz: pitchOf(word), gain: 1, length: SampleRate}}}
		assert.InEpsilon(t, hz, loop.next(SampleRate, 1000).pitch(), 0.015, word)
	}
}

func TestEveryTuneIsLongMellowAndWellUnderTheEffects(t *testing.T) {
	for _, tune := range tunes {
		w := once(tune)
		t.Logf("tune %d: %.1f s, peak %.1f dBFS, loudest %.1f dBFS, mean %.1f dBFS",
			tune, w.seconds(), decibels(w.peak()), decibels(w.loudness()), decibels(w.rms()))
		assert.Greater(t, w.seconds(), 20.0, tune)
		assert.Less(t, decibels(w.peak()), -20.0, tune)
		assert.Less(t, decibels(w.loudness()/targetLoudness), -8.0, "tune %d at its loudest", tune)
		assert.InDelta(t, -34, decibels(w.rms()), 1, "tune %d is as loud as the others", tune)
		assert.InDelta(t, 0, w.mean(), 0.0001, tune)
		assert.Less(t, w.brightness(), 1000.0, tune)
	}
}

func TestATuneComesRoundWithoutAJumpOrAGap(t *testing.T) {
	for _, tune := range tunes {
		loop, near := tune.Loop(), sampleCount(0.5)
		w := loop.next(loop.length+near, 4096)
		seam := w[loop.length-near:]
		assert.LessOrEqual(t, seam[near-2:near+2].roughness(), w[:loop.length].roughness(), "tune %d clicks at the seam", tune)
		assert.Less(t, decibels(w.roughness()), -50.0, "tune %d clicks", tune)
		assert.Greater(t, decibels(seam[:near].rms()), -45.0, "tune %d falls silent", tune)
		assert.True(t, slices.Equal(w[:near], seam[near:]), "tune %d is the same the second time", tune)
	}
}

func TestATuneIsTheSameHoweverItIsCutUp(t *testing.T) {
	difference := Stomp.Loop().next(2*SampleRate, 331).add(0, -1, Stomp.Loop().next(2*SampleRate, SampleRate))
	assert.Less(t, difference.peak(), 1e-6)
}

func TestPlayingATuneTakesNoMemory(t *testing.T) {
	loop, samples := Lagoon.Loop(), make([]float32, 4096)
	assert.Zero(t, testing.AllocsPerRun(20, func() { loop.Fill(samples) }))
}

// A cue starts an effect and a call. If it is reached by skipping, the effect before it can be anywhere in its course.
func TestTheLoudestMixDoesNotClip(t *testing.T) {
	var effect, call, music float64
	for e := range recipes {
		effect = max(effect, heard(e).peak())
	}
	for e := range calls {
		call = max(call, heard(e).peak())
	}
	for _, tune := range tunes {
		music = max(music, once(tune).peak())
	}
	worst := 2*effect + call + music
	t.Logf("with all four peaks at one instant: %.2f dBFS", decibels(worst))
	assert.Less(t, worst, 1.0)
}

func BenchmarkASecondOfMusic(b *testing.B) {
	loop, samples := Lagoon.Loop(), make([]float32, SampleRate)
	for b.Loop() {
		loop.Fill(samples)
	}
}
