package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dinotable/game/match"
	"dinotable/game/record"
)

// Entry is a saved game on the shelf.
type Entry struct {
	Path     string
	Modified time.Time
}

func (e Entry) name() string { return filepath.Base(e.Path) }

// Entries lists the saved games, the latest played first, whatever the clock has done.
func (s *Store) Entries() []Entry {
	entries := s.byDate()
	s.recalling.Lock()
	defer s.recalling.Unlock()
	known := s.readRecent()
	known.takeIn(entries, s.Now())
	return known.inOrder(entries)
}

func (s *Store) byDate() []Entry {
	files, _ := os.ReadDir(s.path(savesDir)) // no folder, no saves
	var entries []Entry
	for _, file := range files {
		if file.IsDir() || filepath.Ext(file.Name()) != tomlSuffix {
			continue
		}
		if info, err := file.Info(); err == nil {
			entries = append(entries, Entry{s.path(savesDir, file.Name()), info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Modified.Compare(a.Modified), cmp.Compare(b.Path, a.Path)) })
	return entries
}

// Rename gives a saved game a title, and leaves it in its place on the shelf.
// While the game is being played it fails with ErrInUse.
func (s *Store) Rename(path string, title record.Name) error {
	title, err := tidyName(title)
	if err != nil {
		return err
	}
	save, err := s.claim(path)
	if err != nil {
		return err
	}
	defer save.Close()
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	loaded, err := s.Load(path)
	if err != nil {
		return err
	}
	loaded.File.Title = title
	if err := save.writeInPlace(loaded.File); err != nil {
		return err
	}
	return os.Chtimes(path, time.Time{}, before.ModTime())
}

// tidyName returns a name as a file will give it back.
func tidyName(name record.Name) (record.Name, error) {
	text := strings.NewReplacer("\ufeff", "", "\u200b", "").Replace(strings.ToValidUTF8(string(name), "\ufffd"))
	if err := name.UnmarshalText([]byte(text)); err != nil {
		return "", fmt.Errorf("the name cannot be kept: %w", err)
	}
	return name, nil
}

// Delete moves a saved game and its previous version to the bin. While the
// game is being played it fails with ErrInUse.
func (s *Store) Delete(path string) (undo func() error, err error) {
	held, err := s.hold(path)
	if err != nil {
		return nil, err
	}
	defer held.release()
	return s.moveToBin(path)
}

// Import puts a copy of any game file or record on the shelf.
func (s *Store) Import(path string) (savedPath string, err error) {
	loaded, err := read(path)
	if err != nil {
		return "", err
	}
	save := s.NewSave()
	defer save.Close()
	if err := save.Write(loaded.File); err != nil {
		return "", err
	}
	return save.path, nil
}

// Loaded is a record, refereed.
type Loaded struct {
	File  *record.Record
	Match *match.Match
	// Damage is why the file itself could not be used, when this is its previous version.
	Damage error
}

func read(path string) (Loaded, error) {
	file, err := record.Read(path)
	if err != nil {
		return Loaded{}, err
	}
	played, err := file.Replay()
	if err != nil && played != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return Loaded{File: file, Match: played}, err
}

// Load reads any game file or record; a damaged save gives way to its previous
// version, but one from a newer version is refused with record.ErrNewer. With
// a *record.Refused, the game is there as far as it got.
func (s *Store) Load(path string) (Loaded, error) {
	loaded, err := read(path)
	if err == nil || errors.Is(err, record.ErrNewer) || !s.holds(path) {
		return loaded, err
	}
	previous, previousErr := read(path + backupSuffix)
	if previousErr != nil {
		return loaded, err
	}
	previous.Damage = err
	return previous, nil
}

func (s *Store) holds(path string) bool {
	return filepath.Ext(path) == tomlSuffix && inFolder(s.path(savesDir), path)
}
