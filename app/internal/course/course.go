// Package course owns courses: lessons in the order in which they are taught, their file, and the
// plan for teaching one in 45 minutes. Some come with a game, and a teacher can make her own.
package course

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/bundle"
	"dinotable/app/internal/framed"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
)

// MostLessons is as many as a path has room for.
const MostLessons = 20

// Course is a path through some of one game's lessons.
type Course struct {
	Game    game.Kind
	Name    record.Name // as its file has it
	Lessons []*lesson.Lesson
	builtIn string // its name among the titles of the catalogue; empty for a teacher's own
}

// BuiltIn lists the courses that come with a game, the first to be taken first.
func BuiltIn(of lesson.Game) []*Course {
	return bundle.Read(of, "courses", func(path string, data []byte) (*Course, error) {
		read := file{gameOf: func(game.Kind) (lesson.Game, error) { return of, nil }}
		err := framed.Parse(courseFile, path, data, &read)
		_, read.course.builtIn, _ = strings.Cut(strings.TrimSuffix(path, ".toml"), "-") // past its number
		return &read.course, err
	})
}

// Read reads a course for any game. A fault's error gives its line.
func Read(path string, gameOf func(game.Kind) (lesson.Game, error)) (*Course, error) {
	read := file{gameOf: gameOf}
	if err := framed.Read(courseFile, path, &read); err != nil {
		return nil, err
	}
	read.course.Name = cmp.Or(read.course.Name, record.NameOf(path))
	return &read.course, nil
}

// Title is the course's title. A teacher's stays as she wrote it, in any language.
func (c *Course) Title(w words.Language) string {
	if c.builtIn == "" {
		return string(c.Name)
	}
	return w.Say(words.Key("course.title." + c.builtIn))
}

// Refresh takes a teacher's lessons as they are now, in place of the course's copies with the same titles.
func (c *Course) Refresh(own []*lesson.Lesson) {
	for i, copied := range c.Lessons {
		same := func(now *lesson.Lesson) bool { return now.Name() == copied.Name() && now.File.Seed == copied.File.Seed }
		if at := slices.IndexFunc(own, same); at >= 0 {
			c.Lessons[i] = own[at]
		}
	}
}

// Next is the first lesson that is not among some that are done, or else len(Lessons).
func (c *Course) Next(done []lesson.Name) int {
	for i, taught := range c.Lessons {
		if !slices.Contains(done, taught.Name()) {
			return i
		}
	}
	return len(c.Lessons)
}

var courseFile = framed.Sort{Name: "course", Format: 1}

type keys struct {
	Format  int         `toml:"format"`
	Kind    roster.Kind `toml:"game"`
	Title   record.Name `toml:"title"`
	Lessons []entry     `toml:"lessons"`
}

type file struct {
	keys

	gameOf func(game.Kind) (lesson.Game, error)
	course Course
}

// entry names a built-in lesson, or holds the whole file of a teacher's, so that a course travels alone.
type entry struct {
	BuiltIn lesson.Name `toml:"built_in,omitempty"`
	Own     []string    `toml:"own,omitempty"` // in lines, since a long lesson passes the limit of one string
}

// Marshal writes a course's file, unless it could not be read again.
func (c *Course) Marshal() ([]byte, error) {
	written := keys{Format: courseFile.Format, Kind: roster.Kind(c.Game), Title: c.Name}
	for _, taught := range c.Lessons {
		if taught.Own() {
			written.Lessons = append(written.Lessons, entry{Own: strings.Split(string(taught.File.Marshal()), "\n")})
		} else {
			written.Lessons = append(written.Lessons, entry{BuiltIn: taught.Name()})
		}
	}
	return framed.MarshalChecked(courseFile, written)
}

func (f *file) Check() error {
	switch {
	case f.Kind == "":
		return game.BadSetup("game", "a course must say which game it is for")
	case len(f.Lessons) == 0 || len(f.Lessons) > MostLessons:
		return game.BadSetup("lessons", "a course has from 1 to %d [[lessons]] tables", MostLessons)
	}
	of, err := f.gameOf(game.Kind(f.Kind))
	if err != nil {
		return game.BadSetup("game", "%v", err)
	}
	f.course = Course{Game: of.Kind(), Name: f.Title}
	for i, listed := range f.Lessons {
		taught, err := listed.lessonIn(of)
		if err != nil {
			return &game.SetupError{Key: "lessons", Line: i + 1, Reason: err.Error()}
		}
		f.course.Lessons = append(f.course.Lessons, taught)
	}
	return nil
}

func (e entry) lessonIn(of lesson.Game) (*lesson.Lesson, error) {
	if (e.BuiltIn == "") == (len(e.Own) == 0) {
		return nil, fmt.Errorf("it needs either built_in, such as %q, or own", lesson.BuiltIn(of)[0].Name())
	}
	if len(e.Own) > 0 {
		own, err := record.Parse("own", []byte(strings.Join(e.Own, "\n")))
		switch {
		case err != nil:
			return nil, err
		case own.Setup.Kind() != of.Kind():
			return nil, fmt.Errorf("own: it is for %s, not %s", own.Setup.Kind(), of.Kind())
		}
		return lesson.New(of, own)
	}
	var names []lesson.Name
	for _, taught := range lesson.BuiltIn(of) {
		names = append(names, taught.Name())
	}
	if err := game.ParseWord(&e.BuiltIn, []byte(e.BuiltIn), names...); err != nil {
		return nil, fmt.Errorf("built_in: %w", err)
	}
	return lesson.BuiltIn(of)[slices.Index(names, e.BuiltIn)], nil
}
