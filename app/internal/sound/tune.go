package sound

// Tune names a quiet piece of music that goes round and round. The zero value is none.
type Tune uint8

// The tunes.
const (
	Stroll  Tune = iota + 1 // a marimba ambles along
	Stomp                   // a bassoon and drums, with heavy feet
	Lagoon                  // a steel pan sways in three-time
	March                   // a fife, a tuba and a toy drum
	Circuit                 // a fife bleeps up and down over a ticking drum
	Tourney                 // a round dance for fife and bassoon
	Glade                   // a fife over a harp, slow and a little strange
)

// score is a piece of music, written down.
type score struct {
	// step is how long each word of a part lasts, in seconds.
	step  float64
	parts []part
}

// part is what one instrument plays. Its notes are words: a pitch such as c4, "-" to hold
// the last one, "." for a rest, and "|" to end a bar. A part shorter than the first is repeated.
type part struct {
	timbre timbre
	gain   float64
	notes  string
}

// scores keep to the white keys, like the effects that are heard over them.
var scores = map[Tune]score{
	Stroll: {0.3, []part{
		{woodenBars, 0.043, `
			e5 -  g5 e5 d5 -  c5 -  | d5 e5 c5 -  a4 -  .  .  | a4 -  c5 a4 f5 -  e5 -  | d5 -  -  -  .  .  g4 .  |
			e5 -  g5 e5 d5 -  c5 -  | d5 e5 c5 -  a5 -  .  .  | a5 g5 f5 -  d5 e5 d5 -  | c5 -  -  -  .  .  .  .  |
			a5 -  -  g5 f5 -  a5 -  | g5 -  e5 -  c5 -  .  .  | f5 -  -  e5 d5 -  f5 -  | e5 -  d5 -  b4 -  g4 -  |
			e5 -  g5 e5 d5 -  c5 -  | d5 e5 c5 -  a4 -  .  .  | a4 c5 f5 -  e5 -  d5 -  | c5 -  -  -  .  .  g4 .  |`},
		{harp, 0.014, `
			.  g4 e4 g4 .  g4 e4 g4 | .  e4 c4 e4 .  e4 c4 e4 | .  f4 c4 f4 .  f4 c4 f4 | .  d4 b3 d4 .  d4 b3 d4 |
			.  g4 e4 g4 .  g4 e4 g4 | .  e4 c4 e4 .  e4 c4 e4 | .  f4 c4 f4 .  d4 b3 d4 | .  g4 e4 g4 c4 -  .  .  |
			.  f4 c4 f4 .  f4 c4 f4 | .  g4 e4 g4 .  g4 e4 g4 | .  f4 d4 f4 .  f4 d4 f4 | .  d4 b3 d4 .  d4 b3 d4 |
			.  g4 e4 g4 .  g4 e4 g4 | .  e4 c4 e4 .  e4 c4 e4 | .  f4 c4 f4 .  d4 b3 d4 | .  g4 e4 g4 c4 -  .  .  |`},
		{bass, 0.019, `
			c3 -  -  .  g3 -  -  .  | a2 -  -  .  e3 -  -  .  | f3 -  -  .  a2 -  -  .  | g2 -  -  .  b2 -  -  .  |
			c3 -  -  .  g3 -  -  .  | a2 -  -  .  e3 -  -  .  | f3 -  -  .  g3 -  -  .  | c3 -  -  .  e3 -  -  .  |
			f3 -  -  .  c3 -  -  .  | c3 -  -  .  e3 -  -  .  | d3 -  -  .  a2 -  -  .  | g2 -  -  .  b2 -  -  .  |
			c3 -  -  .  g3 -  -  .  | a2 -  -  .  e3 -  -  .  | f3 -  -  .  g3 -  -  .  | c3 -  -  .  g2 -  -  .  |`},
	}},
	Stomp: {0.28, []part{
		{bassoon, 0.0215, `
			a3 .  a3 .  c4 d4 e4 -  | g4 e4 d4 c4 e4 -  .  .  | d4 .  d4 .  f4 e4 d4 -  | e4 d4 c4 b3 a3 -  .  .  |
			a3 .  a3 .  c4 d4 e4 -  | g4 e4 g4 a4 e4 -  .  .  | f4 -  e4 d4 e4 -  b3 -  | a3 -  -  -  .  .  .  .  |
			.  .  .  .  .  .  a3 c4 | g3 -  .  .  .  .  .  .  | .  .  .  .  .  .  d4 f4 | e4 -  .  .  e4 d4 c4 b3 |
			a3 .  a3 .  c4 d4 e4 -  | g4 e4 g4 a4 e4 -  .  .  | f4 -  e4 d4 e4 -  b3 -  | a3 -  -  -  .  .  .  .  |`},
		{woodenBars, 0.036, `
			.  .  .  .  .  .  .  .  | .  .  .  .  .  .  e5 g5 | .  .  .  .  .  .  .  .  | .  .  .  .  .  .  e5 a5 |
			.  .  .  .  .  .  .  .  | .  .  .  .  .  .  e5 g5 | .  .  .  .  .  .  .  .  | .  .  .  .  a4 b4 c5 e5 |
			f5 -  f5 e5 c5 -  .  .  | e5 -  e5 d5 c5 -  g4 -  | d5 -  d5 e5 f5 -  .  .  | b4 -  e5 -  .  .  .  .  |
			.  .  .  .  .  .  .  .  | .  .  .  .  .  .  e5 g5 | .  .  .  .  .  .  .  .  | .  .  .  .  e5 c5 a4 .  |`},
		{bass, 0.017, `
			a2 -  .  .  a2 -  .  .  | c3 -  .  .  c3 -  .  .  | d3 -  .  .  d3 -  .  .  | e3 -  .  .  a2 -  .  .  |
			a2 -  .  .  a2 -  .  .  | c3 -  .  .  c3 -  .  .  | d3 -  .  .  e3 -  .  .  | a2 -  .  .  a2 -  .  .  |
			f3 -  .  .  f3 -  .  .  | c3 -  .  .  c3 -  .  .  | d3 -  .  .  d3 -  .  .  | e3 -  .  .  e3 -  .  .  |
			a2 -  .  .  a2 -  .  .  | c3 -  .  .  c3 -  .  .  | d3 -  .  .  e3 -  .  .  | a2 -  .  .  e3 -  .  .  |`},
		{tomTom, 0.018, `a2 .  e3 .  a2 a2 e3 .  | a2 .  e3 .  a2 .  e3 e3 |`},
	}},
	Lagoon: {0.34, []part{
		{steelPan, 0.035, `
			g4 -  c5 -  e5 -  | g5 -  -  -  e5 -  | f5 -  -  e5 c5 -  | a4 -  -  -  -  .  |
			f4 -  a4 -  d5 -  | f5 -  -  -  e5 -  | d5 -  -  c5 b4 -  | d5 -  -  -  -  .  |
			g4 -  c5 -  e5 -  | a5 -  -  -  g5 -  | f5 -  -  g5 a5 -  | g5 -  -  -  e5 -  |
			f5 -  e5 -  d5 -  | b4 -  -  c5 d5 -  | c5 -  -  -  -  -  | .  .  .  .  .  .  |`},
		{harp, 0.016, `
			.  g3 c4 e4 c4 g3 | .  g3 b3 e4 b3 g3 | .  a3 c4 f4 c4 a3 | .  a3 c4 e4 c4 a3 |
			.  a3 d4 f4 d4 a3 | .  a3 d4 f4 d4 a3 | .  g3 b3 d4 b3 g3 | .  g3 b3 f4 d4 b3 |
			.  g3 c4 e4 c4 g3 | .  a3 c4 e4 c4 a3 | .  a3 c4 f4 c4 a3 | .  g3 c4 e4 c4 g3 |
			.  a3 d4 f4 d4 a3 | .  g3 b3 f4 d4 b3 | .  g3 c4 e4 g4 c5 | e5 c5 g4 e4 d4 b3 |`},
		{bass, 0.02, `
			c3 -  -  -  -  .  | e3 -  -  -  -  .  | f3 -  -  -  -  .  | a2 -  -  -  -  .  |
			d3 -  -  -  -  .  | d3 -  -  -  -  .  | g2 -  -  -  -  .  | g2 -  -  -  -  .  |
			c3 -  -  -  -  .  | a2 -  -  -  -  .  | f3 -  -  -  -  .  | e3 -  -  -  -  .  |
			d3 -  -  -  -  .  | g2 -  -  -  -  .  | c3 -  -  -  -  .  | c3 -  -  -  g2 -  |`},
	}},
	March: {0.19, []part{
		{fife, 0.029, `
			c5 -  c5 e5 -  c5 | g5 -  -  g5 -  .  | a5 -  g5 f5 -  a5 | g5 -  -  e5 -  .  |
			f5 -  f5 d5 -  f5 | e5 -  e5 c5 -  e5 | d5 -  e5 f5 -  e5 | d5 -  -  .  .  g4 |
			c5 -  c5 e5 -  c5 | g5 -  -  g5 -  .  | a5 -  b5 c6 -  a5 | g5 -  -  e5 -  .  |
			f5 g5 a5 g5 -  f5 | e5 f5 g5 e5 -  c5 | d5 -  e5 d5 -  b4 | c5 -  -  .  .  .  |
			a4 -  -  c5 -  -  | f5 -  -  -  -  e5 | e5 -  d5 c5 -  e5 | g4 -  -  -  -  .  |
			a4 -  -  d5 -  -  | f5 -  -  a5 -  -  | g5 -  f5 e5 -  d5 | g5 -  .  g4 a4 b4 |`},
		{bassoon, 0.018, `
			c3 -  .  g3 -  .  | c3 -  .  e3 -  .  | f3 -  .  a3 -  .  | c3 -  .  g3 -  .  |
			d3 -  .  g3 -  .  | c3 -  .  g3 -  .  | g2 -  .  d3 -  .  | g3 -  f3 e3 -  d3 |
			c3 -  .  g3 -  .  | c3 -  .  e3 -  .  | f3 -  .  a3 -  .  | c3 -  .  g3 -  .  |
			f3 -  .  d3 -  .  | c3 -  .  e3 -  .  | g3 -  .  g2 -  .  | c3 -  c3 d3 -  e3 |
			f3 -  .  a3 -  .  | f3 -  .  c3 -  .  | c3 -  .  g3 -  .  | c3 -  .  e3 -  .  |
			d3 -  .  f3 -  .  | d3 -  .  f3 -  .  | g3 -  .  b2 -  .  | g2 -  .  g3 -  .  |`},
		{toyDrum, 0.012, `g3 .  g3 g3 .  .  | g3 .  g3 g3 .  .  | g3 .  g3 g3 .  g3 | g3 g3 g3 g3 .  .  |`},
	}},
	Circuit: {0.21, []part{
		{fife, 0.03, `
			a4 .  c5 .  e5 .  c5 .  | a5 .  e5 .  c5 d5 e5 .  | g4 .  b4 .  d5 .  b4 .  | g5 .  d5 .  b4 c5 d5 .  |
			f4 .  a4 .  c5 .  a4 .  | f5 .  c5 .  a4 b4 c5 .  | e5 .  e5 .  d5 .  b4 .  | e5 -  -  .  .  .  .  .  |
			a5 g5 e5 .  a5 g5 e5 .  | c5 d5 e5 .  a4 -  .  .  | g5 f5 d5 .  g5 f5 d5 .  | b4 c5 d5 .  g4 -  .  .  |
			f4 a4 c5 f5 e5 .  c5 .  | d5 .  f5 .  e5 .  b4 .  | a4 .  e5 .  a5 .  e5 .  | a4 -  -  .  .  .  .  .  |`},
		{bass, 0.02, `
			a2 .  a3 .  a2 .  a3 .  | a2 .  a3 .  a2 .  e3 .  | g2 .  g3 .  g2 .  g3 .  | g2 .  g3 .  g2 .  d3 .  |
			f3 .  a2 .  f3 .  a2 .  | f3 .  a2 .  f3 .  c3 .  | e3 .  b2 .  e3 .  b2 .  | e3 .  e3 .  d3 .  b2 .  |`},
		{toyDrum, 0.011, `g3 .  .  g3 g3 .  .  .  | g3 .  .  g3 g3 .  g3 .  |`},
	}},
	Tourney: {0.24, []part{
		{fife, 0.027, `
			d5 -  a4 d5 -  e5 | f5 -  e5 d5 -  .  | c5 -  g4 c5 -  d5 | e5 -  d5 c5 -  .  |
			d5 -  a4 d5 -  e5 | f5 -  g5 a5 -  .  | g5 f5 e5 f5 -  c5 | d5 -  -  .  .  .  |
			a5 -  a5 g5 -  f5 | g5 -  g5 e5 -  c5 | f5 -  f5 e5 -  d5 | e5 -  c5 a4 -  .  |
			a5 -  a5 b5 -  a5 | g5 -  e5 c5 -  e5 | f5 e5 d5 e5 -  c5 | d5 -  -  .  .  a4 |`},
		{bassoon, 0.018, `
			d3 -  .  a3 -  .  | d3 -  .  a3 -  .  | c3 -  .  g3 -  .  | c3 -  .  g3 -  .  |
			d3 -  .  a3 -  .  | d3 -  .  f3 -  .  | c3 -  .  a2 -  .  | d3 -  a3 d3 -  .  |`},
		{tomTom, 0.014, `d3 .  .  a2 .  a2 | d3 .  .  a2 .  .  |`},
	}},
	Glade: {0.36, []part{
		{fife, 0.031, `
			e5 -  -  b4 -  e5 | g5 -  -  -  e5 -  | a5 -  g5 e5 -  d5 | e5 -  -  -  -  .  |
			c5 -  -  g4 -  c5 | e5 -  -  -  g5 -  | a5 -  b5 a5 -  g5 | b5 -  -  -  -  .  |
			g5 -  -  e5 -  g5 | a5 -  -  d5 -  -  | e5 -  g5 e5 -  c5 | d5 -  -  -  b4 -  |
			c5 -  e5 a5 -  g5 | e5 -  -  d5 -  b4 | e5 -  -  -  -  -  | .  .  .  .  .  .  |`},
		{harp, 0.016, `
			e3 b3 e4 g4 e4 b3 | e3 b3 e4 g4 e4 b3 | a3 c4 e4 a4 e4 c4 | e3 b3 e4 g4 e4 b3 |
			c4 e4 g4 e4 c4 g3 | c4 e4 g4 e4 c4 g3 | a3 d4 a4 d4 a3 d4 | g3 b3 d4 g4 d4 b3 |`},
		{bass, 0.019, `
			e3 -  -  -  -  .  | e3 -  -  -  -  .  | a2 -  -  -  -  .  | e3 -  -  -  -  .  |
			c3 -  -  -  -  .  | c3 -  -  -  -  .  | d3 -  -  -  -  .  | g2 -  -  -  -  .  |`},
	}},
}
