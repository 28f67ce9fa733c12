package sound

// recipes say how each effect is made. Gains here only balance its parts: master sets its loudness.
var recipes = map[Effect]func() wave{
	Click: func() wave { return woodblock(0.08, a5) },
	Step:  func() wave { return woodblock(0.13, e4).add(0, 0.4, drum(0.1, 220)) },
	// Roll is a die whose bounces spread out as it slows, until it rocks to rest.
	Roll: func() wave {
		faces := []float64{820, 1040, 700, 930, 760}
		var w wave
		for i, at := range []float64{0, 0.04, 0.09, 0.125, 0.18, 0.23, 0.3, 0.38, 0.47, 0.58, 0.67} {
			w = w.add(at, 1-at/2, woodblock(0.06, faces[i%len(faces)]))
		}
		return w.add(0.71, 0.8, woodblock(0.1, 620))
	},
	Flip: func() wave {
		return whoosh(0.12, 600, 2000).scale(0.4).add(0.09, 1, tone(0.12, glide(420, 900)).struck())
	},
	Match: func() wave {
		return run(marimba, 0.085, 0.4, c5, e5, g5).add(0.255, 1, bell(0.6, c6))
	},
	// Miss is one level note: a falling tune would tell a child that she did wrong.
	Miss: func() wave { return tone(0.4, steady(g4), 0.12).swell(0.1) },
	// Refuse hums "uh-uh", the second syllable a little lower.
	Refuse: func() wave {
		hum := func(seconds, hz float64) wave { return tone(seconds, glide(hz, 0.96*hz), 0.4, 0.15).swell(0.25) }
		return hum(0.13, g4).add(0.17, 1, hum(0.19, e4))
	},
	Clash: func() wave {
		return whoosh(0.12, 500, 1600).scale(0.3).
			add(0.1, 1, drum(0.22, 260)).
			add(0.1, 0.5, crack(0.12, 1700)).
			add(0.1, 0.4, bell(0.4, e5)).
			add(0.1, 0.3, bell(0.4, a5))
	},
	// Tie is two equal bumps and a wobble.
	Tie: func() wave {
		return run(marimba, 0.14, 0.25, a4, a4).add(0.28, 0.9, tone(0.5, steady(a4).vibrato(0.07, 6), 0.2).struck())
	},
	Smash: func() wave {
		return drum(0.3, 200).
			add(0, 0.9, noise(0.45, glide(1300, 350), 0.8).struck()).
			add(0.12, 0.3, run(crack, 0.07, 0.06, 1500, 950, 1250, 800)).
			add(0.25, 0.2, run(woodblock, 0.11, 0.08, 610, 480, 700, 530))
	},
	Swarm: func() wave {
		flap := func(seconds, hz float64) wave { return whoosh(seconds, hz, hz/2) }
		return run(flap, 0.105, 0.09, 620, 760, 580, 800, 660, 740, 600, 780, 640, 560).
			add(0.15, 0.45, cry(0.24, 1700, 1150)).
			add(0.48, 0.4, cry(0.2, 2000, 1400)).
			add(0.72, 0.4, cry(0.32, 1550, 1000))
	},
	Defuse: func() wave {
		return run(crack, 0.07, 0.05, 2400, 3200).
			add(0.07, 0.3, bell(0.15, c7)).
			add(0.17, 0.45, noise(0.65, glide(4500, 900), 2).swell(0.12))
	},
	// Boom swells for a moment instead of cracking, so that nobody jumps.
	Boom: func() wave {
		return drum(1.1, 180).add(0, 0.7, noise(1.2, glide(480, 140), 0.8).struck()).swell(0.03)
	},
	// Sneak tiptoes up, swishes and taps.
	Sneak: func() wave {
		return run(marimba, 0.13, 0.14, e4, g4, a4).scale(0.7).
			add(0.34, 0.4, whoosh(0.15, 900, 3500)).
			add(0.48, 0.8, bell(0.4, e6)).
			add(0.48, 0.5, drum(0.12, 300))
	},
	Meteor: func() wave {
		return tone(0.8, glide(1900, 480).vibrato(0.008, 9)).swell(0.7).scale(0.35).
			add(0, 0.15, whoosh(0.8, 2200, 500)).
			add(0.74, 1, drum(0.5, 170)).
			add(0.74, 0.6, noise(0.55, glide(600, 160), 0.8).struck())
	},
	Hatch: func() wave {
		return crack(0.05, 1900).
			add(0.17, 0.9, run(crack, 0.05, 0.05, 2300, 1700)).
			add(0.38, 1, run(crack, 0.035, 0.06, 2100, 2600, 1400)).
			add(0.6, 0.45, cry(0.1, 1400, 2100)).
			add(0.74, 0.5, cry(0.18, 1500, 2400))
	},
	Slide: func() wave {
		return whoosh(0.42, 450, 1000).add(0, 0.5, tone(0.42, glide(c4, g4)).swell(0.5))
	},
	Glow: func() wave {
		// Two tones a few hertz apart beat against each other, and so shimmer.
		shimmer := func(seconds, hz float64) wave {
			return tone(seconds, steady(hz)).add(0, 0.6, tone(seconds, steady(hz+9))).swell(0.12)
		}
		return run(shimmer, 0.07, 0.55, g5, c6, e6, g6, a6)
	},
	Treasure: func() wave {
		return run(bell, 0.075, 0.5, c5, e5, g5, c6, e6).
			add(0.42, 0.6, run(bell, 0.012, 1.1, c6, e6, g6)).
			add(0.42, 0.7, marimba(0.8, c4)).
			add(0.65, 0.2, run(bell, 0.09, 0.4, c7, g6, a6, c7))
	},
	Deal: func() wave {
		return whoosh(0.09, 1100, 2600).scale(0.6).add(0.075, 0.7, woodblock(0.05, 560))
	},
	Fanfare: func() wave {
		return run(horn, 0.13, 0.17, g4, c5, e5).
			add(0.39, 1, horn(0.34, g5)).
			add(0.68, 1, horn(0.17, e5)).
			add(0.83, 0.55, run(horn, 0.01, 1.15, c5, e5, g5, c6)).
			add(0.39, 0.7, run(marimba, 0.44, 0.6, g4, c4)).
			add(0.83, 0.3, run(bell, 0.1, 0.8, c6, e6, g6, c7))
	},
	Rustle: func() wave {
		leaf := func(seconds, hz float64) wave {
			return noise(seconds, glide(hz, 0.7*hz), 1.2).flutter(0.6, 43).swell(0.3)
		}
		return run(leaf, 0.07, 0.17, 2100, 2900, 1800, 2600, 2000).add(0, 0.5, whoosh(0.4, 700, 1300))
	},
	// Trot goes clip-clop: the steps come in pairs, and fade as they leave.
	Trot: func() wave {
		pair := func(seconds, hz float64) wave {
			return woodblock(seconds, hz).add(0.095, 1, woodblock(seconds, 0.75*hz)).add(0.095, 0.4, drum(seconds, 240))
		}
		return pair(0.13, 560).add(0.23, 0.9, pair(0.13, 590)).add(0.46, 0.75, pair(0.13, 560))
	},
	// Cheer is three small voices that sing "hoo-ray" as a chord.
	Cheer: func() wave {
		hooray := func(seconds, hz float64) wave {
			return throat(0.13, steady(0.75*hz), steady(oo)).swell(0.4).scale(0.7).
				add(0.14, 1, throat(seconds, contour(0.84*hz, hz, hz, 0.97*hz).vibrato(0.012, 3), contour(ah, eh, ee)).swell(0.25))
		}
		return run(hooray, 0.014, 0.5, c5, e5, g5).add(0.2, 0.5, run(bell, 0.07, 0.4, g6, c7))
	},
	Dizzy: func() wave {
		return tone(0.85, glide(a5, e5).vibrato(0.13, 4.5), 0.15).swell(0.2).
			add(0.08, 0.5, run(bell, 0.13, 0.22, e6, a6, g6, e6, a6))
	},
	// Night is a lullaby's falling notes, and then two crickets.
	Night: func() wave {
		cricket := func(seconds, hz float64) wave { return tone(seconds, steady(hz)).flutter(1, 30).swell(0.4) }
		return run(bell, 0.22, 0.9, g5, e5, c5).
			add(0, 0.4, tone(1.5, steady(c4), 0.3, 0.15).swell(0.4)).
			add(0.6, 0.5, run(cricket, 0.26, 0.16, 3500, 3900, 3500, 3900))
	},
	Whoosh: func() wave { return noise(0.45, contour(450, 1100, 1900, 600), 2.5).swell(0.55) },
}
