package main

import (
	"fmt"
	"path/filepath"
	"runtime"
)

// installed is what goes under a prefix such as /usr.
func (p project) installed(built program) tree {
	return tree{
		"bin/dinotable": runnable(built.binary),
		"share/applications/" + p.Details.ID + ".desktop":                                 plain(fill("dinotable.desktop", p)),
		fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/%s.png", iconPixels, p.Details.ID): plain(p.icon),
		"share/doc/dinotable/copyright":                                                   plain(append(fill("LICENSE.txt", p), built.notices...)),
	}
}

// unpacked runs where it lies, and can install itself.
func (p project) unpacked(built program) tree {
	files := p.installed(built)
	files["install.sh"] = runnable(fill("install.sh", p))
	files["README.txt"] = plain(fill("README-linux.txt", p))
	return files
}

func packTarball(p project) (string, error) {
	built, err := p.build(nil, "")
	if err != nil {
		return "", err
	}
	name := p.nameFor(runtime.GOOS, runtime.GOARCH)
	path := filepath.Join(dist, name+".tar.gz")
	return path, p.unpacked(built).under(name).writeTarball(path)
}

func packFolder(p project) (string, error) {
	built, err := p.build(nil, "")
	if err != nil {
		return "", err
	}
	path := filepath.Join(dist, "folder")
	return path, p.unpacked(built).writeFolder(path)
}
