package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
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

func (p project) packTarball(built program) (string, error) {
	name := p.nameFor(runtime.GOOS, runtime.GOARCH)
	path := filepath.Join(dist, name+".tar.gz")
	return path, writeTarball(path, p.unpacked(built).under(name))
}

func (p project) packFolder(built program) (string, error) {
	path := filepath.Join(dist, "folder")
	return path, writeFolder(path, p.unpacked(built).under("."))
}

// packDeb lays the files out like a source package, since dpkg-shlibdeps works in nothing else.
// That tool cannot see the libraries that GLFW loads while running, so the control file lists those.
func (p project) packDeb(built program) (string, error) {
	const staged, control = "debian/dinotable", "debian/dinotable/DEBIAN/control"
	source, kilobytes := tree{"debian/control": plain(nil), control: plain(nil)}, 0
	for name, file := range p.installed(built) {
		source[staged+"/usr/"+name] = file
		kilobytes += len(file.Data)/1024 + 1
	}
	dir := filepath.Join(p.scratch, "deb")
	if err := writeFolder(dir, source.under(".")); err != nil {
		return "", err
	}
	arch, archErr := run(dir, nil, "dpkg", "--print-architecture")
	linked, linkedErr := run(dir, nil, "dpkg-shlibdeps", "-O", "--warnings=0", staged+"/usr/bin/dinotable")
	fields := map[string]any{"Project": p, "Arch": arch, "Linked": strings.TrimPrefix(linked, "shlibs:Depends="), "Kilobytes": kilobytes}
	if err := errors.Join(archErr, linkedErr, os.WriteFile(filepath.Join(dir, control), fill("control", fields), 0o644)); err != nil {
		return "", err
	}
	path := filepath.Join(dist, fmt.Sprintf("dinotable_%s-%d_%s.deb", p.Details.Version, p.Details.Build, arch))
	_, err := run(p.root, nil, "dpkg-deb", "--root-owner-group", "-Zxz", "--build", filepath.Join(dir, staged), path)
	return path, err
}
