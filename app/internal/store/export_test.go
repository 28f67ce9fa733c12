package store

import "os"

// SetSync replaces the wait for the disk.
func (s *Store) SetSync(sync func(*os.File) error) { s.sync = sync }
