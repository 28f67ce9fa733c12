// Package magajaja owns the rules of Magajaja Dinosaurs: move look-alike eggs
// across an island, and remember which colour each one glows.
package magajaja

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/game"
)

// Homeland is one of the four lands, each with a token, icons and a task deck.
type Homeland string

// The homelands.
const (
	Mountains Homeland = "mountains"
	Sea       Homeland = "sea"
	Forest    Homeland = "forest"
	Oasis     Homeland = "oasis"
)

const homelands = 4

// Homelands lists the four homelands.
func Homelands() [homelands]Homeland { return [...]Homeland{Mountains, Sea, Forest, Oasis} }

// UnmarshalText reads a homeland's name.
func (h *Homeland) UnmarshalText(text []byte) error {
	lands := Homelands()
	return game.ParseWord(h, text, lands[:]...)
}

// ByHomeland holds one value for each homeland.
type ByHomeland[T any] struct {
	Mountains T `toml:"mountains" json:"mountains"`
	Sea       T `toml:"sea" json:"sea"`
	Forest    T `toml:"forest" json:"forest"`
	Oasis     T `toml:"oasis" json:"oasis"`
}

// Of returns a homeland's value.
func (b ByHomeland[T]) Of(land Homeland) T { return *b.at(land) }

func (b *ByHomeland[T]) at(land Homeland) *T {
	switch land {
	case Mountains:
		return &b.Mountains
	case Sea:
		return &b.Sea
	case Forest:
		return &b.Forest
	default:
		return &b.Oasis
	}
}

// Colour is an egg's glow. It is empty where the viewer does not know it.
type Colour string

// The colours.
const (
	Red    Colour = "red"
	Green  Colour = "green"
	Blue   Colour = "blue"
	Yellow Colour = "yellow"
)

// Colours lists the four colours.
func Colours() []Colour { return []Colour{Red, Green, Blue, Yellow} }

// Task is a task card: either of its colours fulfils it.
type Task [2]Colour

// Wants reports whether a glow fulfils the task.
func (t Task) Wants(glow Colour) bool { return glow != "" && slices.Contains(t[:], glow) }

// MarshalText writes the task as "yellow blue".
func (t Task) MarshalText() ([]byte, error) { return []byte(t[0] + " " + t[1]), nil }

// UnmarshalText reads two different colours.
func (t *Task) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) != len(t) || strings.EqualFold(words[0], words[1]) {
		return fmt.Errorf(`%.40q is not a task: write two different colours, as "yellow blue"`, text)
	}
	for i, word := range words {
		if err := game.ParseWord(&t[i], []byte(word), Colours()...); err != nil {
			return err
		}
	}
	return nil
}

// Terrain is a kind of path.
type Terrain string

// The terrains.
const (
	Road   Terrain = "road"
	Canyon Terrain = "canyon"
	Water  Terrain = "water"
)

// Card is the dinosaur that travels this terrain.
func (t Terrain) Card() Card {
	switch t {
	case Road:
		return Velociraptor
	case Canyon:
		return Eoraptor
	default:
		return Mosasaurus
	}
}

// Card is a movement card.
type Card string

// The movement cards.
const (
	Velociraptor Card = "velociraptor"
	Eoraptor     Card = "eoraptor"
	Mosasaurus   Card = "mosasaurus"
	Pterodactyl  Card = "pterodactyl"
	FaceDown     Card = "" // in a view: another player's hidden card
)

// Cards lists the four kinds of movement card.
func Cards() []Card { return []Card{Velociraptor, Eoraptor, Mosasaurus, Pterodactyl} }

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(text []byte) error { return game.ParseWord(c, text, Cards()...) }

// Travels reports whether the card moves an egg along a terrain.
func (c Card) Travels(terrain Terrain) bool { return c == Pterodactyl || c == terrain.Card() }

// Hand is a player's cards. It is kept sorted, so that its order tells nothing.
type Hand []Card

// HandLimit is the most cards that a player may hold.
const HandLimit = 6

func (h Hand) with(cards ...Card) Hand {
	hand := append(append(Hand{}, h...), cards...)
	slices.Sort(hand)
	return hand
}

// without returns a copy with one such card fewer, and whether there was one.
func (h Hand) without(card Card) (Hand, bool) {
	index := slices.Index(h, card)
	if index < 0 {
		return h, false
	}
	return slices.Delete(slices.Clone(h), index, index+1), true
}
