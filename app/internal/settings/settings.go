// Package settings owns what a family chooses once for every game, and its file.
package settings

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Speed is how fast things move.
type Speed string

// The speeds.
const (
	Slow   Speed = "slow"
	Normal Speed = "normal"
	Fast   Speed = "fast"
)

// UnmarshalText reads a speed.
func (s *Speed) UnmarshalText(text []byte) error { return game.ParseWord(s, text, Slow, Normal, Fast) }

// Numbering says which number a classic rank wears.
type Numbering string

// The numberings.
const (
	Vintage Numbering = "vintage" // the Marshal is 1
	Modern  Numbering = "modern"  // the Marshal is 10
)

// UnmarshalText reads a numbering.
func (n *Numbering) UnmarshalText(text []byte) error { return game.ParseWord(n, text, Vintage, Modern) }

// The least and the most zoom, in percent.
const (
	MinZoom = 100
	MaxZoom = 200
)

// Settings is what holds for every game.
type Settings struct {
	Language words.Choice `toml:"language"`
	// Words is the language in use. The window works it out from Language, and no file holds it.
	Words words.Language `toml:"-"`

	Effects       bool      `toml:"effects"`
	Narrator      bool      `toml:"narrator"`
	Hand          bool      `toml:"pointing_hand"`
	Speed         Speed     `toml:"speed"`
	ReducedMotion bool      `toml:"reduced_motion"`
	Dark          bool      `toml:"dark"`
	Zoom          int       `toml:"zoom"`
	FullScreen    bool      `toml:"full_screen"`
	Numbering     Numbering `toml:"numbering"`
	Marks         bool      `toml:"marks"`
	FollowResults bool      `toml:"level_follows_results"`
	LetterPaper   bool      `toml:"letter_paper"`
	ChildLock     bool      `toml:"child_lock"`
}

// Default returns the settings of a first run.
func Default() Settings {
	return Settings{Language: words.FollowSystem, Effects: true, Narrator: true, Hand: true, Speed: Normal, Zoom: MinZoom, Numbering: Vintage}
}

// Check refuses settings that are out of range.
func (s Settings) Check() error {
	if s.Zoom < MinZoom || s.Zoom > MaxZoom {
		return game.BadSetup("zoom", "it must be from %d to %d", MinZoom, MaxZoom)
	}
	return nil
}
