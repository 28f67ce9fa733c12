package sound

import "dinotable/assets"

// VoiceOf is the call of the dinosaur in a picture. Anything else is silent.
func VoiceOf(picture assets.Picture) Effect { return voices[picture] }

var voices = map[assets.Picture]Effect{
	"trex":            roar,
	"brontosaurus":    moo,
	"triceratops":     snort,
	"stegosaurus":     bleat,
	"parasaurolophus": honk,
	"mosasaurus":      song,
	"velociraptor":    trill,
	"pterodactyl":     squawk,
	"eoraptor":        yip,
	"baby":            peep,
}

// calls say how each call is made. Neighbours in pitch differ in timbre and in rhythm too.
var calls = map[Effect]func() wave{
	// roar is a child's "rawr", more purr than threat.
	roar: func() wave {
		return throat(0.75, contour(78, 104, 98, 74), contour(oo, ah, ah, oo)).gruff().
			add(0, 0.15, noise(0.75, contour(500, 1100, 450), 1.5)).
			flutter(0.4, 24).held(0.2)
	},
	// moo is long and round, and ends on a question.
	moo: func() wave {
		return tone(0.78, contour(124, 131, 128, 165).vibrato(0.01, 4), 1.1, 0.9, 0.3, 0.1).held(0.3)
	},
	// snort is two huffs through the nose.
	snort: func() wave {
		huff := func(seconds, hz float64) wave {
			return throat(seconds, glide(1.12*hz, 0.88*hz), contour(eh, oh)).
				add(0, 0.35, noise(seconds, glide(1700, 800), 1.5)).held(0.2)
		}
		return huff(0.16, 172).add(0.23, 1, huff(0.26, 186))
	},
	// bleat is a sleepy "mm-baa" with a wobble in it.
	bleat: func() wave {
		return throat(0.62, contour(225, 262, 250, 235).vibrato(0.03, 5), contour(oo, oh, oh, oo)).flutter(0.65, 8).held(0.15)
	},
	// honk is blown through the crest: a short note, and a long one above it.
	honk: func() wave {
		crest := func(seconds, hz float64) wave {
			return tone(seconds, contour(0.93*hz, hz, hz, hz, 0.98*hz), -0.7, -0.9, 0.6, -0.5, -0.3, 0.15).held(0.2)
		}
		return crest(0.17, c4).add(0.21, 1, crest(0.45, e4))
	},
	// song is a whale's, with bubbles after it.
	song: func() wave {
		bubble := func(seconds, hz float64) wave { return tone(seconds, glide(hz, 1.8*hz)).struck() }
		return tone(0.55, contour(340, 560, 500, 410).vibrato(0.012, 5), 0.2).held(0.35).
			add(0.5, 1.1, run(bubble, 0.085, 0.1, 420, 540, 470))
	},
	// trill is a rolled "prrr-ip".
	trill: func() wave {
		return tone(0.36, glide(600, 740), 0.5, 0.3, 0.1).flutter(0.95, 25).held(0.15).
			add(0.39, 0.9, tone(0.11, glide(680, 1050), 0.5, 0.25).held(0.3))
	},
	// squawk is a gull's "kee-aw".
	squawk: func() wave {
		return throat(0.48, contour(850, 1120, 960, 820, 700).vibrato(0.015, 22), contour(ee, ee, eh, ah)).held(0.15)
	},
	// yip is three quick hops, each higher than the last.
	yip: func() wave {
		hop := func(seconds, hz float64) wave {
			return tone(seconds, contour(0.8*hz, 1.05*hz, hz), 0.45, 0.15).held(0.3)
		}
		return run(hop, 0.125, 0.08, 1200, e6, 1450)
	},
	// peep is a chick's two notes.
	peep: func() wave {
		return tone(0.11, contour(1600, 1950, 1750)).held(0.35).
			add(0.18, 1, tone(0.26, contour(1550, 1850, 1800, 2150).vibrato(0.012, 4)).held(0.3))
	},
}
