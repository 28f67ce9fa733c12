package editor

import (
	"fmt"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// classicDraft is a position of classic Stratego.
type classicDraft struct {
	house classic.Rules
	board classic.Board
	first game.Seat
}

func (d classicDraft) with(from game.Position) classicDraft {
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
	// Begin cannot be the reader: it refuses some boards that are worth editing.
	_ = classic.Grid().Read(start.Board, func(at game.Square, cell string) error { // no board leaves the dealt one
		d.board.Put(at, pieces[cell])
		return nil
	})
	return d
}

func (d classicDraft) rules() game.Setup { return &classic.Setup{Rules: d.house} }
func (d classicDraft) turn() game.Seat   { return d.first }

func (d classicDraft) start() classic.Start {
	return classic.Start{Turn: classic.ColourOf(d.first), Board: d.board.Diagram()}
}

func (d classicDraft) position() game.Position { return d.start() }

func (d classicDraft) counts() (counts [2]classic.Army) {
	for at := range classic.Grid().Squares() {
		if piece := d.board.At(at); !piece.Empty() {
			counts[piece.Side][piece.Rank]++
		}
	}
	return counts
}

func (d classicDraft) muster() muster {
	counts := d.counts()
	for _, side := range sides {
		counts[side][classic.Flag] = 1 // an army keeps its Flag, on the board or not
	}
	return muster{
		army: d.house.Army[:], onBoard: [2][]int{counts[0][:], counts[1][:]}, room: len(classic.Home(classic.Red)),
		game: game.Classic, noun: func(rank int) words.Noun { return words.Rank(classic.Rank(rank)) },
	}
}

func (d classicDraft) widened() classic.Rules {
	d.house.Army = classic.Army(d.muster().widened())
	return d.house
}

func (d classicDraft) setup() game.Setup { return &classic.Setup{Rules: d.widened(), Start: d.start()} }

func (d classicDraft) view() game.View {
	return classic.View{Status: game.Opening(d.first), Seat: game.Referee, Rules: d.widened(), Board: d.board}
}

func (d classicDraft) at(name place, numbering settings.Numbering) widgets.Look {
	at, _ := squareOf(classic.Grid(), name)
	if piece := d.board.At(at); !piece.Empty() {
		return look.Soldier(piece.Side, piece.Rank, numbering)
	}
	return nil
}

func (d classicDraft) withTurn(side game.Seat) draft {
	d.first = side
	return d
}

func (d classicDraft) put(name place, piece classic.Piece) edit {
	at, _ := squareOf(classic.Grid(), name)
	if classic.Lake(at) && !piece.Empty() {
		return refuse("editor.field.lake")
	}
	var note sentence
	for other := range classic.Grid().Squares() {
		if piece.Rank == classic.Flag && other != at && d.board.At(other) == piece {
			d.board.Put(other, classic.Piece{})
			note = message("editor.field.flag_moved", sideArg(game.Classic, piece.Side), words.Text("Square", other.String()))
		}
	}
	d.board.Put(at, piece)
	return edit{d, note}
}

func (d classicDraft) erase(name place) edit { return d.put(name, classic.Piece{}) }

func (d classicDraft) move(from, to place) edit {
	one, _ := squareOf(classic.Grid(), from)
	other, _ := squareOf(classic.Grid(), to)
	if classic.Lake(other) {
		return refuse("editor.field.lake")
	}
	d.board.Swap(one, other)
	return edit{draft: d}
}

func (d classicDraft) cleared() edit {
	d.board = classic.Board{}
	return edit{draft: d}
}

func (d classicDraft) kits(numbering settings.Numbering) []kit {
	kits := make([]kit, len(sides))
	for _, side := range sides {
		kits[side].heading = message("editor.palette.pieces", sideArg(game.Classic, side))
		for _, rank := range classic.Ranks() {
			name := fmt.Sprintf("%s %v", classic.ColourOf(side), rank)
			kits[side].tools = append(kits[side].tools, tool{
				name: widgets.SpotName(strings.ToLower(name)), look: look.Soldier(side, rank, numbering),
				says: message("editor.prompt.put", sideArg(game.Classic, side), words.Thing("Piece", words.Rank(rank))),
				use:  func(at place) edit { return d.put(at, classic.Piece{Side: side, Rank: rank}) },
			})
		}
	}
	return kits
}

func (classicDraft) drawPalette(p *palette) {
	p.turn()
	p.heading("editor.palette.tools")
	p.buttons(p.moveButton(), p.eraseButton())
	p.kits(64)
}

func (d classicDraft) obstacle() sentence { return d.muster().obstacle() }

func (d classicDraft) warnings(opening game.Status) []sentence {
	warnings := d.muster().warnings()
	if opening.Over() {
		warnings = append(warnings, overAtOnce(game.Classic, opening))
	}
	counts := d.counts()
	if counts[classic.Red][classic.Flag]+counts[classic.Blue][classic.Flag] == 0 {
		return append(warnings, message("editor.field.no_flags"))
	}
	for _, side := range sides {
		if counts[side][classic.Flag] == 0 {
			warnings = append(warnings, message("editor.field.no_flag", sideArg(game.Classic, side)))
		}
	}
	return warnings
}
