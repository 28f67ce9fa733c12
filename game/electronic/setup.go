// Package electronic owns the rules of our game after Electronic Stratego: secret mines, probes, and fights that show no rank.
package electronic

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
)

const (
	homeRows  = 3
	mostMines = 12
)

// Rules holds the house rules.
type Rules struct {
	First      classic.Colour `toml:"first" about:"who starts: red or blue"`
	Mines      int            `toml:"mines" about:"squares that each side mines, from 0 to 12"`
	Probes     bool           `toml:"probes" about:"a soldier may ask how strong a neighbour is, in place of a move"`
	TwoSquares int            `toml:"two_squares" about:"turns in a row on which one piece may cross the same border; 0 is off"`
	QuietLimit int            `toml:"quiet_limit" about:"turns in a row with no piece lost that make a draw; 0 is off"`
}

// DefaultRules returns the rules as we give them.
func DefaultRules() Rules {
	usual := classic.DefaultRules()
	return Rules{First: usual.First, Mines: 6, Probes: true, TwoSquares: usual.TwoSquares, QuietLimit: usual.QuietLimit}
}

var land = skirmish.NewLand(game.Grid{Cols: 8, Rows: 10}, func(at game.Square) skirmish.Ground {
	if (at.Col == 2 || at.Col == 5) && (at.Row == 4 || at.Row == 5) {
		return skirmish.Water
	}
	return skirmish.Grass
})

// Start is a starting position. Without a board, both armies and their mines are dealt from the seed.
type Start struct {
	Turn      classic.Colour   `toml:"turn" json:"turn,omitempty"`
	RedMines  []skirmish.Place `toml:"red_mines" json:"red_mines"`
	BlueMines []skirmish.Place `toml:"blue_mines" json:"blue_mines"`
	Board     game.Diagram     `toml:"board" json:"board"`
}

// Kind is game.Electronic.
func (Start) Kind() game.Kind { return game.Electronic }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules" format:"2"`
	Start Start `toml:"start"`
}

// Kind is game.Electronic.
func (*Setup) Kind() game.Kind { return game.Electronic }

// SeatNames is red and blue.
func (*Setup) SeatNames() []string { return skirmish.Colours()[:2] }

// Bare is the field with nothing on it.
func (s *Setup) Bare(game.Seed) skirmish.Field {
	return skirmish.Field{Land: land, Terms: skirmish.Terms{
		Seats: 2, Blind: true, TwoSquares: s.Rules.TwoSquares, QuietLimit: s.Rules.QuietLimit,
		Army: skirmish.Army{
			skirmish.Marshal: 1, skirmish.General: 1, skirmish.Colonel: 1, skirmish.Major: 2, skirmish.Captain: 2, skirmish.Lieutenant: 2,
			skirmish.Sergeant: 3, skirmish.Miner: 5, skirmish.Scout: 5, skirmish.Spy: 1, skirmish.Flag: 1,
		},
		Innate: [skirmish.Ranks]skirmish.Power{skirmish.Scout: skirmish.Charge},
	}}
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
	rules := DefaultRules()
	rules.Mines = mostMines
	return &Setup{Rules: rules, Start: start}
}

func startOf(f *skirmish.Field, turn game.Seat) Start {
	return Start{
		Turn: classic.ColourOf(turn), Board: f.Diagram(f.Codes()),
		RedMines: f.Places(f.TokensOf(classic.Red)), BlueMines: f.Places(f.TokensOf(classic.Blue)),
	}
}

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	field := s.Bare(seed)
	if s.Rules.Mines < 0 || s.Rules.Mines > mostMines {
		return nil, game.Flaw{Name: "mines", Limit: mostMines}.At("rules.mines", "it must be from 0 to %d", mostMines)
	}
	if err := cmp.Or(field.Check(), s.lay(&field, seed)); err != nil {
		return nil, err
	}
	first := game.Seat(max(0, slices.Index(s.SeatNames(), string(cmp.Or(s.Start.Turn, s.Rules.First)))))
	opening := &state{Table: skirmish.NewTable(&field, first), rules: s.Rules}
	opening.BeginTurn(first)
	return opening, nil
}

func (s *Setup) lay(f *skirmish.Field, seed game.Seed) error {
	mines := [2][]skirmish.Place{s.Start.RedMines, s.Start.BlueMines}
	if s.Start.Board != "" {
		if err := f.ReadBoard(s.Start.Board, f.Codes()); err != nil {
			return err
		}
		return cmp.Or(s.readMines(f, classic.Red, mines[classic.Red]), s.readMines(f, classic.Blue, mines[classic.Blue]))
	}
	chance := seed.Chance("deal")
	for side := range game.Seat(f.Seats) {
		if len(mines[side]) > 0 {
			return game.BadSetup(minesKey(side), "mines need a board: add one, or leave them out to have both dealt")
		}
		s.Deal(f, side, &chance)
	}
	return nil
}

// Deal puts the Flag on the back row, and mines two of its neighbours first.
func (s *Setup) Deal(f *skirmish.Field, side game.Seat, chance *game.Chance) {
	const guards = 2 // any more would always seal it, and so point to it
	camp, kinds := s.Camp(f, side), f.Shuffled(chance)
	flag := camp[skirmish.FlagToTheBack(kinds, int(f.Cols), chance)]
	f.Deploy(side, camp, kinds)
	near := slices.Collect(f.Steps(flag))
	game.Shuffle(chance, near)
	near = near[:guards]
	for _, at := range camp {
		f.Tokens.Put(at, 0)
	}
	rest := slices.DeleteFunc(camp, func(at game.Square) bool { return at == flag || slices.Contains(near, at) })
	game.Shuffle(chance, rest)
	for _, at := range slices.Concat(near, rest)[:s.Rules.Mines] {
		f.Tokens.Put(at, skirmish.Only(side))
	}
}

func minesKey(side game.Seat) string { return fmt.Sprintf("start.%s_mines", classic.ColourOf(side)) }

func (s *Setup) readMines(f *skirmish.Field, side game.Seat, places []skirmish.Place) error {
	key := minesKey(side)
	if len(places) > s.Rules.Mines {
		return game.Flaw{Name: "too_many_mines", Limit: s.Rules.Mines}.At(key, "there are %d, and the rules allow %d", len(places), s.Rules.Mines)
	}
	for i := range places {
		at, err := f.PlaceAt(key, places, i)
		if err != nil {
			return err
		}
		fault := func(flaw, reason string) error {
			return &game.SetupError{Key: key, Line: i + 1, Reason: fmt.Sprintf(reason, at), Flaw: game.Flaw{Name: flaw}}
		}
		switch piece := f.Board.At(at); {
		case !slices.Contains(s.Camp(f, side), at):
			return fault("mine_away", "%v is not in the side's own three rows")
		case f.Tokens.At(at) != 0:
			return fault("", "%v is mined twice")
		case piece.BelongsTo(side.Opponent()):
			return fault("mine_under_enemy", "an enemy stands on %v")
		case piece.Rank == skirmish.Flag:
			return fault("mine_under_flag", "the Flag stands on %v, and no mine may lie under it")
		}
		f.Tokens.Put(at, skirmish.Only(side))
	}
	return nil
}
