// Command pack owns what is handed to people who have no compiler. The Makefile
// runs it from the root of the repository, and it writes into dist/.
//
//	pack [tarball] [deb] [windows] [mac] [folder]
//
// Alone it builds every package that this system can. The folder is the
// tarball's contents, for make install.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

const dist = "dist"

// A packer writes one package, and returns its path.
type packer func(project) (string, error)

var packers = map[string]packer{
	"tarball": packTarball, "deb": packDeb, "windows": packWindows, "mac": packMac, "folder": packFolder,
}

var usualPackages = map[string][]string{
	"linux": {"tarball", "deb", "windows"}, "darwin": {"mac"}, "windows": {"windows"},
}

func main() {
	if err := pack(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(names []string) error {
	if len(names) == 0 {
		names = usualPackages[runtime.GOOS]
	}
	p, err := readProject(".")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dist, 0o755); err != nil {
		return err
	}
	if p.scratch, err = os.MkdirTemp("", "dinotable-pack"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(p.scratch) }()
	for _, name := range names {
		write, known := packers[name]
		if !known {
			return fmt.Errorf("no package is named %q; there are tarball, deb, windows and mac", name)
		}
		path, err := write(p)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Println(path)
	}
	return nil
}

// run runs a tool in a folder, with additions to the environment, and returns what it prints.
func run(dir string, env []string, tool string, args ...string) (string, error) {
	command := exec.Command(tool, args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("running %s: %w", tool, err)
	}
	return string(bytes.TrimSpace(out)), nil
}
