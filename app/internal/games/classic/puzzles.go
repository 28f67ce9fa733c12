package classic

import (
	"slices"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func (room) Puzzles() puzzle.Maker {
	return puzzle.Maker{
		Arrangements: arrangements, Things: hiddenPieces, Clue: clue, Terms: puzzle.Pieces,
		Noun: func(what puzzle.What) words.Noun {
			return regiment.Noun(classic.Ranks()[slices.IndexFunc(classic.Ranks(), func(rank classic.Rank) bool { return rank.Code() == string(what) })])
		},
		Aims: map[puzzle.Sort]puzzle.Aim{
			puzzle.Win:  {Ask: "puzzle.ask.win", Hint: "puzzle.hint.flag", Why: whyOver},
			puzzle.Find: {Ask: "puzzle.ask.rank", Hint: "puzzle.hint.still", Why: whyThere},
			faceoff.WinBattle: {Ask: "puzzle.ask.battle", Hint: "puzzle.hint.battle", Why: whyWon, Reached: func(_ puzzle.What, pupil game.Seat, event game.Event) bool {
				fought, is := event.(classic.Fought)
				return is && clashOf(fought).WonBy(pupil)
			}},
		},
	}
}

func arrangements(start game.Setup, pupil game.Seat) (all []game.Setup) {
	for _, board := range faceoff.Rearranged(setupOf(start).Start.Board, start.SeatNames()[pupil.Opponent()]) {
		other := *setupOf(start)
		other.Start.Board = board
		all = append(all, &other)
	}
	return all
}

func hiddenPieces(shown func(game.Seat) game.View, pupil game.Seat, numbering settings.Numbering) (things []puzzle.Thing) {
	view := viewOf(shown(game.Referee))
	for at := range classic.Grid().Squares() {
		if piece := view.Board.At(at); piece.BelongsTo(pupil.Opponent()) {
			things = append(things, puzzle.Thing{
				Place: table.SpotOf(at), Is: puzzle.What(piece.Rank.Code()), Look: regiment.Soldier(piece.Side, piece.Rank, numbering), Seen: piece.Seen, Moved: piece.Moved,
			})
		}
	}
	return things
}

func clashOf(fought classic.Fought) faceoff.Clash {
	return faceoff.Clash{By: fought.By, Move: fought.Move, Attacker: regiment.Noun(fought.Attacker), Outcome: fought.Outcome}
}

func clue(w words.Language, pupil game.Seat, event game.Event) string {
	switch event := event.(type) {
	case classic.Moved:
		if event.By != pupil {
			return faceoff.MoveClue(w, event.Move)
		}
	case classic.Fought:
		return clashOf(event).Clue(w, pupil)
	}
	return ""
}

func whyWon(proof puzzle.Proof) string {
	if fought, is := proof.Events[0].(classic.Fought); is {
		return clashOf(fought).Why(proof)
	}
	return proof.Say("puzzle.why.cornered")
}

// whyOver does not say who wins the last battle, since a tie with the last soldier may end the game as well.
func whyOver(proof puzzle.Proof) string {
	fought, is := proof.Events[0].(classic.Fought)
	if !is {
		return proof.Say("puzzle.why.cornered")
	}
	place, ending := table.SpotOf(fought.To), words.Key("puzzle.why.last_soldier")
	if could := proof.Could(place); slices.Contains(could, puzzle.What(classic.Flag.Code())) {
		if ending = "puzzle.why.either_way"; len(could) == 1 {
			return proof.Deduce(place)
		}
	}
	return puzzle.Sentences(proof.Deduce(place), proof.Say(ending))
}

// whyThere begins with a silent defence, which is all that can tell a Bomb from the Flag without showing it.
func whyThere(proof puzzle.Proof) string {
	var held string
	for _, event := range proof.Known.Events {
		if fought, is := event.(classic.Fought); is && fought.Silent && fought.Outcome == game.DefenderWins && table.SpotOf(fought.To) == proof.Place {
			held = proof.Say("puzzle.why.held", pieceArg(fought.Attacker), words.Text("Place", fought.To.String()))
		}
	}
	return puzzle.Sentences(held, proof.Deduce(proof.Place))
}

// DrawPuzzle leaves the room beside the board.
func (room) DrawPuzzle(p *sheet.Page, s sheet.Subject, at widgets.Rect) widgets.Rect {
	squares := at.CutLeft(min(at.H, at.W*0.6)).Fit(1, 1)
	squares.CutLeft(faceoff.CoordinateRoom)
	squares.CutBottom(faceoff.CoordinateRoom)
	printedBoard(s).Draw(p, squares, 0)
	at.CutLeft(10)
	return at
}
