package store

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/BurntSushi/toml"
)

const (
	recentFile = "recent.toml"
	mostRecent = 24
)

// recent is the order in which games were last played. The files' dates cannot
// tell it, since clocks get set back. It holds nothing of a game, and if it is
// lost it is made again from the dates.
type recent struct {
	// Played and Waiting name saves, the latest first. Waiting leaves out those known to be over.
	Played  []string `toml:"played"`
	Waiting []string `toml:"waiting"`
	// Whole says that no unfinished game is missing from Waiting.
	Whole bool `toml:"whole"`

	// The rest shows up saves that came by another way: from a backup, a sync service or an older version.
	Saves  int       `toml:"saves"`
	Newest time.Time `toml:"newest"` // of their dates
	Folder time.Time `toml:"folder"` // its date when all in it was accounted for
}

func (s *Store) readRecent() (r recent) {
	if _, err := toml.DecodeFile(s.path(recentFile), &r); err != nil {
		return recent{}
	}
	return r
}

// changeRecent returns the list, and writes it only if it has changed. A failure costs no game, only a search.
func (s *Store) changeRecent(change func(*recent)) recent {
	s.recalling.Lock()
	defer s.recalling.Unlock()
	r := s.readRecent()
	before, _ := toml.Marshal(r) // it has only plain fields
	change(&r)
	if after, _ := toml.Marshal(r); !bytes.Equal(before, after) && exists(s.path(savesDir)) {
		_ = s.replace(s.path(recentFile), after, expendable)
	}
	return r
}

func dateOf(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime().UTC()
}

// catchUp looks through the folder, if it has changed.
func (s *Store) catchUp(r *recent) {
	if date := dateOf(s.path(savesDir)); !date.Equal(r.Folder) {
		r.takeIn(s.byDate(), s.Now())
		r.Folder = date
	}
}

// takeIn puts first whatever is newer than all that was known, but for dates yet to come, which only a wrong clock gives.
func (r *recent) takeIn(byDate []Entry, now time.Time) {
	soon := now.Add(time.Minute)
	for _, entry := range slices.Backward(byDate) {
		if entry.Modified.After(r.Newest) && (entry.Modified.Before(soon) || r.Newest.IsZero()) {
			r.putFirst(entry.name())
		}
	}
	if len(byDate) > 0 {
		r.Newest = later(r.Newest, byDate[0].Modified)
	}
	r.Whole, r.Saves = r.Whole && len(byDate) <= r.Saves, len(byDate)
}

func later(one, other time.Time) time.Time {
	if other.After(one) {
		return other.UTC()
	}
	return one
}

func (r *recent) putFirst(name string) {
	first := func(names []string) []string {
		return slices.Insert(slices.DeleteFunc(names, func(other string) bool { return other == name }), 0, name)
	}
	r.Played, r.Waiting = first(r.Played), first(r.Waiting)
	r.Whole = r.Whole && len(r.Waiting) <= mostRecent
	r.Played, r.Waiting = r.Played[:min(len(r.Played), mostRecent)], r.Waiting[:min(len(r.Waiting), mostRecent)]
}

// inOrder moves the games that were played last to the front.
func (r *recent) inOrder(byDate []Entry) []Entry {
	places := map[string]int{}
	for i, name := range r.Played {
		places[name] = i - len(r.Played)
	}
	slices.SortStableFunc(byDate, func(a, b Entry) int { return cmp.Compare(places[a.name()], places[b.name()]) })
	return byDate
}

// notePlayed makes a save that has just been written the latest.
func (s *Store) notePlayed(path string, created bool) {
	name := filepath.Base(path)
	isFirst := func(names []string) bool { return len(names) > 0 && names[0] == name }
	s.changeRecent(func(r *recent) {
		if created {
			r.Saves++
		}
		if !isFirst(r.Played) || !isFirst(r.Waiting) {
			s.catchUp(r)
			r.putFirst(name)
		}
	})
}

// noteClosed accounts for what opening a game has done to the folder.
func (s *Store) noteClosed(path string) {
	s.changeRecent(func(r *recent) {
		r.Newest, r.Folder = later(r.Newest, dateOf(path)), dateOf(s.path(savesDir))
	})
}

// Latest loads the game that was played last, without looking through the folder.
func (s *Store) Latest() (_ Loaded, found bool) {
	s.recalling.Lock()
	played := s.readRecent().Played
	s.recalling.Unlock()
	if len(played) == 0 {
		return Loaded{}, false
	}
	loaded, err := s.Load(s.path(savesDir, played[0]))
	return loaded, err == nil
}

// Unfinished is a saved game that can go on.
type Unfinished struct {
	Entry
	Loaded
}

// Waiting returns the latest games that are not over. It reads few saves, however many there are.
func (s *Store) Waiting(most int) []Unfinished {
	known := s.changeRecent(s.catchUp)
	found, over := s.unfinished(known.Waiting, most)
	learn := func(change func(*recent)) {
		s.changeRecent(func(r *recent) {
			if slices.Equal(r.Waiting, known.Waiting) { // else a game was saved meanwhile
				change(r)
			}
		})
	}
	switch {
	case len(found) < most && !known.Whole:
		found, _ = s.unfinished(namesOf(s.Entries()), mostRecent)
		learn(func(r *recent) { r.Waiting, r.Whole = namesOf(found), len(found) < mostRecent })
	case len(over) > 0:
		learn(func(r *recent) {
			r.Waiting = slices.DeleteFunc(r.Waiting, func(name string) bool { return slices.Contains(over, name) })
		})
	}
	return found[:min(most, len(found))]
}

func namesOf[T interface{ name() string }](saves []T) (names []string) {
	for _, saved := range saves {
		names = append(names, saved.name())
	}
	return names
}

// unfinished reads saves until it has found enough, and names those that it met that are over.
func (s *Store) unfinished(names []string, most int) (found []Unfinished, over []string) {
	for _, name := range names {
		if len(found) == most {
			break
		}
		path := s.path(savesDir, name)
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		switch loaded, err := s.Load(path); {
		case err != nil:
		case loaded.Match.Status().Over():
			over = append(over, name)
		default:
			found = append(found, Unfinished{Entry{path, info.ModTime()}, loaded})
		}
	}
	return found, over
}
