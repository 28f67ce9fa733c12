package regiment

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/widgets"
)

// The battles that rank does not decide.
var (
	Defuse  = table.Clash{Length: table.Millis(1600), Sound: sound.Defuse, Act: actDefuse, Judge: judgeDefuse, Story: table.Notable}
	Burst   = table.Clash{Length: table.Millis(1200), Sound: sound.Boom, Act: actBurst, Judge: judgeBurst, Story: table.Notable}
	Sneak   = table.Clash{Length: table.Millis(2200), Sound: sound.Sneak, Act: actSneak, Story: table.Memorable}
	Capture = table.Clash{Length: table.Millis(1400), Sound: sound.Treasure, Act: actCapture, Judge: judgeCapture, Story: table.Memorable}
)

// thereAndBack walks out from 0 to 1, stays between two times, and walks home.
func thereAndBack(t, arrives, leaves float32) float32 {
	return widgets.Ease(widgets.Span(t, 0, arrives)) - widgets.Ease(widgets.Span(t, leaves, 1))
}

// fuse is where the Bomb's fuse burns.
func fuse(a table.Arena) (x, y float32) {
	bomb := a.Actors[1]
	return bomb.X + bomb.Forward()*bomb.Size*0.16, table.Floor - bomb.Size*0.8
}

// actDefuse has the Miner walk up and cut the fuse, and the Bomb falls asleep.
func actDefuse(a table.Arena, t float32) {
	const cut = 0.55
	bomb := table.Pose{Mood: assets.Fierce, Shrink: -0.06 * table.Bounces(t, 6)}
	if t > cut {
		bomb = table.Pose{Mood: assets.Dizzy, Squash: 0.15 * widgets.Arc(widgets.Span(t, cut, 1))}
	}
	a.Act(a.Actors[1], bomb)
	a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Ahead: a.Gap() * thereAndBack(t, 0.3, 0.75), Up: 14 * table.Bounces(t, 8)})
	x, y := fuse(a)
	pliers := widgets.Pop(widgets.Span(t, 0.28, 0.42)) - 0.25*widgets.Arc(widgets.Span(t, cut-0.08, cut+0.08))
	a.Prop(widgets.Picture{Name: "fx-snip", Mirror: a.Actors[0].FacesLeft}, x-70*a.Actors[0].Forward(), y, 150, pliers*(1-widgets.Span(t, 0.7, 0.8)))
	a.Flash("fx-puff", x, y-90*widgets.Span(t, cut, 1), 140, widgets.Span(t, cut, 1))
}

func judgeDefuse(a table.Arena, t float32) {
	a.Act(a.Actors[1], table.Pose{Mood: assets.Dizzy})
	a.JudgeOne(0, t)
}

// actBurst has the attacker run into the Bomb, which swells and throws him back.
func actBurst(a table.Arena, t float32) {
	const blow = 0.2
	if t < blow {
		a.Act(a.Actors[1], table.Pose{Mood: assets.Fierce, Shrink: -0.25 * t / blow})
		a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Ahead: a.Gap() * widgets.Ease(t/blow)})
	} else {
		a.Act(a.Actors[1], table.Pose{})
		a.Act(a.Actors[0], table.Thrown(a.Gap(), widgets.Span(t, blow, 1)))
	}
	x, y := a.Front(1, -60)
	a.Scatter("fx-puff", x, y, 7, 130, 340, widgets.Span(t, blow, 1))
	a.Flash("fx-boom", x, y, 460, widgets.Span(t, blow-0.03, 0.85))
}

func judgeBurst(a table.Arena, t float32) {
	a.Judge(t)
	sooty := a.Actors[0]
	a.Prop(widgets.Picture{Name: "fx-soot"}, sooty.X+8*sooty.Forward()*widgets.Wave(t, 2), table.Floor-sooty.Size*0.46, sooty.Size*0.46, 1)
}

// actSneak has the Spy vanish, tiptoe up behind the Marshal, and make him jump.
func actSneak(a table.Arena, t float32) {
	const gone, behind, boo, home = 0.14, 0.3, 0.58, 0.88
	spy, marshal := a.Actors[0], a.Actors[1]
	lurker := spy
	lurker.X, lurker.FacesLeft = marshal.X+spy.Forward()*205, marshal.FacesLeft
	switch {
	case t < gone:
		a.Act(spy, table.Pose{Mood: assets.Fierce, Shrink: widgets.Span(t, gone/2, gone)})
	case t > home:
		a.Act(spy, table.Pose{Mood: assets.Cheer, Shrink: 1 - widgets.Span(t, home, 1)})
	case t > behind:
		creep := widgets.Span(t, behind, boo)
		a.Act(lurker, table.Pose{Mood: assets.Fierce, Ahead: 45 * creep, Up: 16 * table.Bounces(creep, 3), Shrink: widgets.Span(t, home-0.08, home)})
	}
	if t < boo {
		a.Act(marshal, table.Pose{})
		a.Prop(widgets.Picture{Name: "fx-question"}, marshal.X+marshal.Forward()*130, table.Floor-marshal.Size, 110, widgets.Pop(widgets.Span(t, gone+0.04, behind)))
	} else {
		a.Act(marshal, table.Pose{Mood: assets.Dizzy, Up: 150 * widgets.Arc(widgets.Span(t, boo, home))})
	}
	y := table.Floor - spy.Size/2
	a.Flash("fx-puff", spy.X, y, 300, widgets.Span(t, 0.03, behind))
	a.Flash("fx-puff", lurker.X, y, 240, widgets.Span(t, behind-0.08, behind+0.1))
	a.Flash("fx-clash", marshal.X+spy.Forward()*70, y, 200, widgets.Span(t, boo, 0.8))
}

// actCapture has the attacker fetch the Flag, and carry it home.
func actCapture(a table.Arena, t float32) {
	const taken = 0.45
	carrier := a.Actors[0]
	ahead, hop := a.Gap()*thereAndBack(t, taken-0.05, taken+0.1), 22*table.Bounces(t, 6)
	if lifted := widgets.Ease(widgets.Span(t, taken, taken+0.15)); lifted == 0 {
		a.Act(a.Actors[1], table.Pose{})
		a.Act(carrier, table.Pose{Mood: assets.Fierce, Ahead: ahead, Up: hop})
	} else {
		flag := a.Actors[1]
		flag.X += (heldAt(carrier) + ahead*carrier.Forward() - flag.X) * lifted
		a.Act(flag, table.Pose{Mood: assets.Cheer, About: true, Up: flagHeld*lifted + hop})
		a.Act(carrier, table.Pose{Mood: assets.Cheer, Ahead: ahead, Up: hop})
	}
	a.Scatter("fx-sparkle", a.Actors[1].X, table.Floor-200, 10, 80, 300, widgets.Span(t, taken, 1))
}

// flagHeld is how high a captured Flag is carried.
const flagHeld = 130

func heldAt(carrier table.Actor) float32 { return carrier.X + carrier.Forward()*carrier.Size*0.5 }

func judgeCapture(a table.Arena, t float32) {
	flag := a.Actors[1]
	flag.X = heldAt(a.Actors[0])
	a.Act(flag, table.Pose{Mood: assets.Cheer, About: true, Up: flagHeld + 30*table.Bounces(t, 2)})
	a.JudgeOne(0, t)
}
