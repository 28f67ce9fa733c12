package menu_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game/record"
	"dinotable/widgets"
)

// teacher is a window, and the folder that it keeps its files in.
type teacher struct {
	*uitest.Driver
	t   *testing.T
	dir string
}

func start(t *testing.T) teacher {
	t.Helper()
	dir := t.TempDir()
	d := uitest.Machine{Unpainted: true}.Start(dir, fyne.NewSize(1024, 768), 1)
	t.Cleanup(d.Close)
	return teacher{d, t, dir}
}

// do clicks spots that are parted by commas, and lets the table rest after each. Text in quotes answers the next question.
func (d teacher) do(steps string) {
	for step := range strings.SplitSeq(steps, ", ") {
		if text, typed := strings.CutPrefix(step, `"`); typed {
			d.Desktop.Typed = append(d.Desktop.Typed, strings.TrimSuffix(text, `"`))
			continue
		}
		d.Click(widgets.SpotName(step))
		d.Settle()
	}
}

// only is the one file in a folder of the store.
func (d teacher) only(folder string) (path, text string) {
	d.t.Helper()
	paths, err := filepath.Glob(filepath.Join(d.dir, folder, "*.toml"))
	require.NoError(d.t, err)
	require.Len(d.t, paths, 1)
	data, err := os.ReadFile(paths[0])
	require.NoError(d.t, err)
	return paths[0], string(data)
}

func (d teacher) record(folder string) *record.Record {
	d.t.Helper()
	path, _ := d.only(folder)
	file, err := record.Read(path)
	require.NoError(d.t, err)
	return file
}

func (d teacher) write(name, text string) string {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	require.NoError(d.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(d.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
