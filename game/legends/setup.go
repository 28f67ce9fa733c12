// Package legends owns the rules of our game after Stratego: Legends: two armies that touch, with secret powers, on a patchwork of terrain.
package legends

import (
	"cmp"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
)

const (
	size     = 8
	homeRows = size / 2
)

var grid = game.Grid{Cols: size, Rows: size}

// The two ranks that never move.
const (
	Magic  = skirmish.Bomb
	Castle = skirmish.Flag
)

// Rules holds the house rules.
type Rules struct {
	First      classic.Colour `toml:"first" about:"who starts: red or blue"`
	Powers     bool           `toml:"powers" about:"the pieces from 4 to 8 are each dealt a power"`
	TwoSquares int            `toml:"two_squares" about:"turns in a row on which one piece may cross the same border; 0 is off"`
	QuietLimit int            `toml:"quiet_limit" about:"turns in a row with no fight that make a draw; 0 is off"`
}

// DefaultRules returns the rules as we give them.
func DefaultRules() Rules {
	usual := classic.DefaultRules()
	return Rules{First: usual.First, Powers: true, TwoSquares: usual.TwoSquares, QuietLimit: usual.QuietLimit}
}

var dealtPowers = []skirmish.Power{
	skirmish.Vision, skirmish.Vision, skirmish.Vision, skirmish.Again, skirmish.Again, skirmish.Slash, skirmish.Slash,
	skirmish.Quick, skirmish.Quick, skirmish.Fly, skirmish.Fly, skirmish.ForestHome, skirmish.HillsHome, skirmish.MarshHome, skirmish.DesertHome,
}

// Start is a starting position. The land and the armies are each dealt from the seed, unless they are given.
type Start struct {
	Turn  classic.Colour `toml:"turn" json:"turn,omitempty"`
	Land  game.Diagram   `toml:"land" json:"land"`
	Board game.Diagram   `toml:"board" json:"board"`
}

// Kind is game.Legends.
func (Start) Kind() game.Kind { return game.Legends }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules" format:"2"`
	Start Start `toml:"start"`
}

// Kind is game.Legends.
func (*Setup) Kind() game.Kind { return game.Legends }

// SeatNames is red and blue.
func (*Setup) SeatNames() []string { return skirmish.Colours()[:2] }

// Bare is the land that a seed deals, with nothing on it.
func (s *Setup) Bare(seed game.Seed) skirmish.Field {
	f := skirmish.Field{Land: dealLand(seed), Terms: skirmish.Terms{
		Seats: 2, TwoSquares: s.Rules.TwoSquares, QuietLimit: s.Rules.QuietLimit,
		Army:   skirmish.Army{skirmish.Spy: 1, 3, 3, 3, 3, 3, 3, 3, skirmish.General: 1, skirmish.Marshal: 1, Magic: 5, Castle: 1},
		Innate: [skirmish.Ranks]skirmish.Power{skirmish.Scout: skirmish.Charge, skirmish.Miner: skirmish.Dispel},
	}}
	if s.Rules.Powers {
		f.Dealt = dealtPowers
	}
	return f
}

// Camp lists the squares on which a side sets up.
func (*Setup) Camp(f *skirmish.Field, side game.Seat) []game.Square { return f.Camp(side, homeRows) }

// Staged returns the same house rules with a position. The turn may be Nobody.
func (s *Setup) Staged(f *skirmish.Field, turn game.Seat) skirmish.Setup {
	return &Setup{Rules: s.Rules, Start: startOf(f, turn)}
}

// Position is the Start.
func (s *Setup) Position() game.Position { return s.Start }

// Loosened returns a position under house rules that can hold it, or nil for another game's.
func (*Setup) Loosened(position game.Position) skirmish.Setup {
	start, ours := position.(Start)
	if !ours {
		return nil
	}
	return &Setup{Rules: DefaultRules(), Start: start}
}

func startOf(f *skirmish.Field, turn game.Seat) Start {
	return Start{Turn: classic.ColourOf(turn), Land: drawLand(&f.Land), Board: f.Diagram(notation(&f.Terms))}
}

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	field := s.Bare(seed)
	if err := cmp.Or(field.Check(), s.Start.readLand(&field.Land)); err != nil {
		return nil, err
	}
	if err := s.lay(&field, seed); err != nil {
		return nil, err
	}
	first := game.Seat(max(0, slices.Index(s.SeatNames(), string(cmp.Or(s.Start.Turn, s.Rules.First)))))
	opening := &state{Table: skirmish.NewTable(&field, first), rules: s.Rules}
	opening.BeginTurn(first)
	return opening, nil
}

func (s *Setup) lay(f *skirmish.Field, seed game.Seed) error {
	if s.Start.Board != "" {
		return f.ReadBoard(s.Start.Board, notation(&f.Terms))
	}
	chance := seed.Chance("deal")
	for side := range game.Seat(f.Seats) {
		if len(s.Camp(f, side)) != f.Army.Size() {
			return game.BadSetup("start.land", "with no board, each half needs exactly two water squares")
		}
		s.Deal(f, side, &chance)
	}
	return nil
}

// Deal puts the Castle on the back row, with Magic on up to two of its sides.
func (s *Setup) Deal(f *skirmish.Field, side game.Seat, chance *game.Chance) {
	const guards = 2
	camp, kinds := s.Camp(f, side), f.Shuffled(chance)
	castle := camp[skirmish.FlagToTheBack(kinds, len(f.Camp(side, 1)), chance)]
	f.Deploy(side, camp, kinds)
	near := slices.Collect(f.Steps(castle))
	game.Shuffle(chance, near)
	near = near[:min(guards, len(near))]
	for _, post := range near {
		magic := slices.IndexFunc(camp, func(at game.Square) bool { return f.Board.At(at).Rank == Magic && !slices.Contains(near, at) })
		f.Board.Swap(post, camp[magic])
	}
}
