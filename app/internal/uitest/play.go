package uitest

import (
	"context"
	"strings"
	"time"

	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/quest"
	"dinotable/widgets"
)

// Latest reads the game that was saved last.
func Latest(files *store.Store) store.Game {
	loaded, err := files.Load(files.Entries()[0].Path)
	if err != nil {
		panic(err)
	}
	return loaded
}

// PersonsTurn reports whether a saved game waits for a person.
func PersonsTurn(saved store.Game) bool {
	status := saved.Match.Status()
	return !status.Over() && (len(saved.File.Seats) == 0 || saved.File.Seats[status.Turn].Level == "")
}

// Advice is what the easy computer would do in the seat on turn.
func Advice(saved store.Game) game.Action {
	played := saved.Match
	return bot.Easy.Choose(context.Background(), played.Knowledge(played.Status().Turn), game.Seed(played.Played()), bot.Budget{})
}

// SpotsFor lists the spots to press for an action.
func SpotsFor(kind game.Kind, action game.Action) []widgets.SpotName {
	var names []string
	switch words := action.Words(); {
	case action == quest.Roll:
		names = []string{"die"}
	case words[0] == "swap":
		names = words[1:]
	case words[0] == "rescue":
		names = []string{"rescue " + words[1], words[2]}
	case words[0] == "place":
		names = []string{"space " + words[1]}
	case len(words) > 2 && kind == game.Magajaja:
		names = []string{"space " + words[0], "space " + words[len(words)-1], "go"}
	case len(words) > 2:
		names = []string{words[0], "egg " + words[2]}
	default:
		names = strings.Split(string(action), "-")
	}
	spots := make([]widgets.SpotName, len(names))
	for i, name := range names {
		spots[i] = widgets.SpotName(name)
	}
	return spots
}

// Settle lets animations and computer players run until the screen waits for a person.
func (d *Driver) Settle() {
	const frame = 250 * time.Millisecond
	for d.Wait(0); d.Has("skip") || strings.Contains(d.Text(), " is playing."); {
		d.Wait(frame)
	}
}

// PlayOn takes the advice for each person's action, pressing spots with Click
// or Enter, until the game ends or so many have been played.
func (d *Driver) PlayOn(actions int, press func(...widgets.SpotName)) {
	for d.Settle(); actions > 0; d.Settle() {
		saved := Latest(d.Store)
		if saved.Match.Status().Over() {
			return
		}
		if d.Has("open curtain") {
			press("open curtain")
			continue
		}
		for _, name := range SpotsFor(saved.File.Setup.Kind(), Advice(saved)) {
			if name != "go" || d.Has(name) { // with hidden hands there is no preview
				press(name)
			}
		}
		actions--
	}
}
