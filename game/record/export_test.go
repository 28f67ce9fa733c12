package record

import "dinotable/game/magajaja"

// ParseMap is ReadMap for a file that is already in memory.
func ParseMap(path string, data []byte) (*magajaja.Map, error) {
	var file mapFile
	return &file.Map, ParseInto(path, data, &file)
}
