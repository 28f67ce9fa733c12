package triumph

import (
	"fmt"
	"slices"

	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Puzzles are all Orange's to solve.
func (room) Puzzles() puzzle.Maker {
	return puzzle.Maker{
		Arrangements: arrangements, Things: hiddenThings, Noun: common.PuzzleNoun, Clue: clue, Terms: puzzle.Pieces,
		Aims: map[puzzle.Sort]puzzle.Aim{
			puzzle.Win:  {Ask: "puzzle.ask.stolen_egg", Hint: "puzzle.hint.far_row", Why: whyWon},
			puzzle.Find: {Ask: "puzzle.ask.find", Hint: "puzzle.hint.rocks", Why: func(proof puzzle.Proof) string { return proof.Deduce(proof.Place) }},
			faceoff.WinBattle: {Ask: "puzzle.ask.battle", Hint: "puzzle.hint.battle", Why: whyWon, Reached: func(_ puzzle.What, pupil game.Seat, event game.Event) bool {
				fought, is := event.(triumph.Fought)
				return is && clashOf(fought).WonBy(pupil)
			}},
		},
	}
}

// arrangements also shuffles the eggs. Those that are gone stay gone, since the pupil sees that.
func arrangements(start game.Setup, _ game.Seat) (all []game.Setup) {
	dealt := setupOf(start)
	for _, board := range faceoff.Rearranged(dealt.Start.Board, string(junior.ColourOf(junior.Purple))) {
		for _, order := range puzzle.Orders(dealt.Start.PurpleEggs[:]) {
			if eggs := junior.Eggs(order); slices.Equal(eggs.Remaining(), dealt.Start.PurpleEggs.Remaining()) {
				other := *dealt
				other.Start.Board, other.Start.PurpleEggs = board, &eggs
				all = append(all, &other)
			}
		}
	}
	return all
}

// hiddenThings lists the eggs as hidden only once some are gone, which is when the pupil needs telling.
func hiddenThings(shown func(game.Seat) game.View, _ game.Seat, _ settings.Numbering) []puzzle.Thing {
	view := viewOf(shown(game.Referee))
	things, eggs := common.HiddenPieces(view.Board, junior.Purple), view.Eggs[junior.Purple]
	for _, volcano := range eggs.Remaining() {
		if len(eggs.Remaining()) < len(eggs) {
			things = append(things, puzzle.Thing{
				Place: widgets.SpotName(fmt.Sprint("purple ", volcano.Action())), Is: puzzle.What(eggs[volcano]), Look: common.VolcanoEgg(eggs[volcano]),
			})
		}
	}
	return things
}

func clashOf(fought triumph.Fought) faceoff.Clash {
	return faceoff.Clash{By: fought.By, Move: fought.Move, Attacker: common.SpeciesNoun(fought.Attacker), Outcome: fought.Outcome}
}

func clue(w words.Language, pupil game.Seat, event game.Event) string {
	switch event := event.(type) {
	case triumph.Moved:
		if event.By != pupil {
			return faceoff.MoveClue(w, event.Move)
		}
	case triumph.Fought:
		return clashOf(event).Clue(w, pupil)
	}
	return ""
}

func whyWon(proof puzzle.Proof) string {
	switch event := proof.Events[0].(type) {
	case triumph.Fought:
		return clashOf(event).Why(proof)
	case junior.Picked:
		return puzzle.Sentences(nearestGuard(proof), proof.Say("puzzle.why.egg_in_time"))
	}
	return proof.Say("puzzle.why.cornered")
}

// nearestGuard says what the piece beside the picking dinosaur can be, or that there is none.
func nearestGuard(proof puzzle.Proof) string {
	view := viewOf(proof.Known.View)
	for beside := range junior.Grid().Neighbours(view.Pickers[0]) {
		if view.Board.At(beside).BelongsTo(junior.Purple) {
			return proof.Briefly(table.SpotOf(beside))
		}
	}
	return proof.Say("puzzle.why.unguarded", words.Text("Place", view.Pickers[0].String()))
}

func (room) DrawPuzzle(p *sheet.Page, s sheet.Subject, at widgets.Rect) widgets.Rect {
	return common.DrawPuzzle(p, s, viewOf(s.View).Table, at)
}
