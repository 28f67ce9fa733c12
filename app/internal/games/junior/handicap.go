package junior

import (
	"dinotable/game/junior"
	"dinotable/widgets"
)

// DugSquare is a patch of trodden earth, with footprints that lead to the right.
var DugSquare widgets.Look = widgets.Sketched{Sketch: trail{}}

// Unpicked reports whether both sides still have all their eggs, as they do when a game begins with a handicap.
func Unpicked(laid *junior.Table) bool {
	return len(laid.Eggs[junior.Orange].Remaining())+len(laid.Eggs[junior.Purple].Remaining()) == len(Sides)*eggSlots
}
