// Package triumph owns the rules of Stratego Junior's battle game: move,
// attack, and reach the far row to find the stolen egg.
package triumph

import (
	"dinotable/game"
	"dinotable/game/junior"
)

// Swarm says when a Pterodactyl beats the T. rex.
type Swarm string

// The Pterodactyl's house rules.
const (
	Attacking Swarm = "attacking"
	Always    Swarm = "always"
)

// UnmarshalText reads "attacking" or "always".
func (s *Swarm) UnmarshalText(text []byte) error { return game.ParseWord(s, text, Attacking, Always) }

// Stuck says what happens to a player with no legal action.
type Stuck string

// The house rules for a stuck player.
const (
	Skip Stuck = "skip"
	Lose Stuck = "lose"
)

// UnmarshalText reads "skip" or "lose".
func (s *Stuck) UnmarshalText(text []byte) error { return game.ParseWord(s, text, Skip, Lose) }

// Rules holds the house rules.
type Rules struct {
	First       junior.Colour `toml:"first" about:"who starts: orange or purple"`
	Pterodactyl Swarm         `toml:"pterodactyl" about:"when it beats the T. rex: attacking or always"`
	Stuck       Stuck         `toml:"stuck" about:"a player who cannot act must skip the turn, or lose"`
	QuietLimit  int           `toml:"quiet_limit" about:"turns in a row with no attack or pick that make a draw; 0 is off"`
	Pieces      junior.Army   `toml:"pieces" about:"dinosaurs of strength 1 to 6, then rocks; 16 in all"`
}

// DefaultRules returns the printed rules.
func DefaultRules() Rules {
	return Rules{First: "orange", Pterodactyl: Attacking, Stuck: Skip, QuietLimit: 100, Pieces: junior.BoxArmy()}
}

// Fight decides an attack.
func (r Rules) Fight(attacker, defender junior.Species) game.Outcome {
	switch {
	case defender == junior.Rock && attacker == junior.Triceratops,
		attacker == junior.Pterodactyl && defender == junior.Tyrannosaurus:
		return game.AttackerWins
	case defender == junior.Rock, attacker < defender,
		attacker == junior.Tyrannosaurus && defender == junior.Pterodactyl && r.Pterodactyl == Always:
		return game.DefenderWins
	case attacker == defender:
		return game.BothFall
	}
	return game.AttackerWins
}

// Start is a starting position.
type Start struct {
	junior.Start
}

// Kind is game.Triumph.
func (Start) Kind() game.Kind { return game.Triumph }

// Setup is the house rules and the starting position.
type Setup struct {
	Rules Rules `toml:"rules"`
	Start Start `toml:"start"`
}

// Kind is game.Triumph.
func (*Setup) Kind() game.Kind { return game.Triumph }

// SeatNames is orange and purple.
func (*Setup) SeatNames() []string { return junior.SeatNames() }

// Begin checks the setup and deals whatever it leaves open.
func (s *Setup) Begin(seed game.Seed) (game.State, error) {
	if s.Rules.QuietLimit < 0 {
		return nil, game.BadSetup("rules.quiet_limit", "it cannot be below 0")
	}
	table, err := s.Start.Lay(s.Rules.Pieces, junior.Adjacent, seed)
	if err != nil {
		return nil, err
	}
	for at := range junior.Grid().Squares() {
		table.Board[at.Row][at.Col].Origin = at
	}
	opening := &state{rules: s.Rules, table: table, status: game.Opening(s.Start.First(s.Rules.First))}
	opening.beginTurn(opening.status.Turn)
	return opening, nil
}
