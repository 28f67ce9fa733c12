// Package tournament owns a class's or a family's tournament: who meets whom in each round,
// the results, the table and the file. It knows nothing of how a game is played.
package tournament

import (
	"math/bits"
	"slices"

	"dinotable/game"
	"dinotable/game/record"
)

// The sizes of a tournament. With more players, all their games would pass a file's limit of keys.
const (
	FewestPlayers = 3
	MostPlayers   = 40
)

// System says who is paired with whom. In neither do two players meet twice.
type System string

// The systems.
const (
	AllPlayAll System = "all_play_all"
	Swiss      System = "swiss" // players meet those with the nearest score
)

// UnmarshalText reads a system's name.
func (s *System) UnmarshalText(text []byte) error { return game.ParseWord(s, text, AllPlayAll, Swiss) }

// Result is how a pairing ended. It is empty until that is known.
type Result string

// The results.
const (
	FirstWon  Result = "first"
	SecondWon Result = "second"
	Drawn     Result = "draw"
)

// UnmarshalText reads a result.
func (r *Result) UnmarshalText(text []byte) error {
	return game.ParseWord(r, text, FirstWon, SecondWon, Drawn)
}

// Pairing is two players who meet, of whom the first begins, or one who has a bye.
type Pairing struct {
	Round   int           `toml:"round"` // from 1
	Players []record.Name `toml:"players"`
	Result  Result        `toml:"result,omitempty"`
	Seed    game.Seed     `toml:"seed,omitzero"` // of their game, if it is played in Dino Table
}

// Bye reports whether a player sits the round out, since nobody is left for her.
func (p *Pairing) Bye() bool { return len(p.Players) == 1 }

// Open reports whether a result is awaited.
func (p *Pairing) Open() bool { return !p.Bye() && p.Result == "" }

// Tournament is all that has happened. The table is worked out from it, so any result can be corrected.
type Tournament struct {
	Title    record.Name   `toml:"title,omitempty"`
	Game     game.Kind     `toml:"-"`
	System   System        `toml:"system"`
	Players  []record.Name `toml:"players"`
	Away     []record.Name `toml:"away,omitempty"`     // they are not paired until they are back
	CutShort int           `toml:"cut_short,omitzero"` // a round that an absence ended, so that a slip can be taken back
	Pairings []*Pairing    `toml:"games,omitempty"`
}

// Rounds counts those that have been paired.
func (t *Tournament) Rounds() (rounds int) {
	for _, pairing := range t.Pairings {
		rounds = max(rounds, pairing.Round)
	}
	return rounds
}

// Round lists a round's pairings, with the byes last.
func (t *Tournament) Round(round int) []*Pairing {
	pairings := slices.DeleteFunc(slices.Clone(t.Pairings), func(p *Pairing) bool { return p.Round != round })
	slices.SortStableFunc(pairings, func(a, b *Pairing) int { return len(b.Players) - len(a.Players) })
	return pairings
}

// Planned is how many rounds it takes if nobody is away: for Swiss, enough to leave one player unbeaten.
func (t *Tournament) Planned() int {
	all := len(t.Players) - 1 + len(t.Players)%2
	if t.System == Swiss {
		return min(all, max(FewestPlayers, bits.Len(uint(len(t.Players)-1))))
	}
	return all
}

// Awaited counts the results that are still to come.
func (t *Tournament) Awaited() (open int) {
	for _, pairing := range t.Pairings {
		if pairing.Open() {
			open++
		}
	}
	return open
}

// Over reports whether there is a winner to name. A Swiss tournament may still be given another round.
func (t *Tournament) Over() bool {
	return t.Awaited() == 0 && t.Rounds() > 0 && (t.System == Swiss && t.Rounds() >= t.Planned() || !t.pastOf().anyYetToMeet(t.Players))
}

// IsAway reports whether a player is left out of the pairings.
func (t *Tournament) IsAway(player record.Name) bool { return slices.Contains(t.Away, player) }

// SetAway has a player leave or come back. Her game of the latest round is called off unless it has a result, or was begun here.
func (t *Tournament) SetAway(player record.Name, away bool) {
	if t.Away = slices.DeleteFunc(t.Away, func(other record.Name) bool { return other == player }); away {
		t.Away = append(t.Away, player)
	}
	t.mendRound()
}

// Admit adds a latecomer.
func (t *Tournament) Admit(player record.Name) error {
	players := append(slices.Clone(t.Players), player)
	if _, err := checkNames(players); err != nil {
		return err
	}
	t.Players = players
	t.mendRound()
	return nil
}

// mendRound pairs those who are left without a game in the round that is being played. It disturbs no other game.
func (t *Tournament) mendRound() {
	round := t.Rounds()
	if round == 0 || round != t.CutShort && !slices.ContainsFunc(t.Round(round), (*Pairing).Open) {
		return
	}
	t.Pairings = slices.DeleteFunc(t.Pairings, func(p *Pairing) bool {
		return p.Round == round && (p.Bye() || p.Open() && p.Seed == 0 && slices.ContainsFunc(p.Players, t.IsAway))
	})
	t.Pairings = append(t.Pairings, t.pair(round)...)
	if t.CutShort = 0; !slices.ContainsFunc(t.Round(round), (*Pairing).Open) {
		t.CutShort = round
	}
	if !slices.ContainsFunc(t.Round(round), func(p *Pairing) bool { return !p.Bye() }) { // byes alone are no round
		t.Pairings = slices.DeleteFunc(t.Pairings, func(p *Pairing) bool { return p.Round == round })
	}
}

// CanGoOn reports whether all results are in, and any two who are here have yet to meet.
func (t *Tournament) CanGoOn() bool {
	return t.Awaited() == 0 && t.pastOf().anyYetToMeet(slices.DeleteFunc(slices.Clone(t.Players), t.IsAway))
}

// NextRound pairs another round, if the tournament can go on.
func (t *Tournament) NextRound() {
	if !t.CanGoOn() {
		return
	}
	for _, pairing := range t.Pairings {
		pairing.Seed = 0 // an undo in an old game must not reopen a past round
	}
	t.CutShort, t.Pairings = 0, append(t.Pairings, t.pair(t.Rounds()+1)...)
}

// Has reports whether one of our own games is played for the tournament.
func (t *Tournament) Has(seed game.Seed) bool {
	return seed != 0 && slices.ContainsFunc(t.Pairings, func(p *Pairing) bool { return p.Seed == seed })
}

// Take writes down how one of our own games stands, and reports whether that changed a result.
// A game that is not over, as after an undo, has none.
func (t *Tournament) Take(seed game.Seed, status game.Status) (changed bool) {
	var result Result
	if status.Over() {
		result = map[game.Seat]Result{0: FirstWon, 1: SecondWon, game.Nobody: Drawn}[status.Winner]
	}
	for _, pairing := range t.Pairings {
		if seed != 0 && pairing.Seed == seed && pairing.Result != result {
			pairing.Result, changed = result, true
		}
	}
	return changed
}
