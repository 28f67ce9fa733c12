package junior

import (
	"slices"

	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Arrangement is what Quest and Triumph do alike while they are being set up. Its
// slots are a side's three eggs and then, unless only eggs are placed, its sixteen squares.
type Arrangement struct {
	junior.Table
	EggsOnly bool
}

const eggSlots = len(allEggs)

// Draw shows the whole table, with all that the side does not place face down.
func (a *Arrangement) Draw(f *widgets.Frame, side game.Seat) []table.Slot {
	l := layOut(f, 0)
	if l.Upright {
		l = standIn(table.SetupRoom(f))
	}
	l.drawFloor(f, !a.EggsOnly)
	var slots []table.Slot
	for index, egg := range a.Eggs[side] {
		volcano := junior.Volcano(index)
		l.drawVolcano(f, side, volcano)
		l.drawVolcano(f, side.Opponent(), volcano)
		f.Put(ClosedEgg, l.egg(side.Opponent(), volcano))
		slots = append(slots, table.Slot{
			Name: widgets.SpotName(volcano.Action()), Area: l.egg(side, volcano), Look: VolcanoEgg(egg), Group: 1, Noun: eggNoun(egg),
		})
	}
	for at := range junior.Grid().Squares() {
		switch piece := a.Board.At(at); {
		case piece.BelongsTo(side) && !a.EggsOnly:
			slots = append(slots, table.Slot{
				Name: table.SpotOf(at), Area: l.Place(at), Look: Dinosaur(side, piece.Species), Noun: SpeciesNoun(piece.Species),
			})
		case !piece.Empty():
			f.Put(Dinosaur(piece.Side, junior.Unknown), l.Place(at))
		}
	}
	return slots
}

// Swap exchanges two eggs, or two pieces.
func (a *Arrangement) Swap(side game.Seat, one, other int) {
	if eggs := &a.Eggs[side]; one < eggSlots {
		eggs[one], eggs[other] = eggs[other], eggs[one]
		return
	}
	home := junior.Home(side)
	a.Board.Swap(home[one-eggSlots], home[other-eggSlots])
}

// Mirror flips a side's pieces and eggs from left to right.
func (a *Arrangement) Mirror(side game.Seat) {
	slices.Reverse(a.Eggs[side][:])
	for row := range a.Board {
		if junior.InHome(side, game.Square{Row: int8(row)}) {
			slices.Reverse(a.Board[row][:])
		}
	}
}
