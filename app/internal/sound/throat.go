package sound

import "math"

// A vowel is the pitch at which the mouth rings most.
const (
	oo = 380
	oh = 560
	ah = 900
	eh = 1500
	ee = 2200
)

// throat is a voice, about as loud as a tone: a buzz, of which the mouth favours the overtones near its vowel.
func throat(seconds float64, pitch, vowel curve) wave {
	const q, hum = 2.5, 0.12
	w := make(wave, sampleCount(seconds))
	var mouth, lips bandPass
	var phase float64
	for i := range w {
		p := w.progress(i)
		step := pitch(p) / SampleRate
		w[i] = lips.next(mouth.next(sawtooth(phase, step), vowel(p), q), vowel(p), 1)/q - hum*math.Sin(2*math.Pi*phase)
		_, phase = math.Modf(phase + step)
	}
	return w.scale(math.Sqrt(0.5) / w.rms())
}

// sawtooth climbs from -1 to 1 in a cycle. Its drop is rounded over a step each way, or it would whistle out of tune.
func sawtooth(phase, step float64) float64 {
	after, before := max(0, 1-phase/step), max(0, 1-(1-phase)/step)
	return 2*phase - 1 + after*after - before*before
}

// gruff rounds off a voice's peaks, which thickens it.
func (w wave) gruff() wave {
	for i, v := range w {
		w[i] = math.Tanh(1.5 * v)
	}
	return w
}
