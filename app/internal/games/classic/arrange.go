package classic

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/record"
	"dinotable/widgets"
)

// arrangement is a classic game being set up. Its slots follow classic.Home.
type arrangement struct {
	board     classic.Board
	rules     classic.Rules
	chance    game.Chance
	numbering settings.Numbering
	turned    bool // Blue will see the board from its own side
}

func (room) Arrange(begun edition.Arranging) table.Arrangement {
	bluePlays, redPlays := begun.Players[classic.Blue].Person(), begun.Players[classic.Red].Person()
	a := &arrangement{
		rules: setupOf(begun.File.Setup).Rules, chance: begun.File.Seed.Chance("armies"), numbering: begun.Numbering,
		turned: bluePlays && (!redPlays || begun.File.Privacy == record.Curtain),
	}
	a.Shuffle(classic.Red)
	a.Shuffle(classic.Blue)
	return a
}

// Draw shows the side's four rows and the lakes, large, and the same way up
// as they will lie in the game.
func (a *arrangement) Draw(f *widgets.Frame, side game.Seat) []table.Slot {
	area, rows := table.SetupRoom(f), 6
	if f.Upright() { // there is room for the whole field
		rows = classic.Size
	} else {
		area = area.Inset(gap)
	}
	atTop, lakeRow := side == classic.Blue && !a.turned, rows-6
	if atTop {
		lakeRow = 4
	}
	ground := field(f, rows, lakeRow)
	area = area.Inset(ground.Rim).Fit(classic.Size, float32(rows)).Inset(-ground.Rim)
	f.Scenery("scene-field", ground, area)
	if f.Upright() {
		drawCamp(f, side, area, atTop)
		drawCamp(f, side.Opponent(), area, !atTop)
	}

	var slots []table.Slot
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
			slot.Look, slot.Noun = soldier(side, piece.Rank, a.numbering), rankNoun(piece.Rank)
		}
		slots = append(slots, slot)
	}
	return slots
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

func (a *arrangement) Shuffle(side game.Seat) { deal.Classic(&a.board, side, a.rules.Army, &a.chance) }

func (a *arrangement) Mirror(side game.Seat) {
	for _, at := range classic.Home(side) {
		if at.Col == 0 {
			slices.Reverse(a.board[at.Row][:])
		}
	}
}

func (a *arrangement) Clone() table.Arrangement { return new(*a) }

func (a *arrangement) Formation(side game.Seat) formation.Formation {
	return formation.Formation{Game: game.Classic, Lineup: lineupOf(&a.board, side)}
}

func (a *arrangement) With(side game.Seat, named formation.Formation) table.Arrangement {
	placed := *a
	if ranks, ok := named.Lineup.(lineup); ok && ranks.Misfit(a.Setup()) == nil {
		ranks.place(&placed.board, side)
	}
	return &placed
}

func (a *arrangement) Setup() game.Setup {
	return &classic.Setup{Rules: a.rules, Start: classic.Start{Board: a.board.Diagram()}}
}

func (*arrangement) Instructions() words.Key { return "classic.prompt.setup" }
