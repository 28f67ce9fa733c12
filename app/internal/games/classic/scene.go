package classic

import (
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
	"dinotable/widgets"
)

var sides = [2]game.Seat{classic.Red, classic.Blue}

// layout is where things lie in one frame.
type layout struct {
	ground widgets.Board
	board  widgets.Rect
	seats  [2]widgets.Rect
	ranks  []classic.Rank // those that a tray has room for
}

// turned reports whether Blue is at the bottom: for the only person, or behind Blue's curtain.
func turned(players []seating.Player, privacy record.Privacy, viewer game.Seat) bool {
	alone := players[classic.Blue].Person() && !players[classic.Red].Person()
	return alone || (privacy == record.Curtain && viewer == classic.Blue)
}

func layOut(f *widgets.Frame, m table.Moment) layout {
	l := layout{ground: widgets.Board{
		Cols: classic.Size, Rows: classic.Size, Rim: 20, Ground: grass, Lettered: true,
		Ponds:  [2]widgets.BoardCell{{Col: 2, Row: 4}, {Col: 6, Row: 4}},
		Turned: turned(m.Players, m.Privacy, m.Viewer),
	}}
	area := f.Bounds
	area.CutTop(widgets.BarHeight)
	area.CutBottom(6)
	side := min(area.H, area.W-2*168)
	l.board = area.Centre().Around(side, side)
	width := min(l.board.X-20, 220)
	l.seats[classic.Red] = widgets.Rect{X: l.board.X - 10 - width, Y: l.board.Y + 4, W: width, H: side - 8}
	l.seats[classic.Blue] = l.seats[classic.Red].Moved(width+side+20, 0)

	rules := viewOf(m.View).Rules
	for _, rank := range classic.Ranks() {
		if rules.Army[rank] > 0 && (rank != classic.Flag || !rules.SilentDefense) {
			l.ranks = append(l.ranks, rank)
		}
	}
	if rules.SilentDefense {
		l.ranks = append(l.ranks, classic.Unknown)
	}
	return l
}

func (l layout) place(at game.Square) widgets.Rect {
	cell := widgets.BoardCell{Col: int(at.Col), Row: classic.Size - 1 - int(at.Row)}
	if l.ground.Turned {
		cell = widgets.BoardCell{Col: classic.Size - 1 - int(at.Col), Row: int(at.Row)}
	}
	return l.ground.Cell(l.board, cell).Inset(2)
}

// parts divides a seat's panel.
func (l layout) parts(side game.Seat) (who, tray, buttons widgets.Rect) {
	inner := l.seats[side].Inset(12)
	who, buttons = inner.CutTop(128), inner.CutBottom(112)
	inner.CutTop(30)
	inner.CutBottom(10)
	return who, inner, buttons
}

// tray is where a side's fallen pieces of one rank lie: under its own player.
func (l layout) tray(side game.Seat, rank classic.Rank) widgets.Rect {
	_, area, _ := l.parts(side)
	if i := slices.Index(l.ranks, rank); i >= 0 {
		return area.Cells(2, 6, 6)[i].Fit(1, 1)
	}
	return area.Centre().Around(1, 1)
}

// scene is the table as the screen shows it.
type scene struct {
	table.Moment
	view classic.View
}

func sceneOf(m table.Moment) scene { return scene{m, viewOf(m.View)} }

// draw draws all but the pieces.
func (s scene) draw(f *widgets.Frame) table.Board {
	l := layOut(f, s.Moment)
	f.Scenery("scene-field", l.ground, l.board)
	for _, side := range sides {
		s.drawSeat(f, l, side)
	}
	return table.Board{Grid: classic.Grid(), Place: l.place, Piece: s.piece, Says: game.Square.String}
}

func (s scene) piece(at game.Square) (widgets.Piece, game.Seat) {
	piece := s.view.Board.At(at)
	if piece.Empty() {
		return widgets.Piece{}, game.Nobody
	}
	shown := soldier(piece.Side, piece.Rank, s.Settings.Numbering)
	if !s.Viewer.Sees(piece.Side) && !s.Recalls(piece.Side) {
		shown = shown.Back()
	}
	return s.Mark(shown, table.Marks{Origin: piece.Origin, Moved: piece.Moved, Seen: piece.Seen}), piece.Side
}

func (s scene) drawSeat(f *widgets.Frame, l layout, side game.Seat) {
	s.DrawSeat(f, side, l.seats[side])
	who, tray, buttons := l.parts(side)
	s.Players[side].DrawNameplate(f, who.CutBottom(32))
	who.CutBottom(6)
	f.Put(s.Players[side].Portrait(), who)

	f.Text(s.Say("classic.lost"), 17, widgets.Rect{X: tray.X, Y: tray.Y - 26, W: tray.W, H: 24})
	var counts [classic.Unknown + 1]int
	for _, piece := range s.view.Lost[side] {
		counts[piece.Rank]++
	}
	for _, rank := range l.ranks {
		f.Pile(soldier(side, rank, s.Settings.Numbering), counts[rank], l.tray(side, rank))
	}
	if peek, has := s.Peek(side); has {
		f.Button(peek, buttons.CutTop(54))
	}
}
