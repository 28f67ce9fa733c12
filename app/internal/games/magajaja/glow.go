package magajaja

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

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
	colour := words.Thing("Colour", colourNoun(glowed.Colour))
	deck := s.view.Tasks.Of(glowed.Homeland)
	task := taskCard(glowed.Homeland, deck.Top)
	// stage draws the egg, and returns the place beside it where its task is compared with it.
	stage := func(s scene, f *widgets.Frame, glow, swell float32) (l layout, beside widgets.Rect) {
		l = s.draw(f)
		drawPile(f, l.buttons, 3)
		s.drawEggs(f, l, glowed.Egg)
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
		Length: table.Millis(1900), Still: 1, Sound: sound.Glow, Caption: s.Say("magajaja.glow.lit", colour),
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
