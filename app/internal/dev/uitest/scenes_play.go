package uitest

import (
	"os"
	"path/filepath"

	"dinotable/game"
)

func playScenes() []Scene {
	return []Scene{
		{"end-quest", script("quest, play, play all, wait 4600ms")},
		{"end-triumph", script("triumph, play, ready, play all, wait 4600ms")},
		{"end-magajaja", script("magajaja, add player, add player, play, play all, wait 4600ms")},
		{"end-classic", script("classic, preset Duel, play, ready, play all, wait 4600ms")},
		{"end-draw", staged(game.Classic, faces, "", "a1=rFl b3=rCa j9=bSe", "give up, offer draw, agree, wait 4600ms")},
		{"film-end", eggPick("egg 2, skip")},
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
