package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dinotable/app/internal/family"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// label is what the store knows of one of the family's named files.
type label struct {
	name record.Name
	kind game.Kind
	path string
}

// collection is one sort of named file. Each game has a folder of them.
type collection[T any] struct {
	dir   string
	read  func(path string) (T, error)
	label func(T) label
}

var presets = collection[preset.Preset]{presetsDir, preset.Read, func(p preset.Preset) label {
	return label{p.Name, p.Rules.Kind(), p.Path}
}}

// formations lie in their owner's folder, so the files say nothing of her and can be given away.
func formations(library formation.Library, owner family.ID) collection[formation.Formation] {
	dir := formationsDir
	if owner != family.Everyone {
		dir = filepath.Join(playersDir, string(owner), formationsDir)
	}
	return collection[formation.Formation]{dir, library.Read, func(f formation.Formation) label {
		return label{f.Name, f.Game, f.Path}
	}}
}

// Presets lists the family's house rules for a game by name, and says why any file is left out.
func (s *Store) Presets(kind game.Kind) ([]preset.Preset, []error) { return presets.list(s, kind) }

// KeepPreset writes house rules that can be played, in place of any with the same name.
func (s *Store) KeepPreset(p preset.Preset) (err error) {
	if p.Name, err = tidyName(p.Name); err != nil {
		return err
	}
	if _, err := record.RulesOnly(p.Rules).Begin(0); err != nil {
		return err
	}
	return presets.keep(s, p, p.Marshal())
}

// Formations lists one owner's setups for a game by name, and says why any file is left out.
func (s *Store) Formations(library formation.Library, owner family.ID, kind game.Kind) ([]formation.Formation, []error) {
	return formations(library, owner).list(s, kind)
}

// KeepFormation writes a setup that can be played, in place of any of its owner's with the same name.
func (s *Store) KeepFormation(library formation.Library, owner family.ID, f formation.Formation) (err error) {
	if f.Name, err = tidyName(f.Name); err != nil {
		return err
	}
	if _, err := library.Parse("", f.Marshal()); err != nil {
		return err
	}
	return formations(library, owner).keep(s, f, f.Marshal())
}

// HasPreset reports whether keeping house rules would replace others of the same name.
func (s *Store) HasPreset(p preset.Preset) bool { return presets.taken(s, p) }

// HasFormation reports whether keeping a setup would replace another of the same name.
func (s *Store) HasFormation(library formation.Library, owner family.ID, f formation.Formation) bool {
	return formations(library, owner).taken(s, f)
}

// Discard moves one of the family's presets or formations, or a file in a drawer, to the bin.
func (s *Store) Discard(path string) (undo func() error, err error) {
	gameFolder := filepath.Dir(path)
	sortFolder := filepath.Dir(gameFolder)
	owned := filepath.Base(sortFolder) == formationsDir && inFolder(s.path(playersDir), filepath.Dir(sortFolder))
	shared := slices.ContainsFunc(gameFolders(), func(dir string) bool { return inFolder(s.path(dir), gameFolder) })
	if isTOML(path) && (owned || shared) {
		return s.moveToBin(path)
	}
	return nil, fmt.Errorf("%q is not one of the family's house rules or setups", path)
}

// gameFolders lists the store's folders that have one for each game.
func gameFolders() []string {
	dirs := []string{presetsDir, formationsDir}
	for _, drawer := range drawers {
		dirs = append(dirs, string(drawer))
	}
	return dirs
}

func isTOML(path string) bool { return strings.EqualFold(filepath.Ext(path), tomlSuffix) }

func tomlFiles(folder string) (paths []string) {
	files, _ := os.ReadDir(folder) // no folder, no files
	for _, file := range files {
		if isTOML(file.Name()) && !strings.HasPrefix(file.Name(), ".") {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths
}

func (c collection[T]) folder(s *Store, kind game.Kind) string { return s.path(c.dir, string(kind)) }

func (c collection[T]) list(s *Store, kind game.Kind) (items []T, faults []error) {
	for _, path := range tomlFiles(c.folder(s, kind)) {
		switch item, err := c.read(path); {
		case err != nil:
			faults = append(faults, err)
		case c.label(item).kind != kind:
			faults = append(faults, fmt.Errorf("%s: it is for %s, not %s", path, c.label(item).kind, kind))
		default:
			items = append(items, item)
		}
	}
	order := func(item T) string { return strings.ToLower(string(c.label(item).name)) }
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(order(a), order(b)) })
	return items, faults
}

// pathOf goes by the names inside the files, since two names may share a stem.
func (c collection[T]) pathOf(s *Store, wanted label) (path string, found bool) {
	kept, _ := c.list(s, wanted.kind) // a file that cannot be read is never replaced
	for _, other := range kept {
		if c.label(other).name == wanted.name {
			return c.label(other).path, true
		}
	}
	return "", false
}

func (c collection[T]) taken(s *Store, item T) bool {
	wanted := c.label(item)
	wanted.name, _ = tidyName(wanted.name) // keep tells of a name that will not do
	_, found := c.pathOf(s, wanted)
	return found
}

func (c collection[T]) keep(s *Store, item T, data []byte) error {
	wanted := c.label(item)
	if wanted.name == "" {
		return words.Problem("disk.nameless")
	}
	if path, found := c.pathOf(s, wanted); found {
		return s.WriteFile(path, data)
	}
	return s.WriteFile(freePath(c.folder(s, wanted.kind), wanted), data)
}

func freePath(folder string, of label) string {
	base := filepath.Join(folder, stem(of))
	path := base + tomlSuffix
	for number := 2; exists(path); number++ {
		path = fmt.Sprintf("%s-%d%s", base, number, tomlSuffix)
	}
	return path
}

// stem makes a file name that any system takes. It opens with the game, so it
// is never hidden, empty, or one of Windows' reserved words.
func stem(of label) string {
	const most = 40 // characters, which stay well under any system's 255 bytes
	unsafe := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	letters := []rune(strings.Join(strings.FieldsFunc(strings.ToLower(string(of.kind)+" "+string(of.name)), unsafe), "-"))
	return string(letters[:min(len(letters), most)])
}
