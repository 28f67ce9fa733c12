package magajaja

import (
	"strconv"

	"dinotable/game"
)

// Secrecy says how much the eggs show of their colours.
type Secrecy string

// The house rules for the eggs.
const (
	EggsHidden     Secrecy = "hidden"
	EggsRemembered Secrecy = "remembered"
	EggsShown      Secrecy = "shown"
	EggsByHomeland Secrecy = "by_homeland"
)

// UnmarshalText reads one of the house rules for the eggs.
func (s *Secrecy) UnmarshalText(text []byte) error {
	return game.ParseWord(s, text, EggsHidden, EggsRemembered, EggsShown, EggsByHomeland)
}

// Mismatch says what an egg does after glowing the wrong colour.
type Mismatch string

// The house rules for a mismatch.
const (
	Stay Mismatch = "stay"
	Fly  Mismatch = "fly"
)

// UnmarshalText reads "stay" or "fly".
func (m *Mismatch) UnmarshalText(text []byte) error { return game.ParseWord(m, text, Stay, Fly) }

// Hands says whether players see each other's cards.
type Hands string

// The house rules for the hands.
const (
	HandsOpen   Hands = "open"
	HandsHidden Hands = "hidden"
)

// UnmarshalText reads "open" or "hidden".
func (h *Hands) UnmarshalText(text []byte) error {
	return game.ParseWord(h, text, HandsOpen, HandsHidden)
}

// Rules holds the house rules.
type Rules struct {
	Players  int      `toml:"players" about:"2, 3 or 4"`
	Goal     int      `toml:"goal" about:"Legendary Eggs that win the game"`
	Eggs     Secrecy  `toml:"eggs" about:"hidden, remembered once seen, shown, or by_homeland: another colour on each token"`
	Mismatch Mismatch `toml:"mismatch" about:"an egg of the wrong colour must stay on the token, or fly to an icon"`
	Hands    Hands    `toml:"hands" about:"open or hidden"`
}

// DefaultRules returns the printed rules, for two players at one screen.
func DefaultRules() Rules {
	return Rules{Players: 2, Goal: 5, Eggs: EggsHidden, Mismatch: Stay, Hands: HandsOpen}
}

// MaxPlayers is the most seats that a game has.
const MaxPlayers = 4

const minPlayers = 2

func (r Rules) check(island *Island) error {
	if r.Players < minPlayers || r.Players > MaxPlayers {
		return game.BadSetup("rules.players", "Magajaja is for 2, 3 or 4 players, not %d", r.Players)
	}
	tasks := homelands * len(island.tasks)
	if most := (tasks-1)/r.Players + 1; r.Goal < 1 || r.Goal > most {
		key := "rules.goal"
		if r.Goal == DefaultRules().Goal { // which a file need not spell out
			key = "map.tasks.pairs"
		}
		return game.Flaw{Name: "goal", Has: r.Players, Limit: most}.At(key, "%d players share %d tasks, so the goal must be from 1 to %d", r.Players, tasks, most)
	}
	return island.checkCards(r.Players, "rules.players")
}

// Player is a seat as a file names it: "1" to "4".
type Player string

// UnmarshalText reads a seat's number.
func (p *Player) UnmarshalText(text []byte) error { return game.ParseWord(p, text, "1", "2", "3", "4") }

// PlayerOf names a seat, and is empty for Nobody.
func PlayerOf(seat game.Seat) Player {
	if seat < 0 {
		return ""
	}
	return Player(strconv.Itoa(int(seat) + 1))
}

// EggSpaces says where the egg of each colour lies. Under EggsByHomeland an
// egg goes by the colour that it glows in the mountains.
type EggSpaces struct {
	Red    *Space `toml:"red" json:"red"`
	Green  *Space `toml:"green" json:"green"`
	Blue   *Space `toml:"blue" json:"blue"`
	Yellow *Space `toml:"yellow" json:"yellow"`
}

// inOrder follows Colours.
func (e *EggSpaces) inOrder() [4]**Space { return [4]**Space{&e.Red, &e.Green, &e.Blue, &e.Yellow} }

// Start is a starting position. Whatever it leaves out is dealt from the seed.
type Start struct {
	Turn   Player             `toml:"turn" json:"turn,omitempty"`
	Tokens ByHomeland[*Space] `toml:"tokens" json:"tokens"`
	Eggs   EggSpaces          `toml:"eggs" json:"eggs"`
	Hands  []Hand             `toml:"hands" json:"hands"`
	Scores []int              `toml:"scores" json:"scores"`
	Tasks  ByHomeland[[]Task] `toml:"tasks" json:"tasks"` // top card first
}

// Kind is game.Magajaja.
func (Start) Kind() game.Kind { return game.Magajaja }

// Setup is the house rules, the map and the starting position.
type Setup struct {
	Rules Rules `toml:"rules"`
	Map   *Map  `toml:"map"` // nil for our island
	Start Start `toml:"start"`
}

// Kind is game.Magajaja.
func (*Setup) Kind() game.Kind { return game.Magajaja }

// SeatNames numbers the players from 1.
func (s *Setup) SeatNames() []string {
	var names []string
	for seat := range game.Seat(min(s.Rules.Players, MaxPlayers)) {
		names = append(names, string(PlayerOf(seat)))
	}
	return names
}

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	island, err := s.Map.Island()
	if err != nil {
		return nil, err
	}
	opening := &state{rules: s.Rules, island: island, status: game.Opening(0), chance: seed.Chance("deck")}
	if err := s.Rules.check(island); err != nil {
		return nil, err
	}
	for _, step := range []func(Start, game.Seed) error{
		opening.seatPlayers, opening.placePieces, opening.dealCards, opening.stackTasks,
	} {
		if err := step(s.Start, seed); err != nil {
			return nil, err
		}
	}
	return opening, nil
}
