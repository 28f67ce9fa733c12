package junior

import (
	"slices"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// Draft is the part of a staged position that Quest and Triumph have alike.
type Draft struct {
	Table junior.Table
	First game.Seat
	Army  junior.Army // as the house rules have it
	// Whole puts the game's own draft around an edited copy of this one.
	Whole func(Draft) draft.Draft
	// Forbids says why a piece may not stand on a square. Without it, any may stand anywhere.
	Forbids func(junior.Piece, game.Square) draft.Sentence
}

// WithStart lays as much as a start gives over the draft.
func (d Draft) WithStart(start junior.Start) Draft {
	d.First = start.First(junior.ColourOf(d.First))
	pieces := map[string]junior.Piece{}
	for side, eggs := range map[game.Seat]*junior.Eggs{junior.Orange: start.OrangeEggs, junior.Purple: start.PurpleEggs} {
		if eggs != nil {
			d.Table.Eggs[side] = withStolen(*eggs) // a game that has been won lacks it
		}
		for _, species := range AllSpecies {
			pieces[string(junior.ColourOf(side)[:1])+species.Code()] = junior.Piece{Side: side, Species: species}
		}
	}
	faceoff.ReadBoard(junior.Grid(), start.Board, pieces, d.Table.Board.Put)
	return d
}

// Turn is the side that begins.
func (d Draft) Turn() game.Seat { return d.First }

// Obstacle says what to take off when the pieces fit no army.
func (d Draft) Obstacle() draft.Sentence { return d.Muster().Obstacle() }

// Muster counts the pieces on the board.
func (d Draft) Muster() faceoff.Muster {
	var counts [2]junior.Army
	for at := range junior.Grid().Squares() {
		if piece := d.Table.Board.At(at); !piece.Empty() {
			counts[piece.Side][piece.Species-junior.Pterodactyl]++
		}
	}
	return faceoff.Muster{
		Army: d.Army[:], OnBoard: [2][]int{counts[0][:], counts[1][:]}, Limit: len(junior.Home(junior.Orange)),
		Sides: Room{}, Noun: func(kind int) words.Noun { return SpeciesNoun(AllSpecies[kind]) },
	}
}

// Kits lists each side's pieces, and then the eggs.
func (d Draft) Kits(settings.Numbering) []draft.Kit {
	kits := make([]draft.Kit, len(Sides))
	for _, side := range Sides {
		colour, owner := string(junior.ColourOf(side)), SideArg(side)
		kits[side].Heading = draft.Say("editor.palette.pieces", owner)
		for _, species := range AllSpecies {
			kits[side].Tools = append(kits[side].Tools, draft.Tool{
				Name: widgets.SpotName(colour + " " + strings.ToLower(species.Code())), Look: Dinosaur(side, species),
				Says: draft.Say("editor.prompt.put", owner, words.Thing("Piece", SpeciesNoun(species))),
				Use:  func(at draft.Place) draft.Edit { return d.put(at, junior.Piece{Side: side, Species: species}) },
			})
		}
	}
	eggs := draft.Kit{Heading: draft.Say("editor.palette.eggs")}
	for _, egg := range allEggs {
		eggs.Tools = append(eggs.Tools, draft.Tool{
			Name: widgets.SpotName(egg), Look: VolcanoEgg(egg), Says: draft.Say("editor.prompt.hide", words.Thing("Egg", eggNoun(egg))),
			Use: func(at draft.Place) draft.Edit { return d.putEgg(at, egg) },
		})
	}
	eggs.Tools = append(eggs.Tools, draft.Tool{
		Name: "gone", Look: widgets.Picture{Name: "volcano"}, Says: draft.Say("editor.prompt.no_egg"),
		Use: func(at draft.Place) draft.Edit { return d.putEgg(at, junior.NoEgg) },
	})
	return append(kits, eggs)
}

// withStolen puts a missing stolen egg on an empty volcano. No egg is there
// twice, so there is one.
func withStolen(eggs junior.Eggs) junior.Eggs {
	if empty := slices.Index(eggs[:], junior.NoEgg); empty >= 0 && !slices.Contains(eggs[:], junior.Stolen) {
		eggs[empty] = junior.Stolen
	}
	return eggs
}

// At is the look of an egg or a piece.
func (d Draft) At(name draft.Place, _ settings.Numbering) widgets.Look {
	if side, volcano, ok := volcanoOf(name); ok && d.Table.Eggs[side][volcano] != junior.NoEgg {
		return VolcanoEgg(d.Table.Eggs[side][volcano])
	}
	if at, err := junior.Grid().ParseSquare(string(name)); err == nil && !d.Table.Board.At(at).Empty() {
		return Dinosaur(d.Table.Board.At(at).Side, d.Table.Board.At(at).Species)
	}
	return nil
}

// WithTurn lets a side begin.
func (d Draft) WithTurn(side game.Seat) draft.Draft {
	d.First = side
	return d.Whole(d)
}

func (d Draft) put(name draft.Place, piece junior.Piece) draft.Edit {
	at, err := junior.Grid().ParseSquare(string(name))
	if err != nil {
		return draft.Refuse("editor.valley.only_eggs")
	}
	if d.Forbids != nil && d.Forbids(piece, at) != nil {
		return draft.Edit{Note: d.Forbids(piece, at)}
	}
	d.Table.Board.Put(at, piece)
	return draft.Edit{Draft: d.Whole(d)}
}

func (d Draft) putEgg(name draft.Place, egg junior.Egg) draft.Edit {
	side, volcano, ok := volcanoOf(name)
	if !ok {
		return draft.Refuse("editor.valley.eggs_on_volcanos")
	}
	eggs := &d.Table.Eggs[side]
	old, twin := eggs[volcano], slices.Index(eggs[:], egg)
	eggs[volcano] = egg
	switch {
	case egg == old:
	case egg == junior.NoEgg && old == junior.Stolen:
		return draft.Refuse("editor.valley.stolen_stays")
	case egg != junior.NoEgg && twin >= 0:
		eggs[twin] = old
		return draft.Edit{Draft: d.Whole(d), Note: draft.Say("editor.valley.swapped")}
	case old == junior.Stolen:
		*eggs = withStolen(*eggs)
		return draft.Edit{Draft: d.Whole(d), Note: draft.Say("editor.valley.stolen_moved")}
	}
	return draft.Edit{Draft: d.Whole(d)}
}

// Erase takes off a piece, or any egg but the stolen one.
func (d Draft) Erase(name draft.Place) draft.Edit {
	if _, _, ok := volcanoOf(name); ok {
		return d.putEgg(name, junior.NoEgg)
	}
	return d.put(name, junior.Piece{})
}

// Move swaps what is on two squares, or on two of a side's volcanos.
func (d Draft) Move(from, to draft.Place) draft.Edit {
	if side, volcano, ok := volcanoOf(from); ok {
		owner, other, _ := volcanoOf(to)
		if owner != side {
			return draft.Refuse("editor.valley.own_volcanos", SideArg(side))
		}
		eggs := &d.Table.Eggs[side]
		eggs[volcano], eggs[other] = eggs[other], eggs[volcano]
		return draft.Edit{Draft: d.Whole(d)}
	}
	one, _ := junior.Grid().ParseSquare(string(from))
	if landing := d.put(to, d.Table.Board.At(one)); landing.Draft == nil {
		return landing
	}
	other, _ := junior.Grid().ParseSquare(string(to))
	d.Table.Board.Swap(one, other)
	return draft.Edit{Draft: d.Whole(d)}
}

// Cleared takes off the pieces, and leaves the eggs.
func (d Draft) Cleared() draft.Edit {
	d.Table.Board = junior.Board{}
	return draft.Edit{Draft: d.Whole(d)}
}
