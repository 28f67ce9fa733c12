package family

import (
	"dinotable/app/internal/framed"
	"dinotable/game"
)

var playerFile = framed.Sort{Name: "player", Format: 1}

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
	return framed.Marshal(playerFile, file{playerFile.Format, *p})
}

// Parse reads a player's file; the path is for messages. One in a later format is refused with record.ErrNewer.
func Parse(id ID, path string, data []byte) (*Player, error) {
	read := file{Player: Player{ID: id}}
	if err := framed.Parse(playerFile, path, data, &read); err != nil {
		return nil, err
	}
	return &read.Player, nil
}
