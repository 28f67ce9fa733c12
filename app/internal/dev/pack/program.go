package main

import (
	"os"
	"path/filepath"
)

// target is the environment in which go builds for a system. Nil is for this one.
type target []string

// link builds the program. Only the linker's flags may vary, since any other
// would compile Fyne anew.
func (p project) link(to target, linkerFlags string) ([]byte, error) {
	path := filepath.Join(p.scratch, "program")
	if _, err := run(p.root, to, "go", "build", "-o", path, "-ldflags", "-s -w "+linkerFlags, "."); err != nil {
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
