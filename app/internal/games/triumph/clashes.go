package triumph

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/widgets"
)

// The battles that strength does not decide.
var (
	smash = table.Clash{Length: table.Millis(1500), Sound: sound.Smash, Act: actSmash, Judge: judgeSmash, Story: table.Memorable}
	bonk  = table.Clash{Length: table.Millis(1300), Sound: sound.Clash, Act: actBonk, Story: table.Notable}
	swarm = table.Clash{Length: table.Millis(2400), Sound: sound.Swarm, Act: actSwarm, Judge: judgeSwarm, Story: table.Memorable}
)

func rubble(a table.Arena) table.Actor {
	rock := a.Actors[1]
	rock.Picture = "rock-broken"
	return rock
}

// actSmash has the Triceratops put its horns down and run through the rock.
func actSmash(a table.Arena, t float32) {
	const blow = 0.3
	x, y := a.Front(1, 0)
	if after := widgets.Span(t, blow, 1); after == 0 {
		a.Act(a.Actors[1], table.Pose{Mood: assets.Fierce})
	} else {
		a.Act(rubble(a), table.Pose{Shrink: -0.3 * widgets.Arc(min(1, 2*after)), Squash: 0.35 * widgets.Span(after, 0.3, 0.7)})
	}
	a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Lean: 10, Ahead: (a.Gap() + 50) * table.Lunge(t, blow)})
	a.Flash("fx-clash", x, y, 260, widgets.Span(t, blow-0.02, 0.6))
	a.Scatter("rock", a.Actors[1].X, y, 10, 90, 340, widgets.Span(t, blow, 0.95))
}

func judgeSmash(a table.Arena, t float32) {
	a.Act(rubble(a), table.Pose{Squash: 0.35})
	a.JudgeOne(0, t)
}

// actBonk squashes the attacker flat against a rock that does not budge.
func actBonk(a table.Arena, t float32) {
	const blow, peeled = 0.22, 0.45
	a.Act(a.Actors[1], table.Pose{})
	switch flat := widgets.Arc(widgets.Span(t, blow, peeled)); {
	case t < blow:
		a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Ahead: a.Gap() * table.Lunge(t, blow)})
	case t < peeled:
		a.Act(a.Actors[0], table.Pose{Mood: assets.Dizzy, Ahead: a.Gap() + 50*flat, Squash: -0.3 * flat})
	default:
		a.Act(a.Actors[0], table.Thrown(a.Gap(), widgets.Span(t, peeled, 1)))
	}
	x, y := a.Front(1, 0)
	a.Flash("fx-clash", x, y, 180, widgets.Span(t, blow-0.02, 0.5))
}

func swarmRoles(a table.Arena) (flier, giant int) {
	if a.Lost[0] {
		return 1, 0
	}
	return 0, 1
}

// actSwarm has the Pterodactyl call its friends, who fly round the T. rex until it is dizzy.
func actSwarm(a table.Arena, t float32) {
	flier, giant := swarmRoles(a)
	snapping := table.Pose{Mood: assets.Fierce, About: t > 0.35 && int(t*6)%2 == 0, Up: 30 * table.Bounces(widgets.Span(t, 0.3, 0.8), 3)}
	if t > 0.8 {
		snapping = table.Pose{Mood: assets.Dizzy}
	}
	drawFlock(a, t, false)
	a.Act(a.Actors[giant], snapping)
	a.Act(a.Actors[flier], table.Pose{Mood: flap(t), Up: 130 * widgets.Arc(t)})
	drawFlock(a, t, true)
}

func judgeSwarm(a table.Arena, t float32) {
	drawFlock(a, 1+t/3, false)
	a.Judge(t)
	drawFlock(a, 1+t/3, true)
}

func flap(t float32) assets.Mood {
	if widgets.Wave(t, 7) > 0 {
		return assets.Cheer
	}
	return assets.Calm
}

// drawFlock draws the birds that are behind the T. rex, or those in front.
func drawFlock(a table.Arena, t float32, front bool) {
	const flock = 7
	flier, giant := swarmRoles(a)
	for i := range flock {
		own := float32(i) / flock
		round := widgets.Point{}.Orbit(215, 1.8*t+own)
		if round.Y > 0 != front {
			continue
		}
		sky := widgets.Point{X: a.Actors[flier].X - 120*a.Actors[flier].Forward(), Y: 120 + 160*own}
		circling := widgets.Point{X: a.Actors[giant].X + round.X, Y: table.Floor - 250 + round.Y/2}
		arrived := widgets.Ease(widgets.Span(t, 0.15*own, 0.22+0.15*own))
		at := sky.Toward(circling, arrived)
		bird := widgets.Picture{Name: assets.Picture("pterodactyl").In(flap(t + own)), Mirror: front}
		a.Prop(bird, at.X, at.Y, 130, min(1, 4*arrived))
	}
}
