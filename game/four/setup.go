package four

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
)

// Colour is a seat as a file names it.
type Colour string

// UnmarshalText reads "red", "blue", "green" or "yellow".
func (c *Colour) UnmarshalText(text []byte) error {
	return game.ParseWord((*string)(c), text, skirmish.Colours()...)
}

// ColourOf names a seat, and is empty for Nobody.
func ColourOf(seat game.Seat) Colour {
	if seat == game.Nobody {
		return ""
	}
	return Colour(skirmish.Colours()[seat])
}

const (
	leastPlayers = 3
	mostWins     = 12     // that a house rule may ask for
	mostStaged   = 99_999 // wins or recruits that a start may hold; with recruits, a game has no last fight
)

// Rules holds the house rules.
type Rules struct {
	Players    int    `toml:"players" about:"3 or 4"`
	Teams      bool   `toml:"teams" about:"red and green play against blue and yellow"`
	First      Colour `toml:"first" about:"who starts: red, blue, green or yellow"`
	TowerKey   int    `toml:"tower_key" about:"fights that a player must win before the tower opens for her; 0 is always open"`
	Recruits   int    `toml:"recruits" about:"fights won that earn one recruit; 0 is off"`
	TwoSquares int    `toml:"two_squares" about:"turns in a row on which one piece may cross the same border; 0 is off"`
	QuietLimit int    `toml:"quiet_limit" about:"turns in a row with no fight that make a draw; 0 is off"`
}

// DefaultRules returns the rules as we give them.
func DefaultRules() Rules {
	usual := classic.DefaultRules()
	return Rules{Players: skirmish.MostSeats, First: "red", TowerKey: 6, Recruits: 6, TwoSquares: usual.TwoSquares, QuietLimit: usual.QuietLimit}
}

func (r Rules) check() error {
	switch {
	case r.Players < leastPlayers || r.Players > skirmish.MostSeats:
		return game.BadSetup("rules.players", "it must be 3 or 4")
	case r.Teams && r.Players != skirmish.MostSeats:
		return game.Flaw{Name: "teams"}.At("rules.teams", "teams need 4 players")
	case r.TowerKey < 0 || r.TowerKey > mostWins:
		return game.Flaw{Name: "wins", Limit: mostWins}.At("rules.tower_key", "it must be from 0 to %d", mostWins)
	case r.Recruits < 0 || r.Recruits > mostWins:
		return game.Flaw{Name: "wins", Limit: mostWins}.At("rules.recruits", "it must be from 0 to %d", mostWins)
	}
	return nil
}

// Start is a starting position. Without a board, the armies are dealt from the seed. Each list is empty, or has an item for each seat.
type Start struct {
	Turn     Colour           `toml:"turn" json:"turn,omitempty"`
	Flags    []skirmish.Place `toml:"flags" json:"flags"`
	Wins     []int            `toml:"wins" json:"wins"`
	Recruits []int            `toml:"recruits" json:"recruits"` // earned, and not yet called
	Board    game.Diagram     `toml:"board" json:"board"`
}

// Kind is game.Four.
func (Start) Kind() game.Kind { return game.Four }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules" format:"2"`
	Start Start `toml:"start"`
}

// Kind is game.Four.
func (*Setup) Kind() game.Kind { return game.Four }

// SeatNames is red, blue and green, and with four players yellow.
func (s *Setup) SeatNames() []string {
	return skirmish.Colours()[:max(leastPlayers, min(s.Rules.Players, skirmish.MostSeats))]
}

// Partner is the seat that wins with one, or Nobody.
func (s *Setup) Partner(seat game.Seat) game.Seat {
	return (&skirmish.Terms{Teams: s.Rules.Teams && s.Rules.Players == skirmish.MostSeats}).Partner(seat)
}

// Bare is the field with no pieces, and each flag on its post.
func (s *Setup) Bare(game.Seed) skirmish.Field {
	f := skirmish.Field{Land: land, Terms: skirmish.Terms{
		Seats: len(s.SeatNames()), Teams: s.Rules.Teams, TowerKey: s.Rules.TowerKey, TwoSquares: s.Rules.TwoSquares, QuietLimit: s.Rules.QuietLimit,
		Army: skirmish.Army{
			skirmish.Marshal: 1, skirmish.General: 1, skirmish.Colonel: 1, skirmish.Major: 2, skirmish.Captain: 3, skirmish.Lieutenant: 2,
			skirmish.Sergeant: 3, skirmish.Scout: 4, skirmish.Spy: 1, skirmish.Cannon: 2,
		},
		Innate: [skirmish.Ranks]skirmish.Power{skirmish.Scout: skirmish.Charge, skirmish.Captain: skirmish.Quick, skirmish.Cannon: skirmish.Fire},
	}}
	for side := range game.Seat(f.Seats) {
		f.Tokens.Put(FlagPost(side), skirmish.Only(side))
	}
	return f
}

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
	rules.Players = cmp.Or(len(start.Flags), rules.Players)
	return &Setup{Rules: rules, Start: start}
}

func startOf(f *skirmish.Field, turn game.Seat) Start {
	start := Start{Turn: ColourOf(turn), Board: f.Diagram(f.Codes()), Wins: slices.Clone(f.Wins[:f.Seats]), Recruits: slices.Clone(f.Recruits[:f.Seats])}
	for side := range game.Seat(f.Seats) {
		start.Flags = append(start.Flags, f.Places(f.TokensOf(side))...)
	}
	return start
}

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	field := s.Bare(seed)
	if err := cmp.Or(s.Rules.check(), field.Check(), s.lay(&field, seed), s.readFlags(&field)); err != nil {
		return nil, err
	}
	first, key := cmp.Or(s.Start.Turn, s.Rules.First, "red"), "start.turn"
	if s.Start.Turn == "" {
		key = "rules.first"
	}
	seat := game.Seat(slices.Index(s.SeatNames(), string(first)))
	if seat < 0 {
		return nil, game.Flaw{Name: "no_yellow"}.At(key, "%s does not play in a game of %d", first, field.Seats)
	}
	opening := &state{Table: skirmish.NewTable(&field, seat), rules: s.Rules}
	if err := cmp.Or(s.readCounts("start.wins", s.Start.Wins, &opening.Wins), s.readCounts("start.recruits", s.Start.Recruits, &opening.Recruits)); err != nil {
		return nil, err
	}
	if err := checkTower(&field); err != nil {
		return nil, err
	}
	opening.beginTurn(seat)
	return opening, nil
}

func checkTower(f *skirmish.Field) error {
	const why = "the tower holds only a piece with its own flag"
	switch piece, flags := f.Board.At(f.Keep), f.Tokens.At(f.Keep); {
	case piece.Empty() && flags != 0:
		return game.Flaw{Name: "tower"}.At("start.flags", why)
	case !piece.Empty() && !flags.Has(piece.Side):
		return game.Flaw{Name: "tower"}.At("start.board", why)
	}
	return nil
}

func (s *Setup) lay(f *skirmish.Field, seed game.Seed) error {
	if s.Start.Board != "" {
		return f.ReadBoard(s.Start.Board, f.Codes())
	}
	chance := seed.Chance("deal")
	for side := range game.Seat(f.Seats) {
		s.Deal(f, side, &chance)
	}
	return nil
}

// Deal gives the flag to a Major or a stronger piece.
func (s *Setup) Deal(f *skirmish.Field, side game.Seat, chance *game.Chance) {
	camp, kinds := s.Camp(f, side), f.Shuffled(chance)
	f.Deploy(side, camp, kinds)
	officer := slices.IndexFunc(kinds, func(kind skirmish.Kind) bool { return kind.Rank >= skirmish.Major && kind.Rank <= skirmish.Marshal })
	f.Board.Swap(FlagPost(side), camp[officer])
}

func (s *Setup) checkCount(key string, items int) error {
	if seats := len(s.SeatNames()); items != 0 && items != seats {
		return game.BadSetup(key, "there are %d, but %d play", items, seats)
	}
	return nil
}

func (s *Setup) readFlags(f *skirmish.Field) error {
	const key = "start.flags"
	if err := s.checkCount(key, len(s.Start.Flags)); err != nil || len(s.Start.Flags) == 0 {
		return err
	}
	f.Tokens = skirmish.Plane[skirmish.Seats]{}
	for side := range s.Start.Flags {
		at, err := f.PlaceAt(key, s.Start.Flags, side)
		if err != nil {
			return err
		}
		f.Tokens.Put(at, f.Tokens.At(at)|skirmish.Only(game.Seat(side)))
	}
	return nil
}

func (s *Setup) readCounts(key string, counts []int, into *[skirmish.MostSeats]int) error {
	if i := slices.IndexFunc(counts, func(count int) bool { return count < 0 || count > mostStaged }); i >= 0 {
		return &game.SetupError{Key: key, Line: i + 1, Reason: fmt.Sprintf("each must be from 0 to %d", mostStaged)}
	}
	copy(into[:], counts)
	return s.checkCount(key, len(counts))
}
