package store

import (
	"os"

	"github.com/BurntSushi/toml"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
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

// DefaultSettings returns the settings of a first run.
func DefaultSettings() Settings {
	return Settings{Language: words.FollowSystem, Effects: true, Narrator: true, Hand: true, Speed: Normal, Zoom: MinZoom, Numbering: Vintage}
}

// Check refuses settings that are out of range.
func (s Settings) Check() error {
	if s.Zoom < MinZoom || s.Zoom > MaxZoom {
		return game.BadSetup("zoom", "it must be from %d to %d", MinZoom, MaxZoom)
	}
	return nil
}

const settingsFile = "settings.toml"

// Settings reads the settings. With an error it returns the defaults.
func (s *Store) Settings() (Settings, error) {
	path := s.path(settingsFile)
	if _, err := os.Stat(path); err != nil { // there are none yet
		return DefaultSettings(), nil
	}
	settings := DefaultSettings()
	if err := record.ReadInto(path, &settings); err != nil {
		return DefaultSettings(), err
	}
	return settings, nil
}

// KeepSettings writes the settings, unless that would overwrite a file that
// somebody has edited and that cannot be read.
func (s *Store) KeepSettings(settings Settings) error {
	if _, err := s.Settings(); err != nil {
		return err
	}
	data, err := toml.Marshal(settings)
	if err != nil {
		return err
	}
	return s.WriteFile(s.path(settingsFile), data)
}
