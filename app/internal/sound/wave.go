package sound

import (
	"math"
	"math/rand/v2"
)

// wave is a sound in the making. Times are in seconds and pitches in hertz.
// Its methods change it in place and return it, so that they chain.
type wave []float64

// curve gives a value, such as a pitch, for a progress from 0 to 1 through a wave.
type curve func(progress float64) float64

func steady(hz float64) curve {
	return func(float64) float64 { return hz }
}

// glide moves by equal musical steps, which the ear hears as a straight line.
func glide(from, to float64) curve {
	return func(p float64) float64 { return from * math.Pow(to/from, p) }
}

// contour glides through two or more pitches, taking equally long from each to the next.
func contour(pitches ...float64) curve {
	legs := len(pitches) - 1
	return func(p float64) float64 {
		along := p * float64(legs)
		leg := min(int(along), legs-1)
		return pitches[leg] * math.Pow(pitches[leg+1]/pitches[leg], ease(along-float64(leg)))
	}
}

// vibrato makes the pitch waver by a fraction of itself, some number of times in all.
func (c curve) vibrato(depth, times float64) curve {
	return func(p float64) float64 { return c(p) * (1 + depth*math.Sin(2*math.Pi*times*p)) }
}

func sampleCount(seconds float64) int { return int(seconds * SampleRate) }

func (w wave) progress(i int) float64 { return float64(i) / float64(len(w)) }

// tone is a sine wave, with overtones of the given strengths at 2, 3... times its pitch.
func tone(seconds float64, pitch curve, overtones ...float64) wave {
	w := make(wave, sampleCount(seconds))
	var phase float64
	for i := range w {
		w[i] = math.Sin(phase)
		for n, strength := range overtones {
			w[i] += strength * math.Sin(float64(n+2)*phase)
		}
		phase += 2 * math.Pi * pitch(w.progress(i)) / SampleRate
	}
	return w
}

// noise is a band of hiss around a pitch, about as loud as a tone. A greater q narrows the band.
func noise(seconds float64, centre curve, q float64) wave {
	w := make(wave, sampleCount(seconds))
	// Seeded by its own shape: repeatable, yet no two different bursts are alike.
	chance := rand.New(rand.NewPCG(uint64(len(w)), uint64(centre(0))))
	var first, second bandPass // one filter alone lets through too much harsh treble
	for i := range w {
		hz := centre(w.progress(i))
		w[i] = second.next(first.next(chance.NormFloat64(), hz, q), hz, q)
	}
	return w.scale(math.Sqrt(0.5) / w.rms())
}

// bandPass is a state-variable filter, which stays stable while its pitch moves.
type bandPass struct{ band, low float64 }

func (f *bandPass) next(in, hz, q float64) float64 {
	g := math.Tan(math.Pi * hz / SampleRate)
	out := (f.band + g*(in-f.low)) / (1 + g*(g+1/q))
	f.band = 2*out - f.band
	f.low += 2 * g * out
	return out
}

// struck shapes the wave like something hit: a quick rise, then a fall to nothing.
func (w wave) struck() wave {
	const rise = 0.002 * SampleRate
	for i := range w {
		p := w.progress(i)
		w[i] *= ease(float64(i)/rise) * math.Exp(-4*p) * (1 - p)
	}
	return w
}

// swell shapes the wave like something blown, loudest at the given progress.
func (w wave) swell(crest float64) wave {
	for i := range w {
		p := w.progress(i)
		w[i] *= ease(p/crest) * ease((1-p)/(1-crest))
	}
	return w
}

// held shapes the wave like something sung: level, but for a share of its length at each end.
func (w wave) held(edge float64) wave {
	for i := range w {
		p := w.progress(i)
		w[i] *= ease(p/edge) * ease((1-p)/edge)
	}
	return w
}

// flutter makes the loudness dip by a share of itself, so many times a second: a purr, or a rolled r.
func (w wave) flutter(depth, hz float64) wave {
	for i := range w {
		w[i] *= 1 - depth*(1+math.Cos(2*math.Pi*hz*float64(i)/SampleRate))/2
	}
	return w
}

// ease rises smoothly from 0 to 1, and stays there.
func ease(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return (1 - math.Cos(math.Pi*x)) / 2
}

func (w wave) scale(gain float64) wave {
	for i := range w {
		w[i] *= gain
	}
	return w
}

// add mixes in another wave from a given time, growing to hold it.
func (w wave) add(at, gain float64, other wave) wave {
	start := sampleCount(at)
	if short := start + len(other) - len(w); short > 0 {
		w = append(w, make(wave, short)...)
	}
	for i, v := range other {
		w[start+i] += gain * v
	}
	return w
}

func (w wave) rms() float64 {
	var energy float64
	for _, v := range w {
		energy += v * v
	}
	return math.Sqrt(energy / float64(len(w)))
}
