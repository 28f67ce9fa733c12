package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/store"
)

const noTie = "with whom we have no tie"

var someProgram = program{binary: []byte("the program"), notices: []byte("the notices")}

func ourProject(t *testing.T) project {
	t.Helper()
	p, err := readProject("../../../..")
	require.NoError(t, err)
	return p
}

func filesIn(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	found := map[string]string{}
	require.NoError(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, path)
		found[path] = string(data)
		return err
	}))
	return found
}

func TestTheTarballInstallsEveryFileUnderAPrefixAndRemovesThemAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the tarball is not for Windows")
	}
	p, dir, destination := ourProject(t), t.TempDir(), t.TempDir()
	require.NoError(t, writeTarball(filepath.Join(dir, "game.tar.gz"), p.unpacked(someProgram).under("game")))
	_, err := run(dir, nil, "tar", "xzf", "game.tar.gz")
	require.NoError(t, err)

	where := []string{"DESTDIR=" + destination, "PREFIX=/our games"}
	_, err = run(dir, where, "game/install.sh")
	require.NoError(t, err)
	files := filesIn(t, os.DirFS(destination+"/our games"))
	for path := range p.installed(someProgram) {
		assert.Contains(t, files, path)
	}
	assert.Contains(t, files["share/applications/"+p.Details.ID+".desktop"], `Exec="/our games/bin/dinotable" %f`)
	for _, wanted := range []string{p.Licence, noTie, "the notices"} {
		assert.Contains(t, files["share/doc/dinotable/copyright"], wanted)
	}

	_, err = run(dir, where, "game/install.sh", "--remove")
	require.NoError(t, err)
	assert.Empty(t, filesIn(t, os.DirFS(destination)))
}

func TestTheWindowsZipIsPortableAndHoldsBothPrograms(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.zip")
	require.NoError(t, writeZip(path, ourProject(t).stick([]byte("the window"), someProgram).under(".")))
	archive, err := zip.OpenReader(path)
	require.NoError(t, err)
	defer func() { _ = archive.Close() }()
	files := filesIn(t, archive)
	assert.Equal(t, "the window", files["Dino Table.exe"])
	assert.Equal(t, "the program", files["dinotable.exe"])
	assert.Contains(t, files, store.PortableFolder+"/README.txt")
	assert.Contains(t, files["README.txt"], "Smart App Control")
	assert.Contains(t, files["LICENSE.txt"], noTie+".\r\n")
}

func TestTheMacBundleHoldsWhatItsPropertyListNames(t *testing.T) {
	p := ourProject(t)
	files := p.bundle(someProgram).under("Contents")
	var list struct {
		Strings []string `xml:"dict>string"`
	}
	require.NoError(t, xml.Unmarshal(files["Contents/Info.plist"].Data, &list))
	assert.Subset(t, list.Strings, []string{p.Details.ID, p.Details.Version, "dinotable", "icon.icns"})
	assert.Equal(t, someProgram.binary, files["Contents/MacOS/dinotable"].Data)
	assert.Equal(t, fs.FileMode(0o755), files["Contents/MacOS/dinotable"].Mode)

	icon := files["Contents/Resources/icon.icns"].Data
	assert.Len(t, icon, int(binary.BigEndian.Uint32(icon[4:])))
	picture, err := png.DecodeConfig(bytes.NewReader(icon[16:]))
	require.NoError(t, err)
	assert.Equal(t, [2]int{iconPixels, iconPixels}, [2]int{picture.Width, picture.Height})
}

func TestTheNoticesAreThoseOfWhatIsLinked(t *testing.T) {
	notices, err := ourProject(t).notices(nil)
	require.NoError(t, err)
	for _, wanted := range []string{"github.com/spf13/cobra", "golang.org/x/text v", "SIL OPEN FONT LICENSE", "John Lanier"} {
		assert.True(t, bytes.Contains(notices, []byte(wanted)), wanted)
	}
	assert.False(t, bytes.Contains(notices, []byte("pgregory.net/rapid")), "only tests use it")
}

func TestAModuleWithNoLicenceStopsThePackaging(t *testing.T) {
	_, err := licencesIn("example.org/bare", fstest.MapFS{"license.go": {}, "testdata/LICENSE": {}})
	assert.ErrorContains(t, err, "example.org/bare has no licence")
}
