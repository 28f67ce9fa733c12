package junior

import (
	"slices"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/look"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/deal"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// arrangement is a Junior game being set up. Its slots are a side's three eggs
// and then, in Triumph, its sixteen squares.
type arrangement struct {
	junior.Table
	army     junior.Army
	chance   game.Chance
	eggsOnly bool
	setup    func(junior.Start) game.Setup
}

const eggSlots = len(junior.Eggs{})

// ArrangeTriumph deals both sides for a game of Triumph.
func ArrangeTriumph(rules triumph.Rules, seed game.Seed) table.Arrangement {
	a := &arrangement{army: rules.Pieces, chance: seed.Chance("armies"), setup: func(start junior.Start) game.Setup {
		return &triumph.Setup{Rules: rules, Start: triumph.Start{Start: start}}
	}}
	for _, side := range sides {
		a.Shuffle(side)
	}
	return armies{a}
}

// HideEggs deals a game of Quest in which each player places only the eggs.
func HideEggs(rules quest.Rules, seed game.Seed) table.Arrangement {
	a := &arrangement{eggsOnly: true, chance: seed.Chance("armies"), setup: func(start junior.Start) game.Setup {
		return &quest.Setup{Rules: rules, Start: quest.Start{Start: start}}
	}}
	for _, side := range sides {
		a.Deal(side, rules.Pieces, rules.Exposed, &a.chance)
	}
	return a
}

func (a *arrangement) Draw(f *widgets.Frame, side game.Seat) []table.Slot {
	l := layOut(f, 0)
	l.drawGround(f)
	var slots []table.Slot
	for index, egg := range a.Eggs[side] {
		volcano := junior.Volcano(index)
		l.drawVolcano(f, side, volcano)
		l.drawVolcano(f, side.Opponent(), volcano)
		f.Put(look.VolcanoEgg(junior.HiddenEgg), l.egg(side.Opponent(), volcano))
		slots = append(slots, table.Slot{
			Name: widgets.SpotName(volcano.Action()), Area: l.egg(side, volcano), Look: look.VolcanoEgg(egg), Group: 1, Noun: words.Egg(egg),
		})
	}
	for at := range junior.Grid().Squares() {
		switch piece := a.Board.At(at); {
		case piece.BelongsTo(side) && !a.eggsOnly:
			slots = append(slots, table.Slot{
				Name: table.SpotOf(at), Area: l.place(at), Look: look.Dinosaur(side, piece.Species), Noun: words.Species(piece.Species),
			})
		case !piece.Empty():
			f.Put(look.Dinosaur(piece.Side, junior.Unknown), l.place(at))
		}
	}
	return slots
}

func (a *arrangement) Swap(side game.Seat, one, other int) {
	if eggs := &a.Eggs[side]; one < eggSlots {
		eggs[one], eggs[other] = eggs[other], eggs[one]
		return
	}
	home := junior.Home(side)
	a.Board.Swap(home[one-eggSlots], home[other-eggSlots])
}

func (a *arrangement) Shuffle(side game.Seat) {
	if a.eggsOnly {
		game.Shuffle(&a.chance, a.Eggs[side][:])
		return
	}
	deal.Triumph(&a.Table, side, a.army, &a.chance)
}

func (a *arrangement) Mirror(side game.Seat) {
	slices.Reverse(a.Eggs[side][:])
	for row := range a.Board {
		if junior.InHome(side, game.Square{Row: int8(row)}) {
			slices.Reverse(a.Board[row][:])
		}
	}
}

func (a *arrangement) Clone() table.Arrangement { return new(*a) }

func (a *arrangement) Setup() game.Setup { return a.setup(a.Start(game.Nobody)) }

func (a *arrangement) Instructions() words.Key {
	if a.eggsOnly {
		return "valley.setup.hide"
	}
	return "valley.setup.swap"
}

// armies is Triumph's arrangement, which can also be kept under a name.
type armies struct {
	*arrangement
}

func (a armies) Clone() table.Arrangement { return armies{new(*a.arrangement)} }

func (a armies) Formation(side game.Seat) formation.Formation {
	return formation.FromTriumph(&a.Table, side)
}

func (a armies) With(side game.Seat, named formation.Formation) table.Arrangement {
	placed := *a.arrangement
	_ = named.PlaceTriumph(&placed.Table, side, a.army) // one that does not fit changes nothing
	return armies{&placed}
}
