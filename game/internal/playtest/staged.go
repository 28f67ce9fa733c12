package playtest

import (
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/classic"
)

// Staged is a classic game in which both sides know some of the pieces.
type Staged struct {
	Game
	shown map[game.Square]bool // by where they began
}

// Stage reads pieces such as "a1=rFl e6=bMa!", where ! marks one that is known.
func Stage(t *testing.T, pieces string, rules ...string) Staged {
	t.Helper()
	cells, shown := map[game.Square]string{}, map[game.Square]bool{}
	for piece := range strings.FieldsSeq(pieces) {
		at, cell, _ := strings.Cut(piece, "=")
		cells[At(at)], shown[At(at)] = strings.CutSuffix(cell, "!")
	}
	var diagram strings.Builder
	for row := int8(classic.Size - 1); row >= 0; row-- {
		for col := range int8(classic.Size) {
			switch at := (game.Square{Col: col, Row: row}); {
			case cells[at] != "":
				diagram.WriteString(cells[at] + " ")
			case classic.Lake(at):
				diagram.WriteString("~ ")
			default:
				diagram.WriteString(". ")
			}
		}
		diagram.WriteString("\n")
	}
	return Staged{Begin(t, new(classic.Setup).Kind(), Board(diagram.String()), rules...), shown}
}

// Known is a seat's knowledge, in which the marked pieces have been seen.
func (s Staged) Known(seat game.Seat) game.Knowledge {
	known := s.Knowledge(seat)
	view, truth := known.View.(classic.View), s.View(game.Referee).(classic.View)
	for at := range classic.Grid().Squares() {
		if piece := truth.Board.At(at); !piece.Empty() && s.shown[piece.Origin] {
			piece.Seen, piece.Moved = true, piece.Rank.Soldier()
			view.Board.Put(at, piece)
		}
	}
	known.View = view
	return known
}
