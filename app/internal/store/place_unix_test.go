//go:build unix

package store_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/store"
	"dinotable/game"
)

// lockedStick is a copy of the test's program, beside a folder that it cannot write.
type lockedStick struct {
	t              *testing.T
	dir            string
	portable, home *store.Store
}

const onALockedStick = "DINOTABLE_ON_A_LOCKED_STICK"

// newLockedStick returns nil in the copy, once that has said what it found.
func newLockedStick(t *testing.T) *lockedStick {
	t.Helper()
	if os.Getenv(onALockedStick) != "" {
		files, err := store.ForUser()
		require.NoError(t, err)
		fmt.Printf("%d games, standing in: %t\n", len(files.Entries()), files.StandsInForPortable())
		return nil
	}
	dir := t.TempDir()
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	self, err := os.Executable()
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "program"), []byte(contents(t, self)), 0o700))
	t.Setenv("HOME", filepath.Join(dir, "home"))
	t.Setenv("XDG_CONFIG_HOME", "")
	config, err := os.UserConfigDir()
	require.NoError(t, err)
	return &lockedStick{t, dir, store.At(filepath.Join(dir, store.PortableFolder)), store.At(filepath.Join(config, "dinotable"))}
}

func (s *lockedStick) allow(dir string, mode fs.FileMode) {
	require.NoError(s.t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, mode) }))
}

// start runs the copy with some folders locked, as a user whom that binds.
func (s *lockedStick) start(locked ...string) string {
	s.allow(s.dir, 0o777)
	for _, dir := range locked {
		s.allow(dir, 0o555)
	}
	defer s.allow(s.dir, 0o777)
	command := exec.Command(filepath.Join(s.dir, "program"), "-test.run", "^"+s.t.Name()+"$")
	command.Dir, command.Env = s.dir, append(os.Environ(), onALockedStick+"=1")
	if os.Geteuid() == 0 {
		const nobody = 65534
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	out, err := command.CombinedOutput()
	require.NoError(s.t, err, string(out))
	found, _, _ := strings.Cut(string(out), "\n")
	return found
}

func (s *lockedStick) play(files *store.Store, actions int) (path string) {
	path = filepath.Join(files.Folder(), "saves", "quest.toml")
	require.NoError(s.t, files.WriteFile(path, played(s.t, game.Quest, actions).Marshal()))
	return path
}

func TestALockedStickGivesWayToTheHomeAndHidesNoGame(t *testing.T) {
	s := newLockedStick(t)
	if s == nil {
		return
	}
	onStick := s.play(s.portable, 1)
	settings := settings.Default()
	settings.ChildLock = true
	require.NoError(t, s.portable.KeepSettings(settings))
	assert.Equal(t, "1 games, standing in: false", s.start())
	assert.Empty(t, filesIn(s.home.Folder()))

	assert.Equal(t, "1 games, standing in: true", s.start(filepath.Dir(onStick)))
	assert.Equal(t, contents(t, onStick), contents(t, s.home.Entries()[0].Path))
	assert.Equal(t, s.portable.Entries()[0].Modified, s.home.Entries()[0].Modified)
	settings, err := s.home.Settings()
	require.NoError(t, err)
	assert.True(t, settings.ChildLock)

	assert.Equal(t, "1 games, standing in: false", s.start(s.portable.Folder(), s.home.Folder()), "nowhere is better")
}

func TestAGameOnALockedStickIsCopiedOnceAndOverwritesNoMove(t *testing.T) {
	s := newLockedStick(t)
	if s == nil {
		return
	}
	start := func() string { return s.start(s.portable.Folder()) }
	s.play(s.portable, 1)
	start()
	onStick := s.play(s.portable, 2)
	assert.Equal(t, "1 games, standing in: true", start(), "played on elsewhere")
	assert.Equal(t, contents(t, onStick), contents(t, s.home.Entries()[0].Path))

	atHome := s.play(s.home, 5)
	moves := contents(t, atHome)
	assert.Equal(t, "1 games, standing in: true", start(), "played on here")
	s.play(s.portable, 3)
	assert.Equal(t, "2 games, standing in: true", start(), "played on in both")
	assert.Equal(t, moves, contents(t, atHome))

	require.NoError(t, os.Remove(atHome))
	assert.Equal(t, "1 games, standing in: true", start(), "deleted")
}
