// Package quest owns the rules of Stratego Junior's memory game: roll the die,
// turn over a piece, and dig through to the stolen egg.
package quest

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// Strike says what a meteorite does.
type Strike string

// The meteorite's house rules.
const (
	Restore   Strike = "restore"
	Rearrange Strike = "rearrange"
	Gentle    Strike = "gentle"
)

// UnmarshalText reads one of the meteorite's house rules.
func (s *Strike) UnmarshalText(text []byte) error {
	return game.ParseWord(s, text, Restore, Rearrange, Gentle)
}

// Rules holds the house rules.
type Rules struct {
	First      junior.Colour   `toml:"first" about:"who starts: purple or orange"`
	Exposed    junior.Approach `toml:"exposed" about:"which pieces can be turned: adjacent to a gap, or only straight behind one"`
	Meteorite  Strike          `toml:"meteorite" about:"restore the removed pieces, let their owner rearrange them, or be gentle and cost only the turn"`
	MatchAgain bool            `toml:"match_again" about:"a match earns another turn"`
	Pieces     junior.Army     `toml:"pieces" about:"dinosaurs of strength 1 to 6, then rocks; 16 in all"`
}

// DefaultRules returns the printed rules.
func DefaultRules() Rules {
	return Rules{First: "purple", Exposed: junior.Adjacent, Meteorite: Restore, Pieces: junior.BoxArmy()}
}

// Start is a starting position.
type Start struct {
	Rolls []int `toml:"rolls" json:"rolls,omitempty"` // the strengths that the next rolls show
	junior.Start
}

// Kind is game.Quest.
func (Start) Kind() game.Kind { return game.Quest }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules"`
	Start Start `toml:"start"`
}

// Kind is game.Quest.
func (*Setup) Kind() game.Kind { return game.Quest }

// SeatNames is orange and purple.
func (*Setup) SeatNames() []string { return junior.SeatNames() }

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	table, err := s.Start.Lay(s.Rules.Pieces, s.Rules.Exposed, seed)
	if err != nil {
		return nil, err
	}
	for at := range junior.Grid().Squares() {
		if piece := table.Board.At(at); !piece.Empty() && !junior.InHome(piece.Side, at) {
			return nil, game.BadSetup("start.board", "the piece on %v is outside its side's four rows, and in Quest nothing moves", at)
		}
	}
	for _, roll := range s.Start.Rolls {
		if roll < 1 || roll > dieFaces {
			return nil, game.BadSetup("start.rolls", "the die shows 1 to %d, not %d", dieFaces, roll)
		}
	}
	opening := &state{
		rules:  s.Rules,
		table:  table,
		status: game.Opening(s.Start.First(s.Rules.First)),
		rolls:  slices.Clone(s.Start.Rolls),
		chance: seed.Chance("die"),
	}
	opening.beginTurn(opening.status.Turn)
	return opening, nil
}
