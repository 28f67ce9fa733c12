package magajaja

import (
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (*board) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := sceneOf(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case magajaja.Moved:
			for _, step := range event.Route.Steps {
				var cue table.Cue
				cue, s = stepCue(s, event, step)
				cues = append(cues, cue)
			}
		case magajaja.Glowed:
			cues = append(cues, glowCues(s, sceneOf(after), event)...)
		case magajaja.Flew:
			cues = append(cues, flightCue(s, event))
		case magajaja.Drew:
			cues = append(cues, drawCue(s, sceneOf(after), event))
		}
	}
	return cues
}

// drawAround draws the table at rest, without the egg that a cue is about.
func (s scene) drawAround(f *widgets.Frame, egg int) layout {
	l := s.draw(f)
	drawPile(f, l.buttons, 3)
	s.drawEggs(f, l, egg)
	return l
}

// cardPlace is where one of a player's cards lies.
func (s scene) cardPlace(l layout, seat game.Seat, index int) widgets.Rect {
	if seat == s.holder() {
		return l.hand.Slot(index)
	}
	return l.smallCard(seat, index)
}

// stepCue plays one card: its dinosaur carries the egg along a path, slowly
// enough to be followed. It returns the scene after that step too.
func stepCue(s scene, moved magajaja.Moved, step magajaja.Step) (table.Cue, scene) {
	egg, hand := s.view.Eggs[moved.Egg], s.view.Hands[moved.By]
	slot := max(0, slices.Index(hand, step.Card))
	s.view.Hands = slices.Clone(s.view.Hands)
	s.view.Hands[moved.By] = slices.Delete(slices.Clone(hand), slot, slot+1)
	s.view.Eggs[moved.Egg].Space = step.To

	// Under reduced motion the egg is seen on each space: else it could not be followed.
	return table.Cue{Length: table.Millis(900), Still: 1, Sound: sound.Slide, Draw: func(f *widgets.Frame, t float32) {
		l := s.drawAround(f, moved.Egg)
		from, to := l.egg(egg.Space), l.egg(step.To)
		travel := widgets.Span(t, 0.25, 1)
		at := from.Toward(to, widgets.Ease(travel)).Moved(0, -5*max(0, widgets.Wave(travel, 3)))
		carrier := at.Scaled(1.35).Moved(0, at.H*0.42)
		card := s.cardPlace(l, moved.By, slot)
		f.Warp(movementCard(step.Card), l.hand.Slot(0).Size(), card.Toward(carrier.Fit(widgets.CardWidth, widgets.CardHeight), widgets.Ease(widgets.Span(t, 0, 0.25))), 1-widgets.Span(t, 0.22, 0.32))
		dinosaur := widgets.Picture{Name: movementCard(step.Card).Face, Mirror: to.X < from.X}
		f.Warp(dinosaur, carrier.Size(), carrier, widgets.Span(t, 0.2, 0.3)-widgets.Span(t, 0.9, 1))
		f.Put(eggLook(s.worn(egg)), at)
	}}, s
}

func flightCue(s scene, flew magajaja.Flew) table.Cue {
	egg := s.view.Eggs[flew.Egg]
	land, _ := s.view.TokenAt(flew.From)
	return table.Cue{Length: table.Millis(1300), Still: 0.85, Sound: sound.Slide, Draw: func(f *widgets.Frame, t float32) {
		l := s.drawAround(f, flew.Egg)
		from, to := l.egg(flew.From), l.egg(flew.To)
		at := widgets.Hop(from, to, 50, widgets.Span(t, 0, 0.8))
		bird := at.Scaled(1.5).Moved(0, -at.H*0.85-80*widgets.Span(t, 0.8, 1))
		f.Warp(widgets.Picture{Name: "pterodactyl", Mirror: to.X < from.X}, bird.Size(), bird, widgets.Span(t, 0, 0.1)-widgets.Span(t, 0.85, 1))
		f.Put(eggLook(s.worn(egg)), at)
		f.Warp(eggLook(egg.Glows.Of(land)), at.Size(), at, 1-widgets.Span(t, 0, 0.3))
	}}
}

func drawCue(s, after scene, drew magajaja.Drew) table.Cue {
	return table.Cue{Length: table.Millis(350 + 300*len(drew.Cards)), Sound: sound.Deal, Draw: func(f *widgets.Frame, t float32) {
		l := s.draw(f)
		drawPile(f, l.buttons, 3)
		after.drawEggs(f, l, -1)
		pile := l.buttons.Fit(widgets.CardWidth, widgets.CardHeight).Scaled(0.9)
		for i, card := range drew.Cards {
			dealt := widgets.Span(t, 0.3*float32(i), 0.7+0.3*float32(i))
			at := widgets.Hop(pile, s.cardPlace(l, drew.By, len(s.view.Hands[drew.By])+i), 170, dealt)
			f.Flip(widgets.Card{}, movementCard(card), l.hand.Slot(0).Size(), at, dealt)
		}
	}}
}

func missCaption(s scene, land magajaja.Homeland) string {
	deck := s.view.Tasks.Of(land)
	if deck.Left == 0 {
		return s.Say("magajaja.glow.no_task")
	}
	return s.Say("magajaja.glow.miss", words.Thing("First", colourNoun(deck.Top[0])), words.Thing("Second", colourNoun(deck.Top[1])))
}

// glowCues lights an egg, holds its task beside it, and shows what comes of it.
func glowCues(s, after scene, glowed magajaja.Glowed) []table.Cue {
	egg, lit := s.view.Eggs[glowed.Egg], glowingEgg(glowed.Colour)
	deck := s.view.Tasks.Of(glowed.Homeland)
	task := taskCard(glowed.Homeland, deck.Top)
	// stage draws the egg, and returns the place beside it where its task is compared with it.
	stage := func(s scene, f *widgets.Frame, glow, swell float32) (l layout, beside widgets.Rect) {
		l = s.drawAround(f, glowed.Egg)
		at := l.egg(egg.Space)
		f.Egg(lit, at.Scaled(1.7).Size(), at.Scaled(1+0.7*swell), glow)
		centre := at.Centre()
		centre.Y = max(centre.Y, l.island.Y+80)
		if centre.X += 140; centre.X > l.island.At(0.8, 0).X {
			centre.X -= 280
		}
		return l, centre.Around(112, 130)
	}
	compare := func(f *widgets.Frame, l layout, beside widgets.Rect, out float32) {
		if deck.Left > 0 {
			f.Warp(task, beside.Size(), l.task(glowed.Homeland).Toward(beside, widgets.Ease(out)), 1)
		}
	}
	glow := table.Cue{
		Length: table.Millis(1900), Still: 1, Sound: sound.Glow, Caption: s.Say("magajaja.glow.lit", colourArg(glowed.Colour)),
		Draw: func(f *widgets.Frame, t float32) {
			swell := widgets.Pop(widgets.Span(t, 0, 0.45)) + 0.08*widgets.Wave(widgets.Span(t, 0.45, 1), 1)
			l, beside := stage(s, f, widgets.Ease(widgets.Span(t, 0.05, 0.4)), swell)
			compare(f, l, beside, widgets.Span(t, 0.2, 0.5))
		},
	}
	if !glowed.Match {
		staysLit := after.view.Phase == magajaja.Placing || after.worn(after.view.Eggs[glowed.Egg]) != ""
		return []table.Cue{glow, {
			Length: table.Millis(1400), Still: 0.4, Sound: sound.Miss, Caption: missCaption(s, glowed.Homeland),
			Draw: func(f *widgets.Frame, t float32) {
				ebb := widgets.Ease(widgets.Span(t, 0.55, 1))
				light := 1 - ebb
				if staysLit {
					light = 1
				}
				l, beside := stage(s, f, light, 1-ebb)
				compare(f, l, beside, 1-ebb)
				cross := beside.At(0.5, 0.05).Around(60, 60)
				f.Warp(widgets.Picture{Name: "ui-close"}, cross.Size(), cross.Scaled(widgets.Pop(widgets.Span(t, 0, 0.2))), 1-widgets.Span(t, 0.5, 0.6))
			},
		}}
	}

	taken := s
	taken.view.Tasks = after.view.Tasks
	return []table.Cue{glow, {
		Length: table.Millis(2100), Still: 0.7, Sound: sound.Treasure,
		Caption: s.Say("magajaja.glow.match", s.Players[glowed.By].Named()),
		Draw: func(f *widgets.Frame, t float32) {
			l, beside := stage(taken, f, 1, 1-widgets.Ease(widgets.Span(t, 0, 0.3)))
			large := l.island.Centre().Around(190, 220)
			at := beside.Toward(large, widgets.Ease(widgets.Span(t, 0, 0.22)))
			at = at.Toward(l.prize(glowed.By, s.view.Scores[glowed.By]), widgets.Ease(widgets.Span(t, 0.75, 1)))
			f.Burst(widgets.Picture{Name: "fx-sparkle"}, large.Centre(), 12, 64, 250, widgets.Span(t, 0.38, 0.85))
			f.Flip(task, widgets.TaskCard{}, large.Size(), at, widgets.Span(t, 0.28, 0.48))
		},
	}}
}
