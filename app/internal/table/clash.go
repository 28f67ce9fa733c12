package table

import (
	"time"

	"dinotable/app/internal/sound"
	"dinotable/assets"
	"dinotable/widgets"
)

// Clash is the middle of a battle. Each exception to "the stronger wins" has its own.
type Clash struct {
	length time.Duration
	sound  sound.Effect
	draw   func(a arena, t float32)
}

// The clashes.
var (
	Bump    = Clash{Millis(750), sound.Clash, bump}
	Tie     = Clash{Millis(900), sound.Tie, tie}
	Smash   = Clash{Millis(1200), sound.Smash, smash}
	Bonk    = Clash{Millis(1100), sound.Clash, bonk}
	Swarm   = Clash{Millis(1600), sound.Swarm, swarm}
	Defuse  = Clash{Millis(1400), sound.Defuse, defuse}
	Burst   = Clash{Millis(1200), sound.Boom, burst}
	Sneak   = Clash{Millis(1400), sound.Sneak, sneak}
	Capture = Clash{Millis(1200), sound.Treasure, capture}
)

// gap is how far a fighter goes to touch the other.
const gap = 100

// lunge goes out quickly until the blow, and comes back slowly.
func lunge(t, blow float32) float32 {
	if t < blow {
		out := t / blow
		return out * out * (2.4*out - 1.4)
	}
	return 1 - widgets.Ease(widgets.Span(t, blow, min(1, blow+0.5)))
}

// effect draws a picture that pops up and fades between two times.
func (a arena) effect(name assets.Picture, at widgets.Point, size, t, from, to float32) {
	if t = widgets.Span(t, from, to); t > 0 {
		area := at.Around(size, size)
		a.Warp(widgets.Picture{Name: name}, area.Size(), area.Scaled(widgets.Pop(min(1, 2*t))), 1-widgets.Span(t, 0.6, 1))
	}
}

func shudder(t, from float32) float32 {
	t = widgets.Span(t, from, 1)
	return 9 * widgets.Wave(t, 3) * (1 - t)
}

func bump(a arena, t float32) {
	recoil := [2]float32{}
	for i := range recoil {
		if a.lost[i] {
			recoil[i] = -34 * widgets.Arc(widgets.Span(t, 0.25, 1))
		}
	}
	a.fighter(1, recoil[1], 0, 1)
	a.fighter(0, gap*lunge(t, 0.25)+recoil[0], 0, 1)
	a.effect("fx-clash", a.places[1].At(0.5-a.forward/2, 0.45), 150, t, 0.22, 0.9)
}

func tie(a arena, t float32) {
	for i := range a.faces {
		a.fighter(i, gap/2*lunge(t, 0.22), 30*widgets.Arc(widgets.Span(t, 0.22, 0.7)), 1)
	}
	a.effect("fx-puff", a.panel.At(0.5, 0.45), 220, t, 0.2, 1)
	a.Burst(widgets.Picture{Name: "ui-star"}, a.panel.At(0.5, 0.45), 8, 44, 190, widgets.Span(t, 0.2, 1))
}

func smash(a arena, t float32) {
	if t > 0.2 {
		a.faces[1].Face = "rock-broken"
	}
	a.fighter(1, shudder(t, 0.2), 0, 1)
	a.fighter(0, (gap+24)*lunge(t, 0.2), 0, 1)
	a.Burst(widgets.Picture{Name: "rock"}, a.places[1].Centre(), 9, 58, 220, widgets.Span(t, 0.2, 1))
}

func bonk(a arena, t float32) {
	a.fighter(1, 0, 0, 1)
	a.fighter(0, gap*lunge(t, 0.18)+shudder(t, 0.4), 0, 1)
	a.effect("fx-clash", a.places[1].At(0.5-a.forward/2, 0.45), 110, t, 0.16, 0.5)
	for i := range 3 {
		head := a.places[0].At(0.5, 0)
		star := head.Orbit(56, 1.5*t+float32(i)/3)
		star.Y = head.Y + (star.Y-head.Y)/3
		a.Warp(widgets.Picture{Name: "ui-star"}, widgets.Point{X: 36, Y: 36}, star.Around(36, 36), widgets.Span(t, 0.3, 0.45))
	}
}

func swarm(a arena, t float32) {
	const flock = 7
	flier, giant := 0, 1
	if a.lost[0] {
		flier, giant = 1, 0
	}
	a.fighter(giant, shudder(t, 0.25), 0, 1)
	a.fighter(flier, 0, 20*widgets.Arc(t), 1)
	for i := range flock {
		circling := a.places[giant].Centre().Orbit(112, 1.3*t+float32(i)/flock)
		at := a.places[flier].Centre().Toward(circling, widgets.Ease(widgets.Span(t, 0.03*float32(i), 0.35)))
		bird := widgets.Picture{Name: "pterodactyl", Mirror: at.Y > a.places[giant].Centre().Y}
		a.Warp(bird, widgets.Point{X: 78, Y: 78}, at.Around(78, 68+10*widgets.Wave(t+float32(i)/flock, 5)), 1-widgets.Span(t, 0.85, 1))
	}
}

func defuse(a arena, t float32) {
	near := widgets.Ease(widgets.Span(t, 0, 0.25)) - widgets.Ease(widgets.Span(t, 0.75, 1))
	a.fighter(1, 0, 0, 1)
	a.fighter(0, gap*0.9*near, 12*max(0, widgets.Wave(widgets.Span(t, 0.2, 0.65), 2)), 1)
	fuse := a.places[1].At(0.74, 0.2)
	spark := fuse.Around(96, 96)
	a.Warp(widgets.Picture{Name: "fx-sparkle"}, spark.Size(), spark.Scaled(1-widgets.Span(t, 0.2, 0.6)), 1)
	fuse.Y -= 50 * widgets.Span(t, 0.5, 1)
	a.effect("fx-puff", fuse, 96, t, 0.5, 1)
}

func burst(a arena, t float32) {
	blown := widgets.Arc(widgets.Span(t, 0.15, 0.9))
	a.fighter(1, 0, 0, 1)
	a.fighter(0, gap*lunge(t, 0.14)-50*blown, 60*blown, 1)
	a.Burst(widgets.Picture{Name: "fx-puff"}, a.places[1].Centre(), 7, 84, 220, widgets.Span(t, 0.2, 1))
	a.effect("fx-boom", a.places[1].At(0.5-a.forward/4, 0.5), 300, t, 0.12, 0.85)
}

func sneak(a arena, t float32) {
	// The Spy fades from his place, and strikes from above and behind.
	a.fighter(0, 0, 0, 1-widgets.Span(t, 0, 0.2)+widgets.Span(t, 0.82, 1))
	a.fighter(0, 2*gap+130, 90*widgets.Pop(widgets.Span(t, 0.2, 0.45)), widgets.Span(t, 0.2, 0.35)-widgets.Span(t, 0.7, 0.85))
	a.fighter(1, shudder(t, 0.5), 0, 1)
	a.effect("fx-puff", a.places[0].Centre(), 180, t, 0, 0.4)
	a.effect("fx-bite", a.places[1].Centre(), 170, t, 0.48, 0.95)
}

func capture(a arena, t float32) {
	a.fighter(0, gap*0.7*widgets.Arc(t), 14*max(0, widgets.Wave(t, 3)), 1)
	a.fighter(1, 0, 50*widgets.Arc(t), 1)
	a.Burst(widgets.Picture{Name: "fx-sparkle"}, a.places[1].Centre(), 10, 60, 200, widgets.Span(t, 0.15, 1))
}
