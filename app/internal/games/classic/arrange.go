package classic

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/record"
	"dinotable/internal/weakness"
	"dinotable/theme"
	"dinotable/widgets"
)

// arrangement is a classic game being set up. Its slots follow classic.Home.
type arrangement struct {
	board      classic.Board
	rules      classic.Rules
	chance     game.Chance
	numbering  func(game.Seat) settings.Numbering
	turned     bool // Blue will see the board from its own side
	trayOpen   [2]bool
	sittingOut [2][]words.Noun
}

func (r room) Arrange(begun edition.Arranging) table.Arrangement {
	bluePlays, redPlays := begun.Players[classic.Blue].Person(), begun.Players[classic.Red].Person()
	a := &arrangement{
		rules: setupOf(begun.File.Setup).Rules, chance: begun.File.Seed.Chance("armies"), numbering: begun.Numbering,
		turned: bluePlays && (!redPlays || begun.File.Privacy == record.Curtain),
	}
	a.sittingOut[begun.HeadStart.For.Opponent()] = r.ExplainHandicap(begun.File.Setup, begun.HeadStart, "").SitOut
	a.deal(classic.Red)
	a.deal(classic.Blue)
	for _, side := range seating.People(begun.Players) {
		faceoff.Redeal(a, side, a.sittingOut[side], a.deal)
	}
	return a
}

// Draw shows the side's four rows and the lakes, large, and the same way up
// as they will lie in the game.
func (a *arrangement) Draw(f *widgets.Frame, side game.Seat) (l table.SetupLayout) {
	const trayHeight = 100
	room, rows := table.SetupRoom(f), 6
	if f.Upright() { // there is room for the whole field
		rows = classic.Size
	} else if room = room.Inset(gap); a.trayOpen[side] {
		l.Tray = room.CutBottom(trayHeight).Moved(0, gap/2)
	}
	atTop, lakeRow := side == classic.Blue && !a.turned, rows-6
	if atTop {
		lakeRow = 4
	}
	ground := field(f, rows, lakeRow)
	area := room.Inset(ground.Rim).Fit(classic.Size, float32(rows)).Inset(-ground.Rim)
	f.Scenery("scene-field", ground, area)
	if f.Upright() {
		drawCamp(f, side, area, atTop)
		drawCamp(f, side.Opponent(), area, !atTop)
		l.Tray, l.Warnings = beyondTheLakes(area, atTop)
	} else {
		l.Warnings = farEdge(area, atTop)
	}

	for _, at := range classic.Home(side) {
		cell := widgets.BoardCell{Col: int(at.Col), Row: rows - 1 - classic.Depth(side, at)}
		if atTop {
			cell.Row = classic.Depth(side, at)
		}
		if side == classic.Blue && a.turned {
			cell.Col = classic.Size - 1 - cell.Col
		}
		slot := table.Slot{Name: table.SpotOf(at), Area: ground.Cell(area, cell).Inset(2)}
		if piece := a.board.At(at); !piece.Empty() {
			slot.Look, slot.Noun = regiment.Soldier(side, piece.Rank, a.numbering(side)), regiment.Noun(piece.Rank)
		} else if a.trayOpen[side] { // else nothing would show where the four rows end
			f.Put(widgets.Box{Edge: theme.Cream, Radius: slot.Area.W * 0.17, Line: 2}, slot.Area.Inset(2))
		}
		l.Slots = append(l.Slots, slot)
	}
	return l
}

// farEdge lies over the far shore of the lakes, on a board that ends there.
func farEdge(board widgets.Rect, below bool) widgets.Rect {
	const height = 72
	edge := board.Inset(12)
	if below {
		return edge.CutBottom(height)
	}
	return edge.CutTop(height)
}

// beyondTheLakes shares out the other side's rows and camp, on a whole board.
func beyondTheLakes(board widgets.Rect, below bool) (tray, warnings widgets.Rect) {
	const camp, trayHeight = 56, 168
	far := widgets.Rect{X: board.X + gap, Y: board.Y - camp, W: board.W - 2*gap, H: board.H*0.4 + camp}
	if below {
		far.Y = board.Y + board.H*0.6
		return far.CutTop(trayHeight), far.CutBottom(far.H - 4)
	}
	return far.CutBottom(trayHeight), far.CutTop(far.H - 4)
}

// drawCamp pitches a side's tents behind its rows, where an upright frame has room for them.
func drawCamp(f *widgets.Frame, side game.Seat, board widgets.Rect, above bool) {
	size := min(board.Y-f.BelowBar().Y, 130)
	if size < 60 {
		return
	}
	camp := widgets.Rect{X: board.X, Y: board.Y + board.H, W: board.W, H: size}
	if above {
		camp.Y = board.Y - size
	}
	tent := [2]assets.Picture{"tent-red", "tent-blue"}[side]
	for i, at := range camp.Row(3, size, 24) {
		f.Put(widgets.Picture{Name: tent, Mirror: i == 0}, at.Scaled(0.8+0.16*float32(i%2)))
	}
}

func (a *arrangement) Swap(side game.Seat, one, other int) {
	home := classic.Home(side)
	a.board.Swap(home[one], home[other])
}

func (a *arrangement) Shuffle(side game.Seat) {
	a.deal(side)
	faceoff.Redeal(a, side, a.sittingOut[side], a.deal)
}

func (a *arrangement) deal(side game.Seat) {
	deal.Classic(&a.board, side, a.rules.Army, &a.chance)
	a.trayOpen[side] = false
}

func (a *arrangement) Mirror(side game.Seat) {
	for _, at := range classic.Home(side) {
		if at.Col == 0 {
			slices.Reverse(a.board[at.Row][:])
		}
	}
}

func (a *arrangement) Clone() table.Arrangement { return new(*a) }

func (a *arrangement) Adopt(side game.Seat, from table.Arrangement) {
	for _, at := range classic.Home(side) {
		a.board.Put(at, from.(*arrangement).board.At(at))
	}
}

func (a *arrangement) Formation(side game.Seat) formation.Formation {
	return formation.Formation{Game: game.Classic, Lineup: lineupOf(&a.board, side)}
}

func (a *arrangement) With(side game.Seat, named formation.Formation) table.Arrangement {
	placed := *a
	if ranks, ok := named.Lineup.(lineup); ok && ranks.Misfit(a.Setup()) == nil {
		ranks.place(&placed.board, side)
		placed.trayOpen[side] = false
	}
	return &placed
}

func (a *arrangement) Setup() game.Setup {
	return &classic.Setup{Rules: a.rules, Start: classic.Start{Board: a.board.Diagram()}}
}

func (*arrangement) Instructions() words.Key { return "classic.prompt.setup" }

func (a *arrangement) Warnings(side game.Seat, sittingOut []words.Noun) []table.Warning {
	board, army := a.board, a.rules.Army
	for _, rank := range classic.Ranks() {
		if slices.Contains(sittingOut, regiment.Noun(rank)) {
			army[rank] = 0
		}
	}
	for _, at := range classic.Home(side) {
		if army[board.At(at).Rank] == 0 {
			board.Put(at, classic.Piece{})
		}
	}
	return faceoff.Warnings("classic.warning.", weakness.Classic(&board, side, army))
}
