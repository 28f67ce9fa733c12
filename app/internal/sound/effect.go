// Package sound owns the game's effects, the dinosaurs' calls and the tunes: what they
// are called and how each is synthesised. It touches no device; package speaker plays them.
package sound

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

	// The dinosaurs' calls, from the deepest up. VoiceOf gives them out.
	roar
	moo
	snort
	bleat
	honk
	song
	trill
	squawk
	yip
	peep
)

// Samples synthesises the effect: mono, within (-1, 1), and the same every time.
// It takes some milliseconds, so callers keep the result. Silence has no samples.
func (e Effect) Samples() []float32 {
	if recipe, ok := recipes[e]; ok {
		return master(recipe(), effectCeiling)
	}
	if call, ok := calls[e]; ok {
		return master(call(), callCeiling)
	}
	return nil
}
