package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/course"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen/menu"
	"dinotable/app/internal/store"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

func TestSoakRandomPressesInATeachersToolsLeaveFilesThatOpen(t *testing.T) {
	presses := 100
	if os.Getenv("DINOTABLE_SOAK") != "" {
		presses = 400
	}
	written := 0
	for _, kind := range game.Kinds() {
		for _, way := range []spots{
			{"material", "new", "done"}, {"course", "courses", "edit"}, {"puzzles", "puzzle 14"}, {"tournaments", "new", "paste", "start"}, {"stage", "study"}, {"class game", "play"},
		} {
			t.Run(fmt.Sprint(kind, " ", way[0]), func(t *testing.T) {
				d := startUnpainted(t)
				d.Desktop.Name, d.Desktop.Clipboard, d.Desktop.Path = "Zoë", uitest.Pupils(5), filepath.Join(t.TempDir(), "exported")
				d.Click("learn", widgets.SpotName("learn "+kind))
				for _, name := range way {
					d.Click(name)
					d.Settle()
				}
				chance := game.Seed(presses).Chance(t.Name())
				for range presses {
					pressAnything(d, &chance)
					require.NotContains(t, d.Text(), words.Missing)
				}
				written += requireTeachersFilesOpen(t, d.Store, kind)
			})
		}
	}
	require.Greater(t, written, len(game.Kinds()))
}

// pressAnything seldom leaves, so that it gets deep into a screen.
func pressAnything(d *uitest.Driver, chance *game.Chance) {
	leaving := chance.Below(8) == 0
	pressable := slices.DeleteFunc(slices.Clone(d.Stage.Frame().Spots), func(spot widgets.Spot) bool {
		return spot.Area.W == 0 || !leaving && (spot.Name == "back" || spot.Name == "home")
	})
	if len(pressable) == 0 || chance.Below(8) == 0 {
		mash(d, chance)
	} else {
		at := game.Pick(chance, pressable).Area.Centre()
		d.Stroke(at, at, desktop.MouseButtonPrimary)
	}
	d.Wait(time.Duration(chance.Below(900)) * time.Millisecond)
}

func requireTeachersFilesOpen(t *testing.T, files *store.Store, kind game.Kind) (count int) {
	t.Helper()
	for drawer, open := range map[store.Drawer]func(string) error{
		store.Material: func(path string) error { return menu.Check(files, games.All(), path) },
		store.Courses: func(path string) error {
			_, err := course.Read(path, func(kind game.Kind) (lesson.Game, error) { return games.All().Of(kind) })
			return err
		},
		store.Tournaments: func(path string) error {
			_, err := tournament.Read(path)
			return err
		},
	} {
		for _, path := range files.In(drawer, kind) {
			require.NoError(t, open(path))
			count++
		}
	}
	return count
}
