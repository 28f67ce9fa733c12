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

// drawAround draws the table at rest, without the egg that a cue is about.
func (s scene) drawAround(f *widgets.Frame, egg int) layout {
	l := s.draw(f)
	drawPile(f, l.pile())
	s.drawEggs(f, l, egg)
	return l
}

// cardPlace is where one of a player's cards lies.
func (s scene) cardPlace(l layout, seat game.Seat, index int) widgets.Rect {
	if seat == s.holder() {
		return l.cards[index]
	}
	return l.seat(seat).fan(s.view.Hands[seat])[index]
}

// drawCue deals cards from the pile. They land at the end of the hand, which is then sorted.
func drawCue(s, after scene, drew magajaja.Drew) table.Cue {
	held := len(s.view.Hands[drew.By])
	s.view.Hands, s.spent = slices.Clone(s.view.Hands), map[int]bool{}
	s.view.Hands[drew.By] = slices.Concat(s.view.Hands[drew.By], magajaja.Hand(drew.Cards))
	for i := range drew.Cards {
		s.spent[held+i] = true
	}
	return table.Cue{Length: table.Millis(350 + 300*len(drew.Cards)), Sound: sound.Deal, Draw: func(f *widgets.Frame, t float32) {
		l := s.draw(f)
		drawPile(f, l.pile())
		after.drawEggs(f, l, -1)
		for i, card := range drew.Cards {
			dealt := widgets.Span(t, 0.3*float32(i), 0.7+0.3*float32(i))
			at := widgets.Hop(l.pile(), s.cardPlace(l, drew.By, held+i), 120, dealt)
			f.Flip(cardBack, movementCard(card), l.cards[0].Size(), at, dealt)
		}
	}}
}
