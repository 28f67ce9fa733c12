package main

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/BurntSushi/toml"
)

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
