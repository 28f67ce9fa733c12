package magajaja

import (
	"slices"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// Puzzles end within one trip, before any card is drawn or task turned up, so only the eggs are rearranged.
func (room) Puzzles() puzzle.Maker {
	return puzzle.Maker{
		Arrangements: arrangements, Things: hiddenEggs, Clue: clue,
		Noun: func(what puzzle.What) words.Noun {
			if colour := magajaja.Colour(what); slices.Contains(magajaja.Colours(), colour) {
				return colourNoun(colour)
			}
			return landNoun(magajaja.Homeland(what))
		},
		Terms: puzzle.Terms{One: "puzzle.egg.colour", Seen: "puzzle.egg.seen", OthersSeen: "puzzle.egg.others_seen", So: "puzzle.egg.so"},
		Aims: map[puzzle.Sort]puzzle.Aim{
			puzzle.Find: {Ask: "puzzle.ask.colour", Hint: "puzzle.hint.glows", Memory: true, Why: func(proof puzzle.Proof) string { return proof.Deduce(proof.Place) }},
			"reach": {Ask: "puzzle.ask.reach", Hint: "puzzle.hint.paths", Why: whichCards, Reached: func(land puzzle.What, _ game.Seat, event game.Event) bool {
				glowed, is := event.(magajaja.Glowed)
				return is && glowed.Homeland == magajaja.Homeland(land)
			}},
			"score": {Ask: "puzzle.ask.score", Hint: "puzzle.hint.tasks", Memory: true, Why: whyScored, Reached: func(_ puzzle.What, _ game.Seat, event game.Event) bool {
				glowed, is := event.(magajaja.Glowed)
				return is && glowed.Match
			}},
		},
	}
}

func arrangements(start game.Setup, _ game.Seat) (all []game.Setup) {
	eggs := setupOf(start).Start.Eggs
	for _, order := range puzzle.Orders([]*magajaja.Space{eggs.Red, eggs.Green, eggs.Blue, eggs.Yellow}) {
		other := *setupOf(start)
		other.Start.Eggs = magajaja.EggSpaces{Red: order[0], Green: order[1], Blue: order[2], Yellow: order[3]}
		all = append(all, &other)
	}
	return all
}

func hiddenEggs(shown func(game.Seat) game.View, pupil game.Seat, _ settings.Numbering) (things []puzzle.Thing) {
	known := viewOf(shown(pupil)).Eggs
	for i, egg := range viewOf(shown(game.Referee)).Eggs {
		things = append(things, puzzle.Thing{Place: spotOf(egg.Space), Is: puzzle.What(egg.Glows.Mountains), Seen: known[i].Glows.Mountains != ""})
	}
	return things
}

func clue(w words.Language, _ game.Seat, event game.Event) string {
	between := func(from, to magajaja.Space) string {
		return w.Say("puzzle.clue.egg_went", words.Number("From", int(from)), words.Number("To", int(to)))
	}
	switch event := event.(type) {
	case magajaja.Moved:
		return between(event.Route.From, event.Route.End())
	case magajaja.Flew:
		return between(event.From, event.To)
	case magajaja.Glowed:
		return w.Say("puzzle.clue.glowed", colourArg(event.Colour))
	}
	return ""
}

func whichCards(proof puzzle.Proof) string {
	moved, _ := proof.Events[0].(magajaja.Moved)
	var steps []string
	for _, step := range moved.Route.Steps {
		steps = append(steps, proof.Say("puzzle.egg.step", words.Thing("Card", cardNoun(step.Card)), words.Number("To", int(step.To))))
	}
	return proof.Say("puzzle.egg.route", words.Number("From", int(moved.Route.From)), words.Text("Steps", proof.And(steps)))
}

func whyScored(proof puzzle.Proof) string {
	moved, _ := proof.Events[0].(magajaja.Moved)
	view := viewOf(proof.Known.View)
	land, _ := view.TokenAt(moved.Route.End())
	task := view.Tasks.Of(land).Top
	return puzzle.Sentences(proof.Deduce(spotOf(moved.Route.From)),
		proof.Say("puzzle.egg.wanted", words.Number("To", int(moved.Route.End())), words.Thing("First", colourNoun(task[0])), words.Thing("Second", colourNoun(task[1]))))
}

// DrawPuzzle has the tasks beside the island and the pupil's cards under it, and leaves the room beside those.
func (room) DrawPuzzle(p *sheet.Page, s sheet.Subject, at widgets.Rect) widgets.Rect {
	view := viewOf(s.View)
	for egg := range view.Eggs {
		if s.Forgetful {
			view.Eggs[egg].Glows = magajaja.ByHomeland[magajaja.Colour]{}
		}
	}
	i, area := printedIsland{view, s}, at.CutTop(at.H-108)
	for n, cell := range area.CutRight(124).Cells(2, 2, 4) {
		i.drawTask(p, magajaja.Homelands()[n], cell.Centre().Around(cell.W, min(cell.H, 84)))
	}
	area.CutRight(6)
	i.drawMap(p, area)
	at.CutTop(2)
	printWays(p, at.CutTop(22))
	at.CutTop(3)
	for n, slot := range at.CutRight(92).Cells(magajaja.HandLimit/2, 2, 1)[:len(i.Hands[s.Viewer])] {
		p.Put(movementCard(i.Hands[s.Viewer][n]), slot)
	}
	at.CutRight(8)
	return at
}
