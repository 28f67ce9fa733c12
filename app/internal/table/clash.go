package table

import (
	"time"

	"dinotable/app/internal/sound"
	"dinotable/assets"
	"dinotable/widgets"
)

// Clash is the middle of a battle. Each exception to "the stronger wins" has its own, in its game's package.
type Clash struct {
	Length time.Duration
	Sound  sound.Effect
	Act    func(a Arena, t float32)
	// Judge draws the two as the verdict is told, with whatever shows why. Unset, it is Arena.Judge.
	Judge func(a Arena, t float32)
	Story Story
}

// The clashes that every game with battles has.
var (
	Bump = Clash{Length: Millis(1000), Sound: sound.Clash, Act: bump, Story: Everyday}
	Tie  = Clash{Length: Millis(1100), Sound: sound.Tie, Act: tie, Story: Everyday}
)

// Arena is a battle on its stage. Index 0 is the attacker.
type Arena struct {
	Diorama
	Actors [2]Actor
	Lost   [2]bool
}

// Gap is how far one fighter goes to touch the other.
func (a Arena) Gap() float32 {
	return (a.Actors[1].X-a.Actors[0].X)*a.Actors[0].Forward() - 0.38*(a.Actors[0].Size+a.Actors[1].Size)
}

// Front is the middle of a fighter's front, once it has gone some way ahead.
func (a Arena) Front(i int, ahead float32) (x, y float32) {
	actor := a.Actors[i]
	return actor.X + actor.Forward()*(ahead+0.38*actor.Size), Floor - actor.Size/2
}

// Judge crowns whoever won, and leaves whoever lost dizzy.
func (a Arena) Judge(t float32) {
	for i := range a.Actors {
		a.JudgeOne(i, t)
	}
}

// JudgeOne does that for one of the two.
func (a Arena) JudgeOne(i int, t float32) {
	actor := a.Actors[i]
	if a.Lost[i] {
		a.Act(actor, Pose{Mood: assets.Dizzy, Lean: reeling, Ahead: 8 * widgets.Wave(t, 2)})
		a.Daze(actor, t)
		return
	}
	hop := 44 * Bounces(t, 2) * (1 - t/2)
	a.Act(actor, Pose{Mood: assets.Cheer, Up: hop})
	a.Prop(widgets.Picture{Name: "crown"}, actor.X+actor.Forward()*actor.Size*0.1, Floor-actor.Size*0.98-hop, 120, widgets.Pop(widgets.Span(t, 0, 0.3)))
}

// reeling is the lean of whoever is dizzy.
const reeling = -12

// Thrown is the pose of a fighter who is knocked back from some way ahead, and lands dizzy on the mark.
func Thrown(from, t float32) Pose {
	return Pose{Mood: assets.Dizzy, Lean: reeling, Ahead: from*(1-t) - 110*widgets.Arc(t), Up: 130 * Bounces(t*t, 2) * (1 - t*0.7)}
}

// collide has the two run at each other, and returns where they meet. A winner stands firm, and a loser bounces off.
func collide(a Arena, t, blow float32) (x, y float32) {
	for _, winner := range []bool{false, true} {
		for i, actor := range a.Actors {
			switch {
			case a.Lost[i] == winner:
			case winner || t < blow:
				a.Act(actor, Pose{Mood: assets.Fierce, Ahead: a.Gap() / 2 * Lunge(t, blow)})
			default:
				a.Act(actor, Thrown(a.Gap()/2, widgets.Span(t, blow, 1)))
			}
		}
	}
	return a.Front(0, a.Gap()/2)
}

func bump(a Arena, t float32) {
	const blow = 0.35
	x, y := collide(a, t, blow)
	a.Flash("fx-clash", x, y, 230, widgets.Span(t, blow-0.03, 0.75))
}

// tie is a bump from which both bounce, alike.
func tie(a Arena, t float32) {
	const blow = 0.3
	x, y := collide(a, t, blow)
	a.Flash("fx-puff", x, y, 340, widgets.Span(t, blow-0.03, 0.9))
	a.Scatter("ui-star", x, y, 8, 56, 300, widgets.Span(t, blow, 1))
}
