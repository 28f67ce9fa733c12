package quest

import (
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/widgets"
)

// Puzzles are all Orange's to solve, and end before the next roll or any egg, so only the pieces are rearranged.
func (room) Puzzles() puzzle.Maker {
	matched := func(where func(game.Square) bool) func(puzzle.What, game.Seat, game.Event) bool {
		return func(_ puzzle.What, _ game.Seat, event game.Event) bool {
			turned, is := event.(quest.Turned)
			return is && turned.Match && where(turned.At)
		}
	}
	anywhere := func(game.Square) bool { return true }
	inBackRow := func(at game.Square) bool { return at.Row == junior.BackRow(junior.Purple) }
	return puzzle.Maker{
		Arrangements: arrangements, Noun: common.PuzzleNoun, Clue: clue, Terms: puzzle.Pieces,
		Things: func(shown func(game.Seat) game.View, _ game.Seat, _ settings.Numbering) []puzzle.Thing {
			return common.HiddenPieces(viewOf(shown(game.Referee)).Board, junior.Purple)
		},
		Idle: func(seat, pupil game.Seat) bool { return seat != pupil },
		Aims: map[puzzle.Sort]puzzle.Aim{
			"match":     {Ask: "puzzle.ask.match", Hint: "puzzle.hint.turned", Memory: true, Why: whyMatched, Reached: matched(anywhere)},
			"through":   {Ask: "puzzle.ask.through", Hint: "puzzle.hint.back_row", Memory: true, Why: whyMatched, Reached: matched(inBackRow)},
			puzzle.Find: {Ask: "puzzle.ask.where", Hint: "puzzle.hint.turned", Memory: true, Why: func(proof puzzle.Proof) string { return proof.Deduce(proof.Place) }},
		},
	}
}

func arrangements(start game.Setup, _ game.Seat) (all []game.Setup) {
	for _, board := range faceoff.Rearranged(setupOf(start).Start.Board, string(junior.ColourOf(junior.Purple))) {
		other := *setupOf(start)
		other.Start.Board = board
		all = append(all, &other)
	}
	return all
}

func clue(w words.Language, pupil game.Seat, event game.Event) string {
	turned, is := event.(quest.Turned)
	if !is || turned.By != pupil {
		return ""
	}
	key := words.Key("puzzle.clue.turned")
	if turned.Match {
		key = "puzzle.clue.matched"
	}
	return w.Say(key, words.Text("Place", turned.At.String()), words.Thing("Piece", common.SpeciesNoun(turned.Species)))
}

func whyMatched(proof puzzle.Proof) string {
	turned, _ := proof.Events[0].(quest.Turned)
	deduced := proof.Deduce(table.SpotOf(turned.At))
	if turned.At.Row == junior.BackRow(junior.Purple) {
		return puzzle.Sentences(deduced, proof.Say("puzzle.why.way_to_eggs"))
	}
	return deduced
}

func (room) DrawPuzzle(p *sheet.Page, s sheet.Subject, at widgets.Rect) widgets.Rect {
	return common.DrawPuzzle(p, s, viewOf(s.View).Table, at)
}
