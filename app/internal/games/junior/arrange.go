package junior

import (
	"slices"

	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Arrangement is what Quest and Triumph do alike while they are being set up. Its
// slots are a side's three eggs and then its sixteen squares.
type Arrangement struct {
	junior.Table
	// RocksOnly leaves the dinosaurs behind their bushes, which count as empty squares.
	RocksOnly bool
	TrayOpen  [2]bool
	// Dug is the squares that a head start will empty, on which nothing can be hidden.
	Dug []game.Square
}

const eggSlots = len(allEggs)

// The groups of slots, beside that of the squares.
const eggGroup, dugGroup = 1, 2

// SlotSquare is the square of a slot that is no egg's.
func SlotSquare(side game.Seat, slot int) game.Square { return junior.Home(side)[slot-eggSlots] }

// Draw shows the whole table, with all that the side does not place face down.
func (a *Arrangement) Draw(f *widgets.Frame, side game.Seat) table.SetupLayout {
	l, room := layOut(f, 0), table.SetupRoom(f)
	if l.Upright {
		l = standIn(room)
	}
	l.drawFloor(f, !a.RocksOnly)
	setup := l.spareRoom(room, side)
	for index, egg := range a.Eggs[side] {
		volcano := junior.Volcano(index)
		l.drawVolcano(f, side, volcano)
		l.drawVolcano(f, side.Opponent(), volcano)
		f.Put(ClosedEgg, l.egg(side.Opponent(), volcano))
		setup.Slots = append(setup.Slots, table.Slot{
			Name: widgets.SpotName(volcano.Action()), Area: l.egg(side, volcano), Look: VolcanoEgg(egg), Group: eggGroup, Noun: eggNoun(egg),
		})
	}
	for _, at := range junior.Home(side.Opponent()) {
		if !a.TrayOpen[side] {
			f.Put(Dinosaur(side.Opponent(), junior.Unknown), l.Place(at))
		}
	}
	for _, at := range junior.Home(side) {
		slot := table.Slot{Name: table.SpotOf(at), Area: l.Place(at)}
		switch species := a.Board.At(at).Species; {
		case slices.Contains(a.Dug, at):
			f.Put(DugSquare, slot.Area.Fit(1, 1))
			slot.Group = dugGroup
		case a.RocksOnly && species != junior.Rock:
			f.Put(Dinosaur(side, junior.Unknown), slot.Area)
			slot.Vacancy = "junior.hideout.bush"
		case species != junior.None:
			slot.Look, slot.Noun, slot.Suggested = Dinosaur(side, species), SpeciesNoun(species), a.RocksOnly
		}
		setup.Slots = append(setup.Slots, slot)
	}
	return setup
}

// spareRoom lays the tray over the other side's ground, where there is nothing to see yet.
func (l Layout) spareRoom(room widgets.Rect, side game.Seat) (setup table.SetupLayout) {
	const warnings, gap = 80, 6
	if !l.Upright {
		setup.Tray = l.Half(side.Opponent()).Around(l.Board.W*0.45, l.Board.H)
		setup.Warnings = room.CutBottom(warnings).Inset(2)
		return setup
	}
	setup.Tray = l.Half(side.Opponent()).Around(min(room.W-16, 600), l.Board.H*0.43)
	setup.Warnings = widgets.Rect{X: setup.Tray.X, Y: setup.Tray.Y - warnings - gap, W: setup.Tray.W, H: warnings}
	if side == junior.Purple {
		setup.Warnings.Y = setup.Tray.Y + setup.Tray.H + gap
	}
	return setup
}

// Swap exchanges two eggs, or two pieces.
func (a *Arrangement) Swap(side game.Seat, one, other int) {
	if eggs := &a.Eggs[side]; one < eggSlots {
		eggs[one], eggs[other] = eggs[other], eggs[one]
		return
	}
	a.Board.Swap(SlotSquare(side, one), SlotSquare(side, other))
}

// Adopt takes a side's pieces and eggs from another arrangement of the same game.
func (a *Arrangement) Adopt(side game.Seat, from table.Arrangement) {
	other := from.(interface{ table() *junior.Table }).table()
	a.Eggs[side] = other.Eggs[side]
	for _, at := range junior.Home(side) {
		a.Board.Put(at, other.Board.At(at))
	}
}

func (a *Arrangement) table() *junior.Table { return &a.Table }

// Mirror flips a side's pieces and eggs from left to right.
func (a *Arrangement) Mirror(side game.Seat) {
	slices.Reverse(a.Eggs[side][:])
	for row := range a.Board {
		if junior.InHome(side, game.Square{Row: int8(row)}) {
			slices.Reverse(a.Board[row][:])
		}
	}
}
