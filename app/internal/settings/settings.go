// Package settings owns what a family chooses once for every game, and its file.
package settings

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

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

// Numbering says which number a rank wears.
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

	Effects        bool   `toml:"effects"`
	EffectsVolume  Volume `toml:"effects_volume"`
	Music          bool   `toml:"music"`
	MusicVolume    Volume `toml:"music_volume"`
	Narrator       bool   `toml:"narrator"`
	NarratorVolume Volume `toml:"narrator_volume"`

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
	return Settings{
		Language: words.FollowSystem, Hand: true, Speed: Normal, Zoom: MinZoom, Numbering: Vintage,
		Effects: true, EffectsVolume: Loud, MusicVolume: Medium, Narrator: true, NarratorVolume: Loud,
	}
}

// Check refuses settings that are out of range.
func (s Settings) Check() error {
	if s.Zoom < MinZoom || s.Zoom > MaxZoom {
		return game.BadSetup("zoom", "it must be from %d to %d", MinZoom, MaxZoom)
	}
	return nil
}

// File is the name of the settings' file.
const File = "settings.toml"

// typedLines takes a file as plain text, however it was saved.
type typedLines struct {
	lines []string
}

func (t *typedLines) ReadText(text string) error {
	t.lines = strings.Split(text, "\n")
	return nil
}

// Parse reads the file. An empty one means the defaults, and a line that cannot
// be read costs only its own value: the error tells of the first.
func Parse(data []byte) (settings Settings, first error) {
	settings = Default()
	if len(bytes.Trim(data, "\x00 \t\r\n\ufeff")) == 0 { // a crash can also leave a file of zeros
		return settings, nil
	}
	if whole := settings; record.ParseInto(File, data, &whole) == nil {
		return whole, nil
	}
	var typed typedLines
	first = record.ParseInto(File, data, &typed)
	for i, line := range typed.lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		tried := settings
		if fault, bad := errors.AsType[*record.Error](record.ParseInto(File, []byte(line), &tried)); bad {
			first = cmp.Or(first, error(&record.Error{Path: File, Line: i + 1, Reason: fault.Reason}))
		} else {
			settings = tried
		}
	}
	return settings, first
}
