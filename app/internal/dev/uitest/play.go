package uitest

import (
	"context"
	"slices"
	"strings"
	"time"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/widgets"
)

// Latest reads the game that was saved last.
func Latest(files *store.Store) store.Loaded {
	loaded, err := files.Load(files.Entries()[0].Path)
	if err != nil {
		panic(err)
	}
	return loaded
}

// Advice is what the easy computer would do in the seat on turn.
func Advice(saved store.Loaded) game.Action {
	played := saved.Match
	return bot.Easy.Choose(context.Background(), played.Knowledge(played.Status().Turn), game.Seed(played.Played()), bot.Budget{})
}

// Edition is one of the games that are shipped.
func Edition(kind game.Kind) edition.Edition { return must(games.All().Of(kind)) }

// SpotsFor lists the spots to press for an action, with the one that confirms a route.
func SpotsFor(of edition.Edition, action game.Action) []widgets.SpotName {
	spots := of.NewTable().Presses(action)
	if of.Kind() == game.Magajaja && len(spots) > 1 {
		spots = append(spots, "go")
	}
	return spots
}

// Settle lets animations, tips and computer players run until the screen waits for a person.
func (d *Driver) Settle() {
	const frame = 250 * time.Millisecond
	for d.Wait(0); d.Has("skip") || d.Has("tip") || d.computerPlays(); {
		d.Wait(frame)
	}
}

func (d *Driver) computerPlays() bool {
	text := d.Text()
	return slices.ContainsFunc(words.Languages(), func(w words.Language) bool {
		return strings.Contains(text, w.Say("table.playing", words.Text("Name", "")))
	})
}

// Curtained reports whether the screen waits to be handed over.
func (d *Driver) Curtained() bool { return d.Has("it is me") }

// PlayOn takes the advice for each person's action, pressing spots with the mouse
// or the keyboard, until the game ends or so many have been played.
func (d *Driver) PlayOn(actions int, press func(...widgets.SpotName)) {
	for d.Settle(); actions > 0; d.Settle() {
		saved := Latest(d.Store)
		if saved.Match.Status().Over() {
			return
		}
		if d.Curtained() {
			press("it is me", "show me")
			continue
		}
		d.playAdvice(saved, press)
		actions--
	}
}

func (d *Driver) playAdvice(saved store.Loaded, press func(...widgets.SpotName)) {
	if d.Has("peek") {
		press("peek", "show me")
	}
	for _, name := range SpotsFor(must(d.editions.Of(saved.File.Setup.Kind())), Advice(saved)) {
		if name != "go" || d.Has(name) { // face down there is no preview
			press(name)
		}
	}
}

// WayTo lists the spots that lead from the home screen to a new game.
func WayTo(kind game.Kind) []widgets.SpotName {
	if tile := Edition(kind).Box().Under; tile != "" {
		return []widgets.SpotName{widgets.SpotName(tile), widgets.SpotName(kind)}
	}
	return []widgets.SpotName{widgets.SpotName(kind)}
}
