package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"strings"
)

// Loop plays a tune without end. It keeps only the notes, and synthesises each sample as it is asked for.
type Loop struct {
	notes      []note
	length, at int // in samples
}

// note is one note of a Loop. Its times are in samples, and its length includes its release.
type note struct {
	timbre        timbre
	hz, gain      float64
	start, length int
}

// Loop starts the tune from its beginning. The tune must be one of the named ones.
func (t Tune) Loop() *Loop {
	score := scores[t]
	step, steps := sampleCount(score.step), len(score.parts[0].words())
	loop := &Loop{length: steps * step}
	for _, part := range score.parts {
		words := part.words()
		for i := range steps {
			switch word := words[i%len(words)]; word {
			case ".":
			case "-":
				loop.notes[len(loop.notes)-1].length += step
			default:
				loop.notes = append(loop.notes, note{part.timbre, pitchOf(word), part.gain, i * step, step + sampleCount(part.timbre.release)})
			}
		}
	}
	return loop
}

func (p part) words() []string {
	return slices.DeleteFunc(strings.Fields(p.notes), func(word string) bool { return word == "|" })
}

// pitchOf reads a letter and an octave.
func pitchOf(word string) float64 {
	const keyboard = "c d ef g a b"
	semitones := strings.IndexByte(keyboard, word[0]) - strings.IndexByte(keyboard, 'a') + 12*(int(word[1])-'4')
	return a4 * math.Exp2(float64(semitones)/12)
}

// Fill writes the next samples, in mono, and returns how many: fewer than asked only where the tune comes round.
func (l *Loop) Fill(samples []float32) int {
	samples = samples[:min(len(samples), l.length-l.at)]
	clear(samples)
	for _, n := range l.notes {
		n.addTo(samples, l.at-n.start)
		n.addTo(samples, l.at-n.start+l.length) // the last notes ring on under the first
	}
	l.at = (l.at + len(samples)) % l.length
	return len(samples)
}

// addTo mixes the note into samples, the first of which comes when the note is of some age.
func (n note) addTo(samples []float32, age int) {
	from, to := max(0, -age), min(len(samples), n.length-age)
	if from >= to {
		return
	}
	attack, release := n.timbre.attack*SampleRate, n.timbre.release*SampleRate
	for _, p := range n.timbre.partials {
		// A fading sine wave is a point that spirals inward, which costs one multiplication a sample.
		rate := complex(-1/p.fade, 2*math.Pi*p.ratio*n.hz) / SampleRate
		turn, point := cmplx.Exp(rate), cmplx.Exp(rate*complex(float64(age+from), 0))
		for i := from; i < to; i++ {
			shape := min(1, float64(age+i)/attack, float64(n.length-age-i)/release)
			samples[i] += float32(n.gain * p.gain * shape * imag(point))
			point *= turn
		}
	}
}
