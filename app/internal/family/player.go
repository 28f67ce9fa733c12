// Package family owns what is remembered of each player: her face, her choices, her
// results and her prizes, and the file that holds them.
package family

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"dinotable/app/internal/journey"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// ID tells a player from all others, past and present. It begins with her face.
type ID string

// Everyone owns what no one player does.
const Everyone ID = ""

var idShape = regexp.MustCompile(`^([a-z]+)-[0-9a-f]{8}$`)

// Face is the face that an ID begins with. Text that is no ID has none.
func (id ID) Face() (face record.Avatar, valid bool) {
	parts := idShape.FindStringSubmatch(string(id))
	valid = parts != nil && face.UnmarshalText([]byte(parts[1])) == nil
	return face, valid
}

// Guise is how a player appears in a game file, which holds no IDs.
type Guise struct {
	Face record.Avatar `toml:"face"`
	Name record.Name   `toml:"name,omitempty"`
}

// GuiseOf is how whoever sits in a seat appears. A computer and a guest have no face.
func GuiseOf(seat record.Seat) Guise {
	if seat.Level != "" {
		return Guise{}
	}
	return Guise{seat.Avatar, seat.Name}
}

// Baby names one that hatches. Like a Badge or a Tip, it may be one that this release does not know.
type Baby string

// Badge names one that is pinned on for a feat.
type Badge string

// Tip names one rule of a game, as a first game shows it.
type Tip string

// Player is one of the family. No change to her counts twice, so any may be repeated.
type Player struct {
	ID ID `toml:"-"`
	Guise
	Numbering settings.Numbering `toml:"numbering,omitempty"` // empty follows the settings
	NoTips    bool               `toml:"no_tips,omitempty"`

	Latest GameID `toml:"latest,omitempty"` // at whose table she sat

	Eggs    []Baby  `toml:"eggs,omitempty"` // found, and yet to hatch
	Babies  []Baby  `toml:"babies,omitempty"`
	Badges  []Badge `toml:"badges,omitempty"`
	Results Results `toml:"results,omitempty"`

	Games map[gameName]*Progress `toml:"games,omitempty"`
	Was   []Guise                `toml:"was,omitempty"` // in older saves
}

// gameName is a game.Kind that need not be known, so that a later release's game is kept and not refused.
type gameName string

// Progress is what is remembered of a player in one of the games.
type Progress struct {
	Help  record.Help    `toml:"help,omitempty"`
	Level bot.Level      `toml:"level,omitempty"` // of the computer that she played last
	Knows bool           `toml:"knows,omitempty"` // so she is shown no tips in it
	Tips  []Tip          `toml:"tips,omitempty"`  // that she has been shown
	Stops []journey.Name `toml:"stops,omitempty"` // of its journey, that she has won
	// Lessons has those that she has gone through, in any course.
	Lessons []lesson.Name `toml:"lessons,omitempty"`
	Puzzles []puzzle.Name `toml:"puzzles,omitempty"` // that she has solved
	// Tries tells which of the saves are stops of the journey.
	Tries map[journey.Name][]GameID `toml:"tries,omitempty"`
}

// New makes a player who has done nothing yet. The seed tells her from any who had her face before.
func New(guise Guise, seed game.Seed) *Player {
	return &Player{ID: ID(fmt.Sprintf("%s-%.8s", guise.Face, seed.For("player"))), Guise: guise}
}

// In is her progress in a game, for reading.
func (p *Player) In(kind game.Kind) Progress {
	if progress := p.Games[gameName(kind)]; progress != nil {
		return *progress
	}
	return Progress{}
}

// Playing is her progress in a game, for changing.
func (p *Player) Playing(kind game.Kind) *Progress {
	if p.Games == nil {
		p.Games = map[gameName]*Progress{}
	}
	if p.Games[gameName(kind)] == nil {
		p.Games[gameName(kind)] = &Progress{}
	}
	return p.Games[gameName(kind)]
}

// Seat is the player as she sits down to a game.
func (p *Player) Seat(kind game.Kind) record.Seat {
	return record.Seat{Avatar: p.Face, Name: p.Name, Help: p.In(kind).Help}
}

// Remember keeps her choices for a game in which she has a seat: her help, and the computer's level.
func (p *Player) Remember(file *record.Record, seat game.Seat) {
	progress := p.Playing(file.Setup.Kind())
	progress.Help = file.Seats[seat].Help
	for _, other := range file.Seats {
		progress.Level = cmp.Or(other.Level, progress.Level)
	}
}

// Rename keeps the old name too, so that her saves stay hers.
func (p *Player) Rename(name record.Name) {
	if name != p.Name {
		add(&p.Was, p.Guise)
		p.Name = name
	}
}

// WantTips has her shown every tip that she has not seen, in every game.
func (p *Player) WantTips() {
	p.NoTips = false
	for _, progress := range p.Games {
		progress.Knows = false
	}
}

// Has reports whether she has found a baby, hatched or not.
func (p *Player) Has(baby Baby) bool {
	return slices.Contains(p.Babies, baby) || slices.Contains(p.Eggs, baby)
}

// Find lays a baby's egg in her nest.
func (p *Player) Find(baby Baby) {
	if !p.Has(baby) {
		p.Eggs = append(p.Eggs, baby)
	}
}

// Hatch lets a baby out of its egg.
func (p *Player) Hatch(baby Baby) {
	p.Eggs = slices.DeleteFunc(p.Eggs, func(egg Baby) bool { return egg == baby })
	add(&p.Babies, baby)
}

// Earn pins on a badge.
func (p *Player) Earn(badge Badge) { add(&p.Badges, badge) }

// Meet notes that a tip has been shown.
func (p *Progress) Meet(tip Tip) { add(&p.Tips, tip) }

// Try notes that a game is a try at a stop.
func (p *Progress) Try(stop journey.Name, id GameID) {
	if p.Tries == nil {
		p.Tries = map[journey.Name][]GameID{}
	}
	if !slices.Contains(p.Tries[stop], id) {
		p.Tries[stop] = append(p.Tries[stop], id)
	}
}

// Win notes that a stop has been won.
func (p *Progress) Win(stop journey.Name) { add(&p.Stops, stop) }

// Learn notes that a lesson has been gone through.
func (p *Progress) Learn(taught lesson.Name) { add(&p.Lessons, taught) }

// Solve notes that a puzzle has been solved.
func (p *Progress) Solve(solved puzzle.Name) { add(&p.Puzzles, solved) }

// Travelled counts the stops of a journey that she has won.
func (p Progress) Travelled(stops []journey.Stop) (won int) {
	for _, stop := range stops {
		if slices.Contains(p.Stops, stop.Name) {
			won++
		}
	}
	return won
}

func add[T comparable](set *[]T, item T) {
	if !slices.Contains(*set, item) {
		*set = append(*set, item)
	}
}
