package sound

// Every tune is in C major, so that effects which overlap still agree.
const (
	c4 = 261.63
	e4 = 329.63
	g4 = 392.00
	a4 = 440.00
	c5 = 2 * c4
	e5 = 2 * e4
	g5 = 2 * g4
	a5 = 2 * a4
	c6 = 4 * c4
	e6 = 4 * e4
	g6 = 4 * g4
	a6 = 4 * a4
	c7 = 8 * c4
)

// instrument plays one note.
type instrument func(seconds, hz float64) wave

// run plays notes one after another, each left to ring under the next.
func run(play instrument, gap, ring float64, notes ...float64) wave {
	var w wave
	for i, hz := range notes {
		w = w.add(float64(i)*gap, 1, play(ring, hz))
	}
	return w
}

// ping is one mode of something struck, from which the instruments are built.
func ping(seconds, hz float64) wave { return tone(seconds, steady(hz)).struck() }

// marimba has a wooden bar's short-lived overtone two octaves up.
func marimba(seconds, hz float64) wave {
	return ping(seconds, hz).
		add(0, 0.25, ping(seconds/4, 4*hz)).
		add(0, 0.1, noise(0.015, steady(2*hz), 1).struck())
}

// bell has an overtone out of tune with the rest, which is what sounds like metal.
func bell(seconds, hz float64) wave {
	return ping(seconds, hz).
		add(0, 0.25, ping(seconds*0.7, 2.005*hz)).
		add(0, 0.15, ping(seconds*0.35, 2.76*hz))
}

// woodblock is a hollow knock.
func woodblock(seconds, hz float64) wave {
	return ping(seconds, hz).
		add(0, 0.4, ping(seconds/2, 2.3*hz)).
		add(0, 0.3, noise(0.012, steady(2.5*hz), 1).struck())
}

// drum drops in pitch. Its overtones carry it on laptop speakers, which have no bass.
func drum(seconds, hz float64) wave {
	return tone(seconds, glide(hz, hz/2.5), 0.5, 0.25).struck()
}

// horn is a soft toy trumpet.
func horn(seconds, hz float64) wave {
	return tone(seconds, steady(hz).vibrato(0.004, 5.5*seconds), 0.5, 0.25, 0.1).swell(0.025 / seconds)
}

// crack is something brittle giving way.
func crack(seconds, hz float64) wave {
	return noise(seconds, steady(hz), 1.5).struck().add(0, 0.5, ping(seconds, hz/2))
}

// whoosh is something moving through the air.
func whoosh(seconds, from, to float64) wave {
	return noise(seconds, glide(from, to), 2).swell(0.6)
}

// cry is a small animal's call.
func cry(seconds, from, to float64) wave {
	return tone(seconds, glide(from, to).vibrato(0.03, 35*seconds), 0.3, 0.1).swell(0.3)
}
