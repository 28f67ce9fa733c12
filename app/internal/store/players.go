package store

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/gofrs/flock"

	"dinotable/app/internal/family"
	"dinotable/game/record"
)

const (
	playerFile = "player.toml"
	// offeredFile says that the players in older saves need not be offered again.
	offeredFile = "offered.toml"
	// mostPlayer, in bytes, is one more than any file may have.
	mostPlayer = 8<<20 + 1
)

// Kept is a player as the disk has her.
type Kept struct {
	*family.Player
	// Damage is why her file could not be used. She is then as its previous version had her, or else begins again.
	Damage error
	// Afresh says that the previous version could not be used either.
	Afresh bool
}

func (s *Store) playerPath(id family.ID) string { return s.path(playersDir, string(id), playerFile) }

// Unread is why a player is left out of the family.
type Unread struct {
	error
	ID family.ID
}

func (u Unread) Unwrap() error { return u.error }

// Players reads the family.
func (s *Store) Players() (players []Kept, unread []Unread) {
	folders, _ := os.ReadDir(s.path(playersDir)) // no folder, no players
	for _, folder := range folders {
		id := family.ID(folder.Name())
		if _, valid := id.Face(); !valid {
			continue
		}
		switch kept, _, err := s.readPlayer(id); {
		case err == nil:
			players = append(players, kept)
		case !errors.Is(err, fs.ErrNotExist):
			unread = append(unread, Unread{err, id})
		}
	}
	return players, unread
}

// readPlayer also returns the file's bytes. It fails if there is no such player, or where writing
// could destroy something: if the disk refuses, or the file is from a newer version.
func (s *Store) readPlayer(id family.ID) (kept Kept, data []byte, err error) {
	path := s.playerPath(id)
	switch data, err = readAtMost(path, mostPlayer); {
	case err == nil:
		if kept.Player, err = family.Parse(id, path, data); err == nil || errors.Is(err, record.ErrNewer) {
			return kept, data, err
		}
	case !errors.Is(err, fs.ErrNotExist) || !exists(path+backupSuffix):
		return kept, nil, err
	}
	kept.Damage = err
	previous, _ := readAtMost(path+backupSuffix, mostPlayer) // no bytes, no player
	if kept.Player, err = family.Parse(id, path, previous); err != nil {
		face, _ := id.Face()
		kept.Player, kept.Afresh = &family.Player{ID: id, Guise: family.Guise{Face: face}}, true
	}
	return kept, data, nil
}

func readAtMost(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	return io.ReadAll(io.LimitReader(file, most))
}

// AddPlayer writes a new player.
func (s *Store) AddPlayer(player *family.Player) error {
	data, err := player.Marshal()
	if err != nil {
		return err
	}
	return s.WriteFile(s.playerPath(player.ID), data)
}

// ChangePlayer changes a player as the disk has her now, since another window may have played with her
// meanwhile, and returns her as written. If she has been removed, it fails with fs.ErrNotExist.
// A damaged file is copied first; a good one becomes the previous version.
func (s *Store) ChangePlayer(id family.ID, change func(*family.Player)) (*family.Player, error) {
	path, turn := s.playerPath(id), flock.New(s.path(playersDir, lockSuffix))
	_ = turn.Lock()    // where the disk cannot lock, saving matters more
	defer turn.Close() //nolint:errcheck // exit releases it in any case

	kept, found, err := s.readPlayer(id)
	if err == nil && kept.Damage != nil && found != nil {
		err = s.keepDamaged(string(id)+tomlSuffix, found)
	}
	if err != nil {
		return nil, err
	}
	change(kept.Player)
	data, err := kept.Marshal()
	if err != nil || string(data) == string(found) {
		return kept.Player, err
	}
	if kept.Damage == nil {
		_ = s.replace(path+backupSuffix, found, expendable) // as for a save
	}
	return kept.Player, s.WriteFile(path, data)
}

// RemovePlayer moves a player and her own setups to the bin. Her games stay on the shelf.
func (s *Store) RemovePlayer(id family.ID) (undo func() error, err error) {
	if err := s.NoteOffered(); err != nil { // or her games would bring her back
		return nil, err
	}
	return s.moveToBin(s.path(playersDir, string(id)))
}

// Offered reports whether the players in older saves have been offered a place in the family.
func (s *Store) Offered() bool { return exists(s.path(playersDir, offeredFile)) }

// NoteOffered makes that so.
func (s *Store) NoteOffered() error {
	return s.WriteFile(s.path(playersDir, offeredFile), []byte("# The players in older saves have been offered a place in the family.\n"))
}
