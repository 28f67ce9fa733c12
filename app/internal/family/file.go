package family

import (
	"bytes"
	"fmt"

	"github.com/BurntSushi/toml"

	"dinotable/game"
	"dinotable/game/record"
)

// A file is framed as a save is: cut short, it could otherwise be good TOML with fewer babies.
const (
	firstLine = "# Dino Table player"
	lastLine  = "# End of the Dino Table player"
)

// format is the version of the file that this program writes.
const format = 1

type file struct {
	Format int `toml:"format"`
	Player
}

func (f *file) Check() error {
	if f.Face == "" {
		return game.BadSetup("face", `a player needs one, such as "fox"`)
	}
	return nil
}

// Marshal writes a player's file.
func (p *Player) Marshal() ([]byte, error) {
	text := bytes.NewBufferString(firstLine + "\n")
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	err := encoder.Encode(file{format, *p})
	return append(text.Bytes(), "\n"+lastLine+"\n"...), err
}

// Parse reads a player's file; the path is for messages. One in a later format is refused with record.ErrNewer.
func Parse(id ID, path string, data []byte) (*Player, error) {
	var version struct{ Format int }   // comes first, since a newer file may mean anything by its other keys
	_ = toml.Unmarshal(data, &version) // ParseInto explains any fault
	switch {
	case version.Format > format:
		return nil, fmt.Errorf("%s: %w (format %d)", path, record.ErrNewer, version.Format)
	case bytes.HasPrefix(data, []byte(firstLine)) && !bytes.Contains(data, []byte(lastLine)):
		return nil, &record.Error{Path: path, Reason: "the file is cut short"}
	}
	read := file{Player: Player{ID: id}}
	if err := record.ParseInto(path, data, &read); err != nil {
		return nil, err
	}
	return &read.Player, nil
}
