package ui_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/widgets"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestEveryExportGetsItsExtensionAsksBeforeReplacingAndSaysWhereItWent(t *testing.T) {
	for name, c := range map[string]struct {
		way       spots
		extension string
	}{
		"a game":      {spots{"quest", "play", "home", "saved games", "export"}, ".toml"},
		"a setup":     {spots{"setups", "edit Stratego", "load", "export"}, ".toml"},
		"house rules": {spots{"quest", "house rules", "presets", "export"}, ".toml"},
		"the island":  {spots{"magajaja", "house rules", "export island"}, ".toml"},
		"a position":  {spots{"learn", "stage", "save", "as file"}, ".toml"},
		"a sheet":     {spots{"learn", "sheets", "print rules"}, ".pdf"},
		"a worksheet": {spots{"learn", "stage", "worksheet", "print"}, ".pdf"},
		"a picture":   {spots{"learn", "stage", "study", "share", "picture"}, ".png"},
	} {
		t.Run(name, func(t *testing.T) {
			there := writeFile(t, "Lesson 3.1"+c.extension, "precious")
			for _, answer := range (spots{"keep", "replace"}) {
				require.Equal(t, "precious", textOf(t, there))
				d := startUnpainted(t)
				d.Desktop.Path = strings.TrimSuffix(there, c.extension)
				d.Click(c.way...)
				require.Contains(t, d.Text(), "There's already one called Lesson 3.1"+c.extension)
				d.Click(answer)
				d.Wait(0)
				assert.Equal(t, answer == "replace", strings.HasSuffix(d.Text(), " › "+filepath.Base(filepath.Dir(there))), d.Text())
			}
			assert.Greater(t, len(textOf(t, there)), 20)
		})
	}
}

func TestEachWorksheetHasAKeyOfItsOwnAndAsksAboutThatToo(t *testing.T) {
	d, old := startUnpainted(t), writeFile(t, "Lesson 3.3-key.pdf", "precious")
	dir := filepath.Dir(old)
	d.Click("learn", "stage")
	for name, answer := range map[string]widgets.SpotName{"Lesson 3.1": "ok", "Lesson 3.2": "ok", "Lesson 3.3": "keep"} {
		d.Desktop.Path = filepath.Join(dir, name)
		d.Click("worksheet", "print", answer)
	}
	written, err := fs.Glob(os.DirFS(dir), "*")
	require.NoError(t, err)
	assert.Equal(t, []string{"Lesson 3.1-key.pdf", "Lesson 3.1.pdf", "Lesson 3.2-key.pdf", "Lesson 3.2.pdf", "Lesson 3.3-key.pdf"}, written)
	assert.Equal(t, "precious", textOf(t, old))
}

func TestAGameIsNotExportedOverItsOwnSave(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play", "die", "home", "saved games")
	d.Desktop.Path = d.Store.Entries()[0].Path
	before := textOf(t, d.Desktop.Path)
	d.Click("export")
	assert.Contains(t, d.Text(), "That folder is for the saved games.")
	assert.Equal(t, before, textOf(t, d.Desktop.Path))
}
