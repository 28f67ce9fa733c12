package magajaja

import (
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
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
		l := s.draw(f)
		drawPile(f, l.buttons, 3)
		s.drawEggs(f, l, moved.Egg)
		from, to := l.egg(egg.Space), l.egg(step.To)
		travel := widgets.Span(t, 0.25, 1)
		at := from.Toward(to, widgets.Ease(travel)).Moved(0, -5*max(0, widgets.Wave(travel, 3)))
		carrier := at.Scaled(1.35).Moved(0, at.H*0.42)
		card := s.cardPlace(l, moved.By, slot)
		f.Warp(movementCard(step.Card), l.hand.Slot(0).Size(), card.Toward(carrier.Fit(widgets.CardWidth, widgets.CardHeight), widgets.Ease(widgets.Span(t, 0, 0.25))), 1-widgets.Span(t, 0.22, 0.32))
		dinosaur := widgets.Picture{Name: movementCard(step.Card).Face, Mirror: to.X < from.X}
		f.Warp(dinosaur, carrier.Size(), carrier, widgets.Span(t, 0.2, 0.3)-widgets.Span(t, 0.9, 1))
		s.drawEgg(f, egg, at)
	}}, s
}

func flightCue(s scene, flew magajaja.Flew) table.Cue {
	egg := s.view.Eggs[flew.Egg]
	land, _ := s.view.TokenAt(flew.From)
	return table.Cue{Length: table.Millis(1300), Still: 0.85, Sound: sound.Slide, Draw: func(f *widgets.Frame, t float32) {
		l := s.draw(f)
		drawPile(f, l.buttons, 3)
		s.drawEggs(f, l, flew.Egg)
		from, to := l.egg(flew.From), l.egg(flew.To)
		at := widgets.Hop(from, to, 50, widgets.Span(t, 0, 0.8))
		bird := at.Scaled(1.5).Moved(0, -at.H*0.85-80*widgets.Span(t, 0.8, 1))
		f.Warp(widgets.Picture{Name: "pterodactyl", Mirror: to.X < from.X}, bird.Size(), bird, widgets.Span(t, 0, 0.1)-widgets.Span(t, 0.85, 1))
		s.drawEgg(f, egg, at)
		f.Warp(widgets.Picture{Name: glowingEgg(egg.Glows.Of(land)).Lit}, at.Size(), at, 1-widgets.Span(t, 0, 0.3))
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
