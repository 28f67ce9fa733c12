package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"testing/fstest"

	"github.com/fyne-io/image/ico"

	"dinotable/app/internal/store"
)

const mingw = "x86_64-w64-mingw32-"

// mingwNotices is where Debian keeps the licences of the C runtime that mingw links in.
const mingwNotices = "/usr/share/doc/mingw-w64-common/copyright"

var windows = target{"GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=1", "CC=" + mingw + "gcc"}

func (p project) packWindows() (string, error) {
	resources, err := p.compileResources()
	if err != nil {
		return "", err
	}
	withResources := fmt.Sprintf(`-extldflags "'%s'"`, resources)
	console, err := p.build(windows, withResources)
	if err != nil {
		return "", err
	}
	window, err := p.link(windows, withResources+" -H windowsgui")
	if err != nil {
		return "", err
	}
	if text, err := os.ReadFile(mingwNotices); err == nil {
		console.notices = append(console.notices, fill("notice", notice{"The mingw-w64 runtime", string(text)})...)
	}
	path := filepath.Join(dist, p.nameFor("windows", "amd64")+".zip")
	return path, writeZip(path, p.stick(window, console).under(p.Details.Name))
}

// stick is the folder that is copied to a USB stick.
func (p project) stick(window []byte, console program) tree {
	text := func(data []byte) *fstest.MapFile { return plain(bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))) }
	return tree{
		p.Details.Name + ".exe":              runnable(window),
		"dinotable.exe":                      runnable(console.binary),
		"README.txt":                         text(fill("README-windows.txt", p)),
		"LICENSE.txt":                        text(fill("LICENSE.txt", p)),
		"NOTICES.txt":                        text(console.notices),
		store.PortableFolder + "/README.txt": text(fill("README-data.txt", p)), // some tools drop an empty folder
	}
}

// compileResources writes the icon, the version and the manifest as an object file, and returns its path.
func (p project) compileResources() (string, error) {
	picture, err := png.Decode(bytes.NewReader(p.icon))
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.Details.Icon, err)
	}
	var icon bytes.Buffer
	if err := ico.Encode(&icon, picture); err != nil {
		return "", err
	}
	dir := filepath.Join(p.scratch, "resources")
	sources := tree{"icon.ico": plain(icon.Bytes()), "manifest.xml": plain(fill("manifest.xml", p)), "resources.rc": plain(fill("resources.rc", p))}
	if err := writeFolder(dir, sources.under(".")); err != nil {
		return "", err
	}
	windres := mingw + "windres"
	if runtime.GOOS == "windows" {
		windres = "windres"
	}
	_, err = run(dir, nil, windres, "resources.rc", "resources.o")
	return filepath.Join(dir, "resources.o"), err
}
