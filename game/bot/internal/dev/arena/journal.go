package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dinotable/game"
	"dinotable/game/classic"
)

// Terms is what a match is. It resumes only under the same ones.
type Terms struct {
	Players [2]string     `json:"players"`
	Rules   classic.Rules `json:"rules"`
	Seed    game.Seed     `json:"seed"`
}

// Journal is a match so far. Its file has a line of JSON for the terms, and one for each game.
type Journal struct {
	Terms
	Games []Game
	path  string
	whole int64 // the length of the file's finished lines
}

// ReadJournal leaves out a last line that an interruption cut short.
func ReadJournal(path string) (*Journal, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	j, lines := &Journal{path: path, whole: int64(len(data))}, json.NewDecoder(bytes.NewReader(data))
	for err = lines.Decode(&j.Terms); err == nil && lines.More(); {
		j.Games = append(j.Games, Game{})
		err = lines.Decode(&j.Games[len(j.Games)-1])
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%d: it is not a journal of the arena: %w", path, len(j.Games)+1, err)
	}
	return j, nil
}

// OpenJournal resumes a match, or begins it. With no path, nothing is written.
func OpenJournal(path string, terms Terms) (*Journal, error) {
	j, err := ReadJournal(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		j = &Journal{Terms: terms, path: path}
		return j, errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), j.write(terms))
	case err != nil:
		return nil, err
	case j.Terms != terms:
		return nil, fmt.Errorf("%s holds another match, of %q with seed %v: check the players, the rules and the seed", path, j.Players, j.Seed)
	}
	return j, os.Truncate(path, j.whole)
}

func (j *Journal) add(g Game) error {
	j.Games = append(j.Games, g)
	return j.write(g)
}

func (j *Journal) write(line any) error {
	if j.path == "" {
		return nil
	}
	file, err := os.OpenFile(j.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(line), file.Close())
}
