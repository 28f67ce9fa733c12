// Package sound owns the game's sound effects: what they are called and how
// each is synthesised. It touches no device; package speaker plays them.
package sound

import "math"

// SampleRate is the number of samples in a second of any effect. It is what
// Windows mixes at: oto would have any other rate converted by the poorest resampler.
const SampleRate = 48000

// Effect names one sound.
type Effect uint8

// The effects. The zero value is Silence, so that a cue need not name one.
const (
	Silence  Effect = iota
	Click           // a button is pressed
	Step            // a piece lands on a square
	Roll            // the die rattles, for about 0.8 s
	Flip            // a piece is turned over
	Match           // the right piece was found
	Miss            // another piece was found: soft and neutral
	Refuse          // a gentle "uh-uh"
	Clash           // two pieces meet
	Tie             // neither piece wins
	Smash           // a rock crumbles
	Swarm           // wings flap and screech
	Defuse          // a snip and a fizzle
	Boom            // a bomb, round rather than frightening
	Sneak           // the spy strikes
	Meteor          // a falling whistle and a thud
	Hatch           // an egg cracks and something chirps
	Slide           // an egg glides to a new place
	Glow            // an egg lights up
	Treasure        // a Legendary Egg is won
	Deal            // one card is dealt
	Fanfare         // the game is over, for about 2 s
	Rustle          // leaves part
	Trot            // a few quick steps
	Cheer           // a small "hooray"
	Dizzy           // stars circle a head
	Night           // dusk falls, with crickets
	Whoosh          // something flies past
)

// Samples synthesises the effect: mono, within (-1, 1), and the same every time.
// It takes some milliseconds, so callers keep the result. Silence has no samples.
func (e Effect) Samples() []float32 {
	recipe, ok := recipes[e]
	if !ok {
		return nil
	}
	return master(recipe())
}

const (
	// targetLoudness, about -20 dB, leaves the narrator room to be heard over an effect.
	targetLoudness = 0.1
	// ceiling lets two effects peak together without clipping.
	ceiling = 0.5
)

// master finishes a wave, so that no recipe need mind its offset, its ends or its loudness.
func master(w wave) []float32 {
	w = w.withoutRumble().withSoftEnds()
	gain := min(targetLoudness/w.loudness(), ceiling/w.peak())
	samples := make([]float32, len(w))
	for i, v := range w {
		samples[i] = float32(gain * v)
	}
	return samples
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

func (w wave) peak() float64 {
	var peak float64
	for _, v := range w {
		peak = max(peak, math.Abs(v))
	}
	return peak
}
