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
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"text/template"

	"github.com/BurntSushi/toml"
)

const dist = "dist"

// packers wrap the program that is built for this system.
var packers = map[string]func(project, program) (path string, err error){
	"tarball": project.packTarball, "deb": project.packDeb, "mac": project.packMac, "folder": project.packFolder,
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
		path, err := p.write(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Println(path)
	}
	return nil
}

func (p project) write(name string) (path string, err error) {
	switch {
	case name == "windows":
		return p.packWindows()
	case packers[name] == nil:
		return "", errors.New("there is no such package; there are tarball, deb, windows and mac")
	case name == "mac" && runtime.GOOS != "darwin":
		return "", errors.New("only a Mac can build it")
	}
	built, err := p.build(nil, "")
	if err != nil {
		return "", err
	}
	return packers[name](p, built)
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

// project is FyneApp.toml and the files that go with it. Templates read its exported fields.
type project struct {
	Details struct {
		Icon, Name, ID, Version string
		Build                   int
	}
	LinuxAndBSD struct {
		GenericName, Comment string
		Categories           []string
	}
	Licence string `toml:"-"`

	icon          []byte // a PNG
	root, scratch string
}

const iconPixels = 256

func readProject(root string) (project, error) {
	p := project{root: root}
	if _, err := toml.DecodeFile(filepath.Join(root, "FyneApp.toml"), &p); err != nil {
		return p, err
	}
	licence, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil {
		return p, err
	}
	p.Licence = string(licence)
	p.icon, err = os.ReadFile(filepath.Join(root, p.Details.Icon))
	return p, err
}

// nameFor is what a package for a system is called, without its extension.
func (p project) nameFor(system, arch string) string {
	return fmt.Sprintf("dinotable-%s-%s-%s", p.Details.Version, system, arch)
}

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"join": strings.Join, "replace": strings.ReplaceAll,
}).ParseFS(templateFiles, "templates/*"))

func fill(name string, data any) []byte {
	var text bytes.Buffer
	if err := templates.ExecuteTemplate(&text, name, data); err != nil {
		panic("an embedded template is broken: " + err.Error())
	}
	return text.Bytes()
}
