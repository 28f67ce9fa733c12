package classic

import (
	"fmt"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// staged is a position in the editor.
type staged struct {
	house classic.Rules
	board classic.Board
	first game.Seat
}

func (room) NewDraft(rules game.Setup) draft.Draft {
	return staged{house: setupOf(rules).Rules}
}

func (d staged) With(from game.Position) draft.Draft {
	start, ok := from.(classic.Start)
	if !ok {
		return d
	}
	pieces := map[string]classic.Piece{}
	for _, side := range sides {
		if start.Turn == classic.ColourOf(side) {
			d.first = side
		}
		for _, rank := range classic.Ranks() {
			pieces[string(classic.ColourOf(side)[:1])+rank.Code()] = classic.Piece{Side: side, Rank: rank}
		}
	}
	faceoff.ReadBoard(classic.Grid(), start.Board, pieces, d.board.Put)
	return d
}

func (d staged) start() classic.Start {
	return classic.Start{Turn: classic.ColourOf(d.first), Board: d.board.Diagram()}
}

func (d staged) Position() game.Position    { return d.start() }
func (d staged) Turn() game.Seat            { return d.first }
func (d staged) Obstacle() draft.Sentence   { return d.muster().Obstacle() }
func (staged) DrawPalette(p *draft.Palette) { p.Basics(64) }

func (d staged) counts() (counts [2]classic.Army) {
	for at := range classic.Grid().Squares() {
		if piece := d.board.At(at); !piece.Empty() {
			counts[piece.Side][piece.Rank]++
		}
	}
	return counts
}

func (d staged) muster() faceoff.Muster {
	counts := d.counts()
	for _, side := range sides {
		counts[side][classic.Flag] = 1 // an army keeps its Flag, on the board or not
	}
	return faceoff.Muster{
		Army: d.house.Army[:], OnBoard: [2][]int{counts[0][:], counts[1][:]}, Limit: len(classic.Home(classic.Red)),
		Sides: room{}, Noun: func(rank int) words.Noun { return regiment.Noun(classic.Rank(rank)) },
	}
}

func (d staged) widened() classic.Rules {
	d.house.Army = classic.Army(d.muster().Widened())
	return d.house
}

func (d staged) Setup() game.Setup { return &classic.Setup{Rules: d.widened(), Start: d.start()} }

func (d staged) View() game.View {
	return classic.View{Status: game.Opening(d.first), Seat: game.Referee, Rules: d.widened(), Board: d.board}
}

func (d staged) At(name draft.Place, numbering settings.Numbering) widgets.Look {
	at, _ := classic.Grid().ParseSquare(string(name))
	if piece := d.board.At(at); !piece.Empty() {
		return regiment.Soldier(piece.Side, piece.Rank, numbering)
	}
	return nil
}

func (d staged) WithTurn(side game.Seat) draft.Draft {
	d.first = side
	return d
}

func (d staged) put(name draft.Place, piece classic.Piece) draft.Edit {
	at, _ := classic.Grid().ParseSquare(string(name))
	if classic.Lake(at) && !piece.Empty() {
		return draft.Refuse("editor.field.lake")
	}
	var note draft.Sentence
	for other := range classic.Grid().Squares() {
		if piece.Rank == classic.Flag && other != at && d.board.At(other) == piece {
			d.board.Put(other, classic.Piece{})
			note = draft.Say("editor.field.flag_moved", sideArg(piece.Side), words.Text("Square", other.String()))
		}
	}
	d.board.Put(at, piece)
	return draft.Edit{Draft: d, Note: note}
}

func (d staged) Erase(name draft.Place) draft.Edit { return d.put(name, classic.Piece{}) }

func (d staged) Move(from, to draft.Place) draft.Edit {
	one, _ := classic.Grid().ParseSquare(string(from))
	other, _ := classic.Grid().ParseSquare(string(to))
	if classic.Lake(other) {
		return draft.Refuse("editor.field.lake")
	}
	d.board.Swap(one, other)
	return draft.Edit{Draft: d}
}

func (d staged) Cleared() draft.Edit {
	d.board = classic.Board{}
	return draft.Edit{Draft: d}
}

func (d staged) Kits(numbering settings.Numbering) []draft.Kit {
	kits := make([]draft.Kit, len(sides))
	for _, side := range sides {
		kits[side].Heading = draft.Say("editor.palette.pieces", sideArg(side))
		for _, rank := range classic.Ranks() {
			name := fmt.Sprintf("%s %v", classic.ColourOf(side), rank)
			kits[side].Tools = append(kits[side].Tools, draft.Tool{
				Name: widgets.SpotName(strings.ToLower(name)), Look: regiment.Soldier(side, rank, numbering),
				Says: draft.Say("editor.prompt.put", sideArg(side), pieceArg(rank)),
				Use:  func(at draft.Place) draft.Edit { return d.put(at, classic.Piece{Side: side, Rank: rank}) },
			})
		}
	}
	return kits
}

func (d staged) Warnings(opening game.Status) []draft.Sentence {
	warnings := d.muster().Warnings(opening)
	counts := d.counts()
	if counts[classic.Red][classic.Flag]+counts[classic.Blue][classic.Flag] == 0 {
		return append(warnings, draft.Say("editor.field.no_flags"))
	}
	for _, side := range sides {
		if counts[side][classic.Flag] == 0 {
			warnings = append(warnings, draft.Say("editor.field.no_flag", sideArg(side)))
		}
	}
	return warnings
}
