package triumph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dinotable/app/internal/formation"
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

var allSpecies = []junior.Species{
	junior.Pterodactyl, junior.Parasaurolophus, junior.Triceratops, junior.Stegosaurus, junior.Brontosaurus, junior.Tyrannosaurus, junior.Rock,
}

func speciesOf(text string) junior.Species {
	for _, species := range allSpecies {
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
		return nil, formation.UnknownPiece(cells, i, allSpecies)
	}
	return read, read.Misfit(k.setup())
}
