package classic

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/game"
)

// Colour is a side as a file names it.
type Colour string

// UnmarshalText reads "red" or "blue".
func (c *Colour) UnmarshalText(text []byte) error { return game.ParseWord(c, text, "red", "blue") }

// ColourOf names a side, and is empty for Nobody.
func ColourOf(side game.Seat) Colour { return map[game.Seat]Colour{Red: "red", Blue: "blue"}[side] }

// Rules holds the house rules.
type Rules struct {
	Army               Army   `toml:"army" about:"classic, barrage, duel, or counts such as { Ma = 1, Sc = 3, Fl = 1 }"`
	First              Colour `toml:"first" about:"who starts: red or blue"`
	TwoSquares         int    `toml:"two_squares" about:"turns in a row on which one piece may cross the same border; 0 is off"`
	MoreSquares        bool   `toml:"more_squares" about:"a chaser may not repeat a position"`
	QuietLimit         int    `toml:"quiet_limit" about:"turns in a row with no fight that make a draw; 0 is off"`
	ScoutStrike        bool   `toml:"scout_strike" about:"a Scout may attack at the end of a run"`
	AggressorAdvantage bool   `toml:"aggressor_advantage" about:"the attacker wins ties"`
	SilentDefense      bool   `toml:"silent_defense" about:"a fight shows only the attacker's rank"`
	Rescue             bool   `toml:"rescue" about:"reaching the far row brings back a captured piece, twice a game"`
	SingleUseBombs     bool   `toml:"single_use_bombs" about:"a Bomb leaves with the piece that sets it off"`
	Strict             bool   `toml:"strict" format:"2" about:"no undo and no hints"`
	Clock              int    `toml:"clock" format:"2" about:"minutes that each player has for the whole game; 0 is off"`
}

const longestClock = 180 // minutes

// DefaultRules returns the printed rules with the tournament's limits.
func DefaultRules() Rules {
	return Rules{Army: FullArmy(), First: "red", TwoSquares: 3, MoreSquares: true, QuietLimit: 200, ScoutStrike: true}
}

// Fight decides an attack.
func (r Rules) Fight(attacker, defender Rank) game.Outcome {
	switch {
	case defender == Flag, defender == Bomb && attacker == Miner, defender == Marshal && attacker == Spy,
		attacker > defender, attacker == defender && r.AggressorAdvantage:
		return game.AttackerWins
	case attacker == defender, defender == Bomb && r.SingleUseBombs:
		return game.BothFall
	}
	return game.DefenderWins
}

func (r Rules) check() error {
	switch err := r.Army.check(); {
	case err != nil:
		return err
	case r.TwoSquares < 0:
		return game.BadSetup("rules.two_squares", "it cannot be below 0")
	case r.QuietLimit < 0:
		return game.BadSetup("rules.quiet_limit", "it cannot be below 0")
	case r.Clock < 0 || r.Clock > longestClock:
		return game.BadSetup("rules.clock", "it must be from 0 to %d minutes", longestClock)
	}
	return nil
}

// Start is a starting position. Without a board, both armies are dealt from the seed.
type Start struct {
	Turn  Colour       `toml:"turn" json:"turn,omitempty"`
	Board game.Diagram `toml:"board" json:"board"`
}

// Kind is game.Classic.
func (Start) Kind() game.Kind { return game.Classic }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules"`
	Start Start `toml:"start"`
}

// Kind is game.Classic.
func (*Setup) Kind() game.Kind { return game.Classic }

// SeatNames is red and blue.
func (*Setup) SeatNames() []string { return []string{"red", "blue"} }

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	if err := s.Rules.check(); err != nil {
		return nil, err
	}
	opening := &state{rules: new(s.Rules), status: game.Opening(Red)}
	if cmp.Or(s.Start.Turn, s.Rules.First) == ColourOf(Blue) {
		opening.status.Turn = Blue
	}
	if s.Start.Board == "" {
		chance := seed.Chance("deal")
		opening.board.deal(Red, s.Rules.Army, &chance)
		opening.board.deal(Blue, s.Rules.Army, &chance)
	} else if err := opening.board.read(s.Start.Board, s.Rules.Army); err != nil {
		return nil, err
	}
	for at := range Grid().Squares() {
		opening.board[at.Row][at.Col].Origin = at
	}
	opening.beginTurn(opening.status.Turn)
	return opening, nil
}

// deal shuffles an army until its Flag is on the back row and it can move.
// Files with no board replay through it, so it must never change.
func (b *Board) deal(side game.Seat, army Army, chance *game.Chance) {
	ranks := make([]Rank, homeSquares)
	copy(ranks, army.Pieces())
	for {
		game.Shuffle(chance, ranks)
		for i, at := range Home(side) {
			b.Put(at, Piece{Side: side, Rank: ranks[i]})
		}
		if slices.Contains(ranks[:Size], Flag) && !b.BoxedIn(side) {
			return
		}
	}
}

func (b *Board) read(diagram game.Diagram, army Army) error {
	var placed, atHome [2]Army
	err := Grid().Read(diagram, func(at game.Square, cell string) error {
		piece, err := parseCell(at, cell)
		if err != nil || piece.Empty() {
			return err
		}
		b.Put(at, piece)
		if Depth(piece.Side, at) < homeRows {
			atHome[piece.Side][piece.Rank]++
		}
		if placed[piece.Side][piece.Rank]++; placed[piece.Side][piece.Rank] > army[piece.Rank] {
			return fmt.Errorf("one %v too many: %s's army has only %d", piece.Rank, ColourOf(piece.Side), army[piece.Rank])
		}
		return nil
	})
	if err != nil {
		return err
	}
	// A partial army is a staged position, in which being boxed in is a result.
	for _, side := range []game.Seat{Red, Blue} {
		if atHome[side] == army && b.BoxedIn(side) {
			flaw := game.Flaw{Name: "boxed_in_" + string(ColourOf(side))}
			return flaw.At("start.board", "%s has no first move: Bombs, the Flag and the lakes shut every soldier in", ColourOf(side))
		}
	}
	return nil
}
