package editor

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// volcanoOf finds the volcano that a place names, if it is one.
func volcanoOf(name place) (game.Seat, junior.Volcano, bool) {
	for _, side := range sides {
		for volcano := range junior.Volcano(len(junior.Eggs{})) {
			if string(name) == string(junior.ColourOf(side))+" "+string(volcano.Action()) {
				return side, volcano, true
			}
		}
	}
	return game.Nobody, 0, false
}

// withStolen puts a missing stolen egg on an empty volcano. No egg is there
// twice, so there is one.
func withStolen(eggs junior.Eggs) junior.Eggs {
	if empty := slices.Index(eggs[:], junior.NoEgg); empty >= 0 && !slices.Contains(eggs[:], junior.Stolen) {
		eggs[empty] = junior.Stolen
	}
	return eggs
}

func (d juniorDraft) at(name place, _ settings.Numbering) widgets.Look {
	if side, volcano, ok := volcanoOf(name); ok && d.table.Eggs[side][volcano] != junior.NoEgg {
		return look.VolcanoEgg(d.table.Eggs[side][volcano])
	}
	if at, ok := squareOf(junior.Grid(), name); ok && !d.table.Board.At(at).Empty() {
		return look.Dinosaur(d.table.Board.At(at).Side, d.table.Board.At(at).Species)
	}
	return nil
}

func (d juniorDraft) put(name place, piece junior.Piece) edit {
	at, ok := squareOf(junior.Grid(), name)
	if !ok {
		return refuse("editor.valley.only_eggs")
	}
	if d.isQuest() && !piece.Empty() && !junior.InHome(piece.Side, at) {
		return refuse("editor.valley.own_side", d.sideArg(piece.Side))
	}
	d.table.Board.Put(at, piece)
	return edit{draft: d}
}

func (d juniorDraft) putEgg(name place, egg junior.Egg) edit {
	side, volcano, ok := volcanoOf(name)
	if !ok {
		return refuse("editor.valley.eggs_on_volcanos")
	}
	eggs := &d.table.Eggs[side]
	old, twin := eggs[volcano], slices.Index(eggs[:], egg)
	eggs[volcano] = egg
	switch {
	case egg == old:
	case egg == junior.NoEgg && old == junior.Stolen:
		return refuse("editor.valley.stolen_stays")
	case egg != junior.NoEgg && twin >= 0:
		eggs[twin] = old
		return edit{d, message("editor.valley.swapped")}
	case old == junior.Stolen:
		*eggs = withStolen(*eggs)
		return edit{d, message("editor.valley.stolen_moved")}
	}
	return edit{draft: d}
}

func (d juniorDraft) erase(name place) edit {
	if _, _, ok := volcanoOf(name); ok {
		return d.putEgg(name, junior.NoEgg)
	}
	return d.put(name, junior.Piece{})
}

func (d juniorDraft) move(from, to place) edit {
	if side, volcano, ok := volcanoOf(from); ok {
		owner, other, _ := volcanoOf(to)
		if owner != side {
			return refuse("editor.valley.own_volcanos", d.sideArg(side))
		}
		eggs := &d.table.Eggs[side]
		eggs[volcano], eggs[other] = eggs[other], eggs[volcano]
		return edit{draft: d}
	}
	one, _ := squareOf(junior.Grid(), from)
	if landing := d.put(to, d.table.Board.At(one)); landing.draft == nil {
		return landing
	}
	other, _ := squareOf(junior.Grid(), to)
	d.table.Board.Swap(one, other)
	return edit{draft: d}
}

func (d juniorDraft) cleared() edit {
	d.table.Board, d.rolls = junior.Board{}, nil
	return edit{draft: d}
}

// mostRolls is how many fixed rolls the palette has room for.
const mostRolls = 12

func (d juniorDraft) addRoll(face junior.Species) edit {
	if len(d.rolls) >= mostRolls {
		return refuse("editor.valley.most_rolls", words.Count(mostRolls))
	}
	d.rolls = append(slices.Clone(d.rolls), int(face))
	return edit{d, message("editor.valley.will_roll", words.Thing("Piece", words.Species(face)))}
}

func (d juniorDraft) dropRoll(index int) edit {
	d.rolls = slices.Delete(slices.Clone(d.rolls), index, index+1)
	return edit{draft: d}
}
