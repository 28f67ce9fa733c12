package uitest

import (
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

func trayScenes() []Scene {
	const (
		scouts    = "tray rank.scout, a4, b4, e4, "
		everyFlaw = "tray rank.flag, j4, tray rank.bomb, a4, b4, a2, b1, tray rank.marshal, a1"
		blueOpens = twoPeople + "privacy peek, play, it is me, show me, ready, it is me, show me, build, "
		rockWall  = "tray dinosaur.t. rex, a1, tray dinosaur.rock, a2, b1"
	)
	return []Scene{
		{"tray-classic", script("classic, play, build, tray rank.flag, c1, " + scouts + "f4")},
		{"tray-classic-warnings", script("classic, play, build, " + everyFlaw)},
		{"tray-classic-filled", script("classic, play, build, tray rank.flag, e4, ready, e3")},
		{"tray-classic-blue", script(blueOpens + "tray rank.bomb, e7, f7")},
		{"tray-barrage-editor", script("setups, edit Barrage, build, tray rank.flag, c1, tray rank.bomb")},
		{"tray-triumph", script("triumph, play, build, " + rockWall + ", tray dinosaur.triceratops, c3")},
		{"tray-triumph-purple", script("triumph, seat 2 person, play, it is me, show me, ready, it is me, show me, build, tray dinosaur.rock, b6")},
		{"tray-sitting-out", func(d *Driver) {
			d.Click("classic", "play")
			if setup, ok := d.App.Screens.Front().(*play.SetupScreen); ok {
				setup.SittingOut = map[game.Seat][]words.Noun{0: {"rank.marshal", "rank.colonel"}}
			}
			script("build, tray rank.colonel, e3, tray rank.scout, e4")(d)
		}},
		{"quest-hide-rock", func(d *Driver) {
			d.Click("quest", "hide eggs", "play")
			d.Click(d.Saying(d.App.Settings.Words.Name("dinosaur.rock"))[0])
		}},
	}
}

// Saying lists the spots that are called something aloud.
func (d *Driver) Saying(says string) (names []widgets.SpotName) {
	for _, spot := range d.Stage.Frame().Spots {
		if spot.Says == says {
			names = append(names, spot.Name)
		}
	}
	return names
}
