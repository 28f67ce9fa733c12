package sound

// timbre is an instrument of the tunes. It is only a list of partials, which are cheap to play as they stream.
type timbre struct {
	// A note swells for attack seconds, and dies away for release seconds once its time is up.
	attack, release float64
	partials        []partial
}

// partial is one of the sine waves in a note.
type partial struct {
	ratio, gain float64
	fade        float64 // the seconds in which it falls to about a third
}

var (
	woodenBars = timbre{0.004, 0.35, []partial{{1, 1, 0.4}, {4, 0.2, 0.07}, {2, 0.06, 0.2}}}
	harp       = timbre{0.008, 0.5, []partial{{1, 1, 0.5}, {2, 0.4, 0.3}, {3, 0.15, 0.15}}}
	// bass has overtones to carry it on laptop speakers.
	bass = timbre{0.012, 0.2, []partial{{1, 1, 0.8}, {2, 0.6, 0.5}, {3, 0.3, 0.3}}}
	// steelPan has two partials a little apart, which shimmer.
	steelPan = timbre{0.012, 0.4, []partial{{1, 1, 0.8}, {2, 0.35, 0.6}, {2.008, 0.2, 0.6}, {3, 0.12, 0.25}}}
	bassoon  = timbre{0.035, 0.06, []partial{{1, 0.8, 0.7}, {2, 0.9, 0.6}, {3, 0.6, 0.5}, {4, 0.25, 0.4}, {5, 0.12, 0.3}}}
	fife     = timbre{0.03, 0.05, []partial{{1, 1, 0.8}, {1.007, 0.12, 0.8}, {2, 0.18, 0.6}, {3, 0.1, 0.3}}}
	// The drums' partials are out of tune with each other, as a skin's are.
	tomTom  = timbre{0.004, 0.05, []partial{{1, 1, 0.09}, {1.59, 0.6, 0.06}, {2.3, 0.5, 0.04}, {3.6, 0.35, 0.02}}}
	toyDrum = timbre{0.002, 0.02, []partial{
		{1, 1, 0.04}, {1.7, 0.7, 0.03}, {4.3, 0.4, 0.02}, {6.1, 0.4, 0.02}, {8.9, 0.35, 0.02}, {11.3, 0.3, 0.015}, {14.9, 0.25, 0.015},
	}}
)
