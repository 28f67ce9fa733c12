// Package prize owns what playing earns: the babies that hatch, and the badges for feats.
// Each is earned once, by a game that has been played to its end. None has to do with time.
package prize

import (
	"slices"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/family"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
)

// Game is a game with prizes of its own.
type Game interface {
	bundle.Game
	Prizes() Prizes
}

// Prizes is what a game brings.
type Prizes struct {
	Emblem assets.Picture // for the badges that every game has
	Babies []Baby
	Badges []Badge
}

// Ending is a game that is over, as one of its players saw it.
type Ending struct {
	Game   Game
	Result family.Result
	Seat   game.Seat
	Setup  game.Setup
	Events []game.Event
	// Journey says that it was a stop, where feats are laid on.
	Journey bool
}

// Won reports whether she won.
func (e Ending) Won() bool { return e.Result.Outcome == family.Won }

// Deed is a way to earn a prize. The player has the ending's result by now.
type Deed struct {
	// How says what to do, in a message that may name the {{.Game}}.
	How  words.Key
	Done func(Ending, *family.Player) bool
}

// Baby hatches for a deed.
type Baby struct {
	Name family.Baby
	Deed
	Of game.Kind // empty if any game will do
}

// Picture is how the baby looks.
func (b Baby) Picture() assets.Picture { return assets.Picture("baby-" + b.Name) }

// Called is the baby's own name.
func (b Baby) Called(w words.Language) string { return w.Say(words.Key("baby." + b.Name + ".name")) }

// Species is what kind of animal it is.
func (b Baby) Species(w words.Language) string { return w.Say(words.Key("baby." + b.Name + ".kind")) }

// Fact is one true thing about its kind.
func (b Baby) Fact(w words.Language) string { return w.Say(words.Key("baby." + b.Name + ".fact")) }

// Badge is pinned on for a feat.
type Badge struct {
	Name family.Badge
	Deed
	Of            game.Kind
	Picture, Mark assets.Picture // the second is small, and may be empty
}

// Say says how a prize of a game is earned.
func (d Deed) Say(w words.Language, of game.Kind) string {
	return w.Say(d.How, words.Thing("Game", words.Game(of)))
}

// Babies lists those that any game can hatch, and then each game's own.
func Babies[G Game](games ...G) []Baby {
	all := slices.Clone(anyGame)
	for _, of := range games {
		for _, baby := range of.Prizes().Babies {
			baby.Of = of.Kind()
			all = append(all, baby)
		}
	}
	return all
}

// Badges lists each game's badges.
func Badges[G Game](games ...G) (all []Badge) {
	for _, of := range games {
		for _, badge := range append(of.Prizes().Badges, everyGame(of)...) {
			badge.Name, badge.Of = family.Badge(of.Kind())+" "+badge.Name, of.Kind()
			all = append(all, badge)
		}
	}
	return all
}

// Reward gives a player whatever the ending earns her.
func (e Ending) Reward(p *family.Player) {
	for _, baby := range Babies(e.Game) {
		if baby.Done(e, p) {
			p.Find(baby.Name)
		}
	}
	for _, badge := range Badges(e.Game) {
		if badge.Done(e, p) {
			p.Earn(badge.Name)
		}
	}
}

// Count is how many of an ending's events are of one type, and fit.
func Count[E game.Event](e Ending, fits func(E) bool) (count int) {
	for _, event := range e.Events {
		if event, is := event.(E); is && fits(event) {
			count++
		}
	}
	return count
}

// Feat is a deed that counts only in a real game, and not at a stop of the journey.
func Feat(how words.Key, done func(Ending) bool) Deed {
	return Deed{how, func(e Ending, _ *family.Player) bool { return !e.Journey && done(e) }}
}

// Try is a deed that counts in any game.
func Try(how words.Key, done func(Ending) bool) Deed {
	return Deed{how, func(e Ending, _ *family.Player) bool { return done(e) }}
}
