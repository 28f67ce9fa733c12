package record

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"dinotable/game"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/magajaja"
)

// ReadMap loads a file that holds only a Magajaja map, and refuses one that
// no house rules can play. Its errors are *Error.
func ReadMap(path string) (*magajaja.Map, error) {
	var file mapFile
	if err := ReadInto(path, &file); err != nil {
		return nil, err
	}
	return &file.Map, nil
}

// mapFile has at its top the keys that other files have under [map].
type mapFile struct {
	magajaja.Map
}

func (f *mapFile) Check() error {
	_, err := f.Island()
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		fault.Key = strings.TrimPrefix(fault.Key, "map.")
	}
	return err
}

func writeMap(text *strings.Builder, island *magajaja.Map) {
	text.WriteString("\n[map]\nspaces = [\n")
	for _, space := range island.Spaces {
		fmt.Fprintf(text, "  %s,\n", tomlfile.Inline(reflect.ValueOf(space)))
	}
	text.WriteString("]\n")
	tomlfile.WriteTable(text, "map.paths", reflect.ValueOf(island.Paths))
	if island.Cards != nil {
		tomlfile.WriteTable(text, "map.cards", reflect.ValueOf(*island.Cards))
	}
	if island.Tasks != nil {
		tomlfile.WriteTable(text, "map.tasks", reflect.ValueOf(*island.Tasks))
	}
}
