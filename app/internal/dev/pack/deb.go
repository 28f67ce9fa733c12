package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// control fills in the template of that name.
type control struct {
	Project      project
	Arch, Linked string
	Kilobytes    int
}

func packDeb(p project) (string, error) {
	built, err := p.build(nil, "")
	if err != nil {
		return "", err
	}
	c, files := control{Project: p}, p.installed(built).under("usr")
	if c.Arch, err = run(p.scratch, nil, "dpkg", "--print-architecture"); err != nil {
		return "", err
	}
	if c.Linked, err = p.linkedPackages(built.binary); err != nil {
		return "", err
	}
	for _, f := range files {
		c.Kilobytes += len(f.data)/1024 + 1
	}
	files["DEBIAN/control"] = plain(fill("control", c))
	dir := filepath.Join(p.scratch, "deb")
	if err := files.writeFolder(dir); err != nil {
		return "", err
	}
	path := filepath.Join(dist, fmt.Sprintf("dinotable_%s-%d_%s.deb", p.Details.Version, p.Details.Build, c.Arch))
	_, err = run(p.root, nil, "dpkg-deb", "--root-owner-group", "-Zxz", "--build", dir, path)
	return path, err
}

// linkedPackages asks dpkg what a binary needs. It cannot see the libraries
// that GLFW loads while running, so the control file lists those.
func (p project) linkedPackages(binary []byte) (string, error) {
	dir := filepath.Join(p.scratch, "shlibs")
	// The tool works only in what looks like a source package.
	const staged = "debian/dinotable/usr/bin/dinotable"
	source := tree{"debian/control": plain(nil), "debian/dinotable/DEBIAN/control": plain(nil), staged: runnable(binary)}
	if err := source.writeFolder(dir); err != nil {
		return "", err
	}
	out, err := run(dir, nil, "dpkg-shlibdeps", "-O", "--warnings=0", staged)
	return strings.TrimPrefix(out, "shlibs:Depends="), err
}
