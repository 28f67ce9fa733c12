package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// target is the environment in which go builds for a system. Nil is for this one.
type target []string

// tags has Fyne speak to the screen readers of Windows and macOS. It changes nothing elsewhere.
const tags = "-tags=accessibility"

// link builds the program. Only the linker's flags may vary, since any other
// would compile Fyne anew.
func (p project) link(to target, linkerFlags string) ([]byte, error) {
	path := filepath.Join(p.scratch, "program")
	if _, err := run(p.root, to, "go", "build", tags, "-o", path, "-ldflags", "-s -w "+linkerFlags, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// program is a binary, and the notices of what is linked into it.
type program struct {
	binary, notices []byte
}

func (p project) build(to target, linkerFlags string) (built program, err error) {
	if built.notices, err = p.notices(to); err != nil {
		return built, err
	}
	built.binary, err = p.link(to, linkerFlags)
	return built, err
}

// notice is one licence, as its owner wrote it.
type notice struct {
	Of, Text string
}

// notices gathers the licences of the modules that are linked for a target.
func (p project) notices(to target) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := run(p.root, to, "go", "list", tags, "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	var all []notice
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, dir, _ := strings.Cut(line, "\t")
		found, err := licencesIn(module, os.DirFS(dir))
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return fill("NOTICES.txt", all), nil
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licencesIn looks in every folder, for a module's fonts and C libraries have licences of their own.
func licencesIn(module string, files fs.FS) (found []notice, err error) {
	err = fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case file.Name() == "testdata" || file.Name() == "cmd": // never linked
			return fs.SkipDir
		case file.IsDir() || !licenceFile.MatchString(file.Name()) || path.Ext(name) == ".go":
			return nil
		}
		text, err := fs.ReadFile(files, name)
		found = append(found, notice{module + ": " + name, strings.TrimSpace(strings.ReplaceAll(string(text), "\r", ""))})
		return err
	})
	if err == nil && found == nil {
		err = fmt.Errorf("%s has no licence file, so it may not be handed on", module)
	}
	return found, err
}
