package junior

import (
	"slices"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// PuzzleNoun names a species by its code, or an egg.
func PuzzleNoun(what puzzle.What) words.Noun {
	if at := slices.IndexFunc(AllSpecies, func(species junior.Species) bool { return species.Code() == string(what) }); at >= 0 {
		return SpeciesNoun(AllSpecies[at])
	}
	return eggNoun(junior.Egg(what))
}

// HiddenPieces lists one side's pieces for a puzzle.
func HiddenPieces(board junior.Board, side game.Seat) (things []puzzle.Thing) {
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); piece.BelongsTo(side) {
			things = append(things, puzzle.Thing{Place: table.SpotOf(at), Is: puzzle.What(piece.Species.Code()), Look: Dinosaur(side, piece.Species), Seen: piece.Seen, Moved: piece.Moved})
		}
	}
	return things
}

// DrawPuzzle stands the board under the volcanos that the pupil is after, and leaves the room beside it.
func DrawPuzzle(p *sheet.Page, s sheet.Subject, known junior.Table, at widgets.Rect) widgets.Rect {
	size := (at.H - faceoff.CoordinateRoom) / (junior.Rows + 1)
	area := at.CutLeft(size*junior.Cols + faceoff.CoordinateRoom)
	area.CutLeft(faceoff.CoordinateRoom)
	area.CutBottom(faceoff.CoordinateRoom)
	printVolcanos(p, known.Eggs[junior.Purple], area.CutTop(size))
	for square := range junior.Grid().Squares() {
		if piece := known.Board.At(square); s.Forgetful && !piece.Empty() {
			known.Board.Put(square, junior.Piece{Side: piece.Side, Species: junior.Unknown})
		}
	}
	PrintedBoard(s, known.Board).Draw(p, area, 1)
	at.CutLeft(16)
	return at
}
