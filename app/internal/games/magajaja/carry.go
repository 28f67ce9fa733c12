package magajaja

import (
	"maps"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// gait is how a dinosaur carries an egg.
type gait struct {
	hold    widgets.Point // where the egg's middle is on its picture, when it faces right
	rise    float32       // how far it lifts the egg, in eggs
	strides float32       // to a path
	tilt    float32       // how far it rocks, in degrees
	wake    widgets.Look  // what it leaves behind it, if anything
	sound   sound.Effect
}

var (
	dust   = widgets.Picture{Name: "fx-puff"}
	bubble = widgets.Box{Fill: theme.RGB(0xD6F3FF), Edge: theme.White, Radius: widgets.Round, Line: 3}
)

var gaits = map[magajaja.Card]gait{
	magajaja.Velociraptor: {hold: widgets.Point{X: 0.34, Y: 0.25}, rise: 0.75, strides: 4, tilt: 6, wake: dust, sound: sound.Trot},
	magajaja.Eoraptor:     {hold: widgets.Point{X: 0.34, Y: 0.25}, rise: 0.75, strides: 4, tilt: 6, wake: dust, sound: sound.Trot},
	magajaja.Mosasaurus:   {hold: widgets.Point{X: 0.34, Y: 0.08}, rise: 0.6, strides: 2, tilt: 8, wake: bubble, sound: sound.Slide},
	magajaja.Pterodactyl:  {hold: widgets.Point{X: 0.38, Y: 1.08}, rise: 0.3, strides: 2, tilt: 8, sound: sound.Whoosh},
}

// ride is a dinosaur taking an egg from one place to another.
type ride struct {
	carrier  magajaja.Card
	from, to widgets.Rect
	arch     float32 // how high above the straight line it goes
}

// draw draws the dinosaur, who comes, travels and goes, and returns the place of the egg.
func (r ride) draw(f *widgets.Frame, t float32) widgets.Rect {
	const size = 1.85 // in eggs
	g, leftward := gaits[r.carrier], r.to.X < r.from.X
	there := widgets.Span(t, 0, 0.14) - widgets.Span(t, 0.9, 1)
	travel := widgets.Span(t, 0.12, 0.9)
	stride := widgets.Wave(travel, g.strides)
	egg := widgets.Hop(r.from, r.to, r.arch, travel).Moved(0, -r.from.H*(g.rise*widgets.Ease(there)+0.06*stride))
	if g.wake != nil {
		r.drawWake(f, g.wake, travel)
	}
	if leftward {
		g.hold.X = 1 - g.hold.X
	}
	body := egg.Scaled(size)
	body = body.Moved(body.W*(0.5-g.hold.X), body.H*(0.5-g.hold.Y))
	duck := max(0, f.BelowBar().Y-min(egg.Y, body.Y+body.H*0.2)) * there // or they would pass under the bar
	egg, body = egg.Moved(0, duck), body.Moved(0, duck)
	rock := int(g.tilt) * int(stride*1.9) // three poses, so three paintings
	pose := widgets.Picture{Name: movementCard(r.carrier).Face.In(assets.Cheer), Mirror: leftward, Turn: rock}
	f.Warp(pose, r.from.Scaled(size).Size(), body.Scaled(0.4+0.6*there), 2*there)
	return egg
}

func (r ride) drawWake(f *widgets.Frame, look widgets.Look, travel float32) {
	const puffs, lasts = 4, 0.36
	for i := range puffs {
		left := 0.1 + 0.18*float32(i)
		if age := widgets.Span(travel, left, left+lasts); age > 0 {
			at := r.from.Toward(r.to, widgets.Ease(left)).Scaled(0.5)
			f.Warp(look, r.from.Scaled(0.5).Size(), at.Scaled(0.5+0.5*age).Moved(0, r.from.H*(0.35-0.3*age)), 2*(1-age))
		}
	}
}

// drawWithout draws the table while an egg is on its way, and so covers no token.
func (s scene) drawWithout(f *widgets.Frame, egg int) layout {
	const nowhere = -1
	s.view.Eggs[egg].Space = nowhere
	return s.drawAround(f, egg)
}

// spend takes a card out of the mover's hand, and returns its place there. Of a hidden hand, it takes the first.
func (s *scene) spend(card magajaja.Card) int {
	spent := map[int]bool{}
	maps.Copy(spent, s.spent)
	s.spent = spent
	for i, held := range s.view.Hands[s.view.Turn] {
		if !spent[i] && (held == card || held == magajaja.FaceDown) {
			spent[i] = true
			return i
		}
	}
	return 0
}

// stepCue plays one card: it flies to the egg and turns into its dinosaur, who carries
// the egg along a path, slowly enough to be followed. It returns the scene after that step too.
func stepCue(s scene, moved magajaja.Moved, step magajaja.Step) (table.Cue, scene) {
	const landed = 0.24
	egg, card, slot := s.view.Eggs[moved.Egg], movementCard(step.Card), s.spend(step.Card)
	s.view.Eggs[moved.Egg].Space = step.To

	// Under reduced motion the egg is seen on each space: else it could not be followed.
	return table.Cue{
		Length: table.Millis(1300), Still: 0.92, Sound: gaits[step.Card].sound, Voice: sound.VoiceOf(card.Face),
		Draw: func(f *widgets.Frame, t float32) {
			l := s.drawWithout(f, moved.Egg)
			from := l.egg(egg.Space)
			beside := from.Scaled(1.3).Moved(0, from.H*0.3).Fit(widgets.CardWidth, widgets.CardHeight)
			flown := widgets.Hop(s.cardPlace(l, moved.By, slot), beside, 40, widgets.Span(t, 0, landed))
			f.Warp(card, l.cards[0].Size(), flown, 1-widgets.Span(t, landed, landed+0.06))
			f.Burst(sparkle, beside.Centre(), 6, 30, from.W, widgets.Span(t, landed, landed+0.25))
			at := ride{carrier: step.Card, from: from, to: l.egg(step.To)}.draw(f, widgets.Span(t, landed, 1))
			f.Put(eggLook(s.worn(egg)), at)
		},
	}, s
}

// flightCue has a Pterodactyl take an egg off its token, while its light goes out.
func flightCue(s scene, flew magajaja.Flew) table.Cue {
	egg := s.view.Eggs[flew.Egg]
	land, _ := s.view.TokenAt(flew.From)
	return table.Cue{Length: table.Millis(1500), Still: 0.9, Sound: sound.Whoosh, Draw: func(f *widgets.Frame, t float32) {
		l := s.drawWithout(f, flew.Egg)
		at := ride{carrier: magajaja.Pterodactyl, from: l.egg(flew.From), to: l.egg(flew.To), arch: 30}.draw(f, t)
		f.Put(eggLook(s.worn(egg)), at)
		f.Warp(eggLook(egg.Glows.Of(land)), at.Size(), at, 1-widgets.Span(t, 0.1, 0.4))
	}}
}
