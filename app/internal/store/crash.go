package store

import "os"

const (
	crashFile     = "crash.log"
	maxCrashBytes = 1 << 20
)

// CrashLog opens the file to hand to debug.SetCrashOutput. It appends, so that
// starting again after a crash does not wipe the report.
func (s *Store) CrashLog() (*os.File, error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	path := s.path(crashFile)
	if info, err := os.Stat(path); err == nil && info.Size() > maxCrashBytes {
		_ = os.Rename(path, path+backupSuffix) // a long log is better than none
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}
