package formation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/record"
	"dinotable/game/triumph"
)

// maxAbout is the most characters that the line on a formation's idea may have.
const maxAbout = 200

// file is a formation as it is typed.
type file struct {
	Name   record.Name   `toml:"name"`
	About  string        `toml:"about"`
	Game   game.Kind     `toml:"game"`
	Army   *classic.Army `toml:"army"`
	Pieces *junior.Army  `toml:"pieces"`
	Rows   string        `toml:"rows"`
	Eggs   []junior.Egg  `toml:"eggs"`

	read Formation // what Check made of the above
}

// Read loads a setup file, and refuses one that cannot be played. Without a
// name it takes the file's.
func Read(path string) (Formation, error) {
	var typed file
	if err := record.ReadInto(path, &typed); err != nil {
		return Formation{}, err
	}
	typed.read.Name, typed.read.Path = cmp.Or(typed.Name, record.NameOf(path)), path
	return typed.read, nil
}

func parse(path string, data []byte) (Formation, error) {
	var typed file
	err := record.ParseInto(path, data, &typed)
	return typed.read, err
}

// Check is called by record's reader, which finds the line of a fault.
func (f *file) Check() error {
	f.read = Formation{Name: f.Name, About: strings.Join(strings.Fields(f.About), " "), Game: f.Game}
	switch {
	case utf8.RuneCountInString(f.read.About) > maxAbout:
		return game.BadSetup("about", "it is longer than the limit of %d characters", maxAbout)
	case f.Game == game.Classic:
		return f.readClassic()
	case f.Game == game.Triumph:
		return f.readTriumph()
	}
	return game.BadSetup("game", `a setup needs game = "classic" or game = "triumph"`)
}

func (f *file) readClassic() error {
	switch {
	case f.Eggs != nil:
		return game.BadSetup("eggs", "only Triumph has eggs")
	case f.Pieces != nil:
		return game.BadSetup("pieces", "classic Stratego counts its pieces with the key army")
	}
	rules := classic.DefaultRules()
	rules.Army = *cmp.Or(f.Army, new(likelyArmy(f.Rows)))
	if _, err := (&classic.Setup{Rules: rules}).Begin(0); err != nil {
		return blame("army", err)
	}
	err := home(classic.Grid()).Read(game.Diagram(f.Rows), func(at game.Square, cell string) error {
		if cell == "." {
			return nil
		}
		rank, err := parsePiece(cell, classic.Ranks())
		if err != nil {
			return err
		}
		f.read.ranks[at.Row][at.Col] = rank
		return checkRoom(rank, f.read.classicArmy()[rank], rules.Army[rank])
	})
	return blame("rows", cmp.Or(err, f.read.checkClassic(rules.Army)))
}

// likelyArmy is the named army that is nearest in size to the typed rows.
func likelyArmy(rows string) classic.Army {
	typed := len(strings.Fields(strings.ReplaceAll(rows, ".", " ")))
	gap := func(army classic.Army) int { return max(len(army.Pieces())-typed, typed-len(army.Pieces())) }
	armies := []classic.Army{classic.FullArmy(), classic.DuelArmy(), classic.BarrageArmy()}
	return slices.MinFunc(armies, func(a, b classic.Army) int { return cmp.Compare(gap(a), gap(b)) })
}

func (f *file) readTriumph() error {
	if f.Army != nil {
		return game.BadSetup("army", "Triumph counts its pieces with the key pieces")
	}
	rules := triumph.DefaultRules()
	rules.Pieces = *cmp.Or(f.Pieces, &rules.Pieces)
	if _, err := (&triumph.Setup{Rules: rules}).Begin(0); err != nil {
		return blame("pieces", err)
	}
	if err := checkEggs(f.Eggs); err != nil {
		return blame("eggs", err)
	}
	f.read.eggs = junior.Eggs(f.Eggs)
	err := home(junior.Grid()).Read(game.Diagram(f.Rows), func(at game.Square, cell string) error {
		species, err := parsePiece(cell, []junior.Species{
			junior.Pterodactyl, junior.Parasaurolophus, junior.Triceratops, junior.Stegosaurus, junior.Brontosaurus, junior.Tyrannosaurus, junior.Rock,
		})
		if err != nil {
			return err
		}
		f.read.species[at.Row][at.Col] = species
		return checkRoom(species, f.read.triumphArmy().Count(species), rules.Pieces.Count(species))
	})
	return blame("rows", cmp.Or(err, f.read.checkTriumph(rules.Pieces)))
}

// piece is a classic rank or a junior species.
type piece interface {
	fmt.Stringer
	Code() string
}

func parsePiece[P piece](cell string, pieces []P) (none P, err error) {
	codes := make([]string, len(pieces))
	for i, piece := range pieces {
		if codes[i] = piece.Code(); strings.EqualFold(cell, piece.String()) {
			return none, fmt.Errorf("%q is not a code; did you mean %q?", cell, piece.Code())
		}
	}
	var code string
	if err := game.ParseWord(&code, []byte(cell), codes...); err != nil {
		return none, err
	}
	return pieces[slices.Index(codes, code)], nil
}

func checkRoom(piece fmt.Stringer, placed, allowed int) error {
	if placed > allowed {
		return fmt.Errorf("one %v too many: the army has only %d", piece, allowed)
	}
	return nil
}

// blame lays a fault, if there is one, on a key of the setup file.
func blame(key string, err error) error {
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		return &game.SetupError{Key: key, Line: fault.Line, Reason: fault.Reason}
	}
	if err != nil {
		return game.BadSetup(key, "%v", err)
	}
	return nil
}
