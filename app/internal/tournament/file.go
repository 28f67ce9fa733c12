package tournament

import (
	"fmt"
	"slices"

	"dinotable/app/internal/framed"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

var tournamentFile = framed.Sort{Name: "tournament", Format: 1}

type file struct {
	Format int         `toml:"format"`
	Kind   roster.Kind `toml:"game"`
	Tournament
}

// Marshal writes a tournament's file, unless it could not be read again.
func (t *Tournament) Marshal() ([]byte, error) {
	return framed.MarshalChecked(tournamentFile, file{tournamentFile.Format, roster.Kind(t.Game), *t})
}

// Read reads a tournament's file. A fault's error gives its line.
func Read(path string) (*Tournament, error) {
	var read file
	if err := framed.Read(tournamentFile, path, &read); err != nil {
		return nil, err
	}
	read.Game = game.Kind(read.Kind)
	return &read.Tournament, nil
}

func (f *file) Check() error {
	switch {
	case f.Kind == "":
		return game.BadSetup("game", "a tournament must say which game it is for")
	case f.System == "":
		return game.BadSetup("system", "a tournament needs one: %q or %q", AllPlayAll, Swiss)
	case len(f.Players) < FewestPlayers:
		return game.BadSetup("players", "a tournament needs at least %d", FewestPlayers)
	}
	if item, err := checkNames(f.Players); err != nil {
		return &game.SetupError{Key: "players", Line: item, Reason: err.Error()}
	}
	for i, name := range f.Away {
		if !slices.Contains(f.Players, name) {
			return &game.SetupError{Key: "away", Line: i + 1, Reason: fmt.Sprintf("%q is not one of the players", name)}
		}
	}
	for i, pairing := range f.Pairings {
		if fault := f.faultOf(pairing, f.Pairings[:i]); fault != "" {
			return &game.SetupError{Key: "games", Line: i + 1, Reason: fault}
		}
	}
	return nil
}

func (f *file) faultOf(pairing *Pairing, earlier []*Pairing) string {
	switch {
	case pairing.Round < 1 || pairing.Round > len(f.Pairings):
		return "its round must be counted from 1, with none left out"
	case len(pairing.Players) == 0 || len(pairing.Players) > 2:
		return "it needs two players, or one for a bye"
	case pairing.Bye() && pairing.Result != "":
		return "a bye has no result"
	case !pairing.Bye() && pairing.Players[0] == pairing.Players[1]:
		return fmt.Sprintf("%q is named twice", pairing.Players[0])
	}
	for _, name := range pairing.Players {
		if !slices.Contains(f.Players, name) {
			return fmt.Sprintf("%q is not one of the players", name)
		}
	}
	for _, other := range earlier {
		both := slices.DeleteFunc(slices.Clone(pairing.Players), func(name record.Name) bool { return !slices.Contains(other.Players, name) })
		switch {
		case len(both) > 0 && other.Round == pairing.Round:
			return fmt.Sprintf("%q is in round %d already", both[0], other.Round)
		case len(both) == 2:
			return fmt.Sprintf("%q and %q meet in round %d already", both[0], both[1], other.Round)
		}
	}
	return ""
}
