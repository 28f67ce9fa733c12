package uitest

import (
	"os"
	"path/filepath"
)

func playScenes() []Scene {
	return []Scene{
		{"end", eggPick("egg 2, settle, wait 5s")},
		{"curtain", script(twoPeople + "play")},
		{"curtain-second-press", script(twoPeople + "play, it is me")},
		{"classic-peek-call", script(byPeek + "peek")},
		{"leaving-a-setup", script("classic, play, shuffle, home")},
		{"not-saved", unsaved("triumph, play, ready")},
		{"not-saved-sign", unsaved("magajaja, play, ok")},
		{"not-saved-leaving", unsaved("quest, play, ok, home")},
	}
}

// unsaved puts a file where the saves' folder should be.
func unsaved(steps string) func(*Driver) {
	return func(d *Driver) {
		if err := os.WriteFile(filepath.Join(d.Store.Folder(), "saves"), nil, 0o600); err != nil {
			panic(err)
		}
		script(steps)(d)
	}
}
