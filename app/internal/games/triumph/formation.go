package triumph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

func (room) Formations() *formation.Format {
	knows := func(text string) bool { return speciesOf(text) != junior.None }
	return &formation.Format{
		Alphabet: formation.Alphabet{Cols: junior.Cols, Symbol: regexp.MustCompile(`.`), Knows: knows},
		NewKeys:  func() formation.Keys { return new(setupKeys) }, Game: room{},
		Counting:  "Triumph counts its pieces with the key pieces",
		NeedsFile: formation.NewFlaw(`it is a Triumph army, which needs a setup file with game = "triumph" and its eggs`, "import.triumph"),
	}
}

// lineup is the species in each cell of a formation, and the eggs from their owner's left.
type lineup struct {
	species []junior.Species
	eggs    junior.Eggs
}

func lineupOf(table *junior.Table, side game.Seat) lineup {
	l := lineup{eggs: turnedEggs(table.Eggs[side], side)}
	for _, at := range faceoff.Home(junior.Grid(), side) {
		l.species = append(l.species, table.Board.At(at).Species)
	}
	return l
}

func (l lineup) place(table *junior.Table, side game.Seat) {
	for cell, at := range faceoff.Home(junior.Grid(), side) {
		table.Board.Put(at, junior.Piece{Side: side, Species: l.species[cell]})
	}
	table.Eggs[side] = turnedEggs(l.eggs, side)
}

// turnedEggs takes eggs from their owner's order to the board's, or back.
func turnedEggs(eggs junior.Eggs, side game.Seat) junior.Eggs {
	if side == junior.Purple {
		slices.Reverse(eggs[:])
	}
	return eggs
}

func (l lineup) Misfit(setup game.Setup) error {
	army := setupOf(setup).Rules.Pieces
	tally := formation.Tally[junior.Species]{Placed: l.species, Kinds: common.AllSpecies, Wanted: army.Count, Noun: common.SpeciesNoun}
	if wrong := tally.Miscount(); wrong != nil {
		return wrong
	}
	var table junior.Table
	if l.place(&table, junior.Orange); table.Board.Sealed(junior.Orange, junior.Adjacent) {
		return formation.NewFlaw("the rocks seal off the back row", "import.sealed")
	}
	return nil
}

func (l lineup) Typed() (_ formation.Keys, cells []string) {
	var army junior.Army
	for _, species := range l.species {
		army[species-junior.Pterodactyl]++
		cells = append(cells, species.Code())
	}
	return &setupKeys{&army, l.eggs[:]}, cells
}

func speciesOf(text string) junior.Species {
	for _, species := range common.AllSpecies {
		if strings.EqualFold(text, species.Code()) {
			return species
		}
	}
	return junior.None
}

// setupKeys is what a setup file says beside its rows.
type setupKeys struct {
	Pieces *junior.Army `toml:"pieces"`
	Eggs   []junior.Egg `toml:"eggs"`
}

func (k *setupKeys) setup() game.Setup {
	rules := triumph.DefaultRules()
	rules.Pieces = *cmp.Or(k.Pieces, &rules.Pieces)
	return &triumph.Setup{Rules: rules}
}

func (k *setupKeys) Stray(counting string) error {
	switch {
	case k.Eggs != nil:
		return game.BadSetup("eggs", "only Triumph has eggs")
	case k.Pieces != nil:
		return game.BadSetup("pieces", "%s", counting)
	}
	return nil
}

func (k *setupKeys) Check() (key string, err error) {
	if _, err := k.setup().Begin(0); err != nil {
		return "pieces", err
	}
	if !slices.Equal(slices.Sorted(slices.Values(k.Eggs)), []junior.Egg{junior.Meteorite, junior.Nest, junior.Stolen}) {
		return "eggs", formation.NewFlaw(`a side has one of each egg, such as ["nest", "stolen", "meteorite"]`, "import.eggs")
	}
	return "", nil
}

func (k *setupKeys) Read(cells []string) (formation.Lineup, error) {
	read := lineup{eggs: junior.Eggs(k.Eggs)}
	for _, text := range cells {
		read.species = append(read.species, speciesOf(text))
	}
	if i := slices.Index(read.species, junior.None); i >= 0 {
		return nil, formation.UnknownPiece(cells, i, common.AllSpecies)
	}
	return read, read.Misfit(k.setup())
}
