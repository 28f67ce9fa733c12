package classic

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// layout is where things lie in one frame.
type layout struct {
	ground widgets.Board
	board  widgets.Rect
	seats  [2]seatLayout
	list   widgets.Rect   // empty where there is no room for the moves
	ranks  []classic.Rank // those that a roster lists
}

// gap lies between the board and the panels.
const gap = 8

// field is the ground, with the lakes' upper edge in a row.
func field(f *widgets.Frame, rows, lakeRow int) widgets.Board {
	grass, dusk := theme.RGB(0xA9D173), f.Palette.Dusk
	return widgets.Board{
		Cols: classic.Size, Rows: rows, Rim: 6,
		Ground: theme.Mix(grass, theme.Colour{R: dusk.R, G: dusk.G, B: dusk.B, A: grass.A}, float32(dusk.A)/640),
		Ponds:  [2]widgets.BoardCell{{Col: 2, Row: lakeRow}, {Col: 6, Row: lakeRow}},
	}
}

func layOut(f *widgets.Frame, m table.Moment) layout {
	const roomForList = 500 // beside the board
	l := layout{ground: field(f, classic.Size, 4), ranks: listedRanks(viewOf(m.View))}
	near, area := regiment.NearSide(m), f.BelowBar()
	l.ground.Turned = near == classic.Blue
	if !f.Upright() || m.Studying { // a phone needs the room for its squares
		l.ground.Rim, l.ground.Lettered = 20, true
	}
	area.CutBottom(6)
	var nearPanel, farPanel widgets.Rect
	divide := tallSeat
	switch {
	case f.Upright():
		l.board, nearPanel, farPanel = stack(area)
		divide = wideSeat
	case area.W-area.H >= roomForList && m.Past != nil && !m.Studying:
		l.board, nearPanel, farPanel, l.list = spread(area)
		divide = cardSeat
	default:
		l.board, nearPanel, farPanel = flank(area)
	}
	timed := m.TimeLeft != nil
	l.seats[near] = divide(nearPanel, buttonsOf(m, near), timed)
	l.seats[near.Opponent()] = divide(farPanel, buttonsOf(m, near.Opponent()), timed)
	return l
}

// flank puts a player on either side of the board.
func flank(area widgets.Rect) (board, near, far widgets.Rect) {
	side := min(area.H, area.W-2*168)
	board = area.Centre().Around(side, side)
	width := min(board.X-2*gap, 280)
	near = widgets.Rect{X: board.X - gap - width, Y: board.Y, W: width, H: side}
	return board, near, near.Moved(width+side+2*gap, 0)
}

// spread puts the players to the left, each beside its own half, and the moves to the right.
func spread(area widgets.Rect) (board, near, far, list widgets.Rect) {
	spare := min(area.W-area.H-4*gap, 720)
	area = area.Centre().Around(area.H+spare+2*gap, area.H)
	panels := area.CutLeft(spare*0.56).Cells(1, 2, gap)
	list = area.CutRight(spare * 0.44)
	return area.Fit(1, 1), panels[1], panels[0], list
}

// stack puts a player above the board and one below it.
func stack(area widgets.Rect) (board, near, far widgets.Rect) {
	side := min(area.W, area.H-2*140)
	board = area.Centre().Around(side, side)
	height := min((area.H-side)/2-gap, 230)
	far = widgets.Rect{X: gap, Y: board.Y - gap - height, W: area.W - 2*gap, H: height}
	return board, far.Moved(0, height+side+2*gap), far
}

func (l layout) place(at game.Square) widgets.Rect {
	cell := widgets.BoardCell{Col: int(at.Col), Row: classic.Size - 1 - int(at.Row)}
	if l.ground.Turned {
		cell = widgets.BoardCell{Col: classic.Size - 1 - int(at.Col), Row: int(at.Row)}
	}
	return l.ground.Cell(l.board, cell).Inset(2)
}

// entry is where a side's roster lists a rank.
func (l layout) entry(side game.Seat, rank classic.Rank) widgets.Rect {
	seat, i := l.seats[side], slices.Index(l.ranks, rank)
	if i < 0 {
		return seat.roster.Centre().Around(1, 1)
	}
	rows := (len(l.ranks) + seat.columns - 1) / seat.columns
	w, h := seat.roster.W/float32(seat.columns), seat.roster.H/float32(rows)
	return widgets.Rect{X: seat.roster.X + w*float32(i%seat.columns), Y: seat.roster.Y + h*float32(i/seat.columns), W: w, H: h}.Inset(1.5)
}

// tray is where a side's fallen piece of a rank goes, and a rescued one comes from.
func (l layout) tray(side game.Seat, rank classic.Rank) widgets.Rect {
	tile, _ := regiment.SplitEntry(l.entry(side, rank))
	return tile
}
