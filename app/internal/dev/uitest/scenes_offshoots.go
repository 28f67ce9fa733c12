package uitest

import (
	"dinotable/game"
)

func offshootScenes() []Scene {
	const (
		open    = `privacy = "open"`
		robby   = `seats = [{ avatar = "fox" }, { level = "easy" }]`
		mined   = "a1=rFl d7=rCa e7=rMi b7=rMa b8=bSe h10=bFl g9=bGe"
		mines   = `blue_mines = ["d8", "e8", "a9"]` + "\n" + `red_mines = ["a2", "b1"]`
		meadow  = "g5=rMj d3=rCn g3=rSe g6=bLi d6=bMa h9=gCa l7=ySe"
		flags   = `flags = ["g5", "ring", "j10", "l7"]` + "\nwins = [5, 6, 2, 0]"
		earned  = "wins = [6, 0, 0, 0]\nrecruits = [1, 0, 0, 0]"
		glade   = "a1=rC c4=r8 e4=r3 g4=r6vision b2=r5fly b3=r2 d2=r7slash c5=bM e5=bM h6=b9 h8=bC"
		helpers = `seats = [{ avatar = "fox" }, { level = "easy" }, { avatar = "owl" }, { level = "easy" }]` + "\nrules = { teams = true }"
	)
	return []Scene{
		{"electronic-setup", script("classic, electronic, play, mine a1")},
		{"electronic", script("classic, electronic, play, ready, turns 30")},
		{"electronic-face-down", script("classic, electronic, seat 2 person, privacy peek, " + bothReady + "turns 14, maybe probe")},
		{"electronic-guess", staged(game.Electronic, robby, mines, mined, "probe, b7, b8, settle, b8, guess se")},
		{"electronic-rules", script("classic, electronic, rules")},
		{"electronic-editor", script("learn, learn electronic, stage")},
		{"film-electronic-mine", staged(game.Electronic, "", mines, mined, "d7, d8")},
		{"film-electronic-fight", staged(game.Electronic, "", mines, mined, "b7, b8")},
		{"film-electronic-probe", staged(game.Electronic, "", mines, mined, "probe, b7, b8")},
		{"four-new", script("classic, four")},
		{"four-head-start", script("classic, four, seat 2 person, head start, seat 2 head start 2")},
		{"four-setup", script("classic, four, play")},
		{"four", script("classic, four, preset Teams, play, ready, turns 12")},
		{"four-rules", script("classic, four, preset Teams, rules")},
		{"four-editor", script("learn, learn four, stage")},
		{"four-hand", staged(game.Four, open, `flags = ["g5", "ring", "j10", "l7"]`, meadow+" h5=rGe", "hand, g5")},
		{"four-guess", staged(game.Four, `privacy = "peek"`, flags, meadow, "peek, show me, l7, guess cn, g6, guess ma, d6")},
		{"four-recruit", staged(game.Four, open, earned, meadow, "recruit")},
		{"four-team-wins", staged(game.Four, helpers+"\n"+open, `flags = ["ring", "a7", "g13", "m7"]`+"\n"+earned, "g6=rMj a7=bSe g13=gSe m7=ySe", "g6, g7, settle, wait 5s")},
		{"film-four-cannon", staged(game.Four, open, flags, meadow, "d3, d6")},
		{"film-four-key", staged(game.Four, open, flags, meadow, "g5, g6")},
		{"legends-setup", script("classic, legends, play")},
		{"legends", script("classic, legends, play, ready, turns 12")},
		{"legends-guess", script("classic, legends, play, ready, d5, guess 10, e5, guess m, b8, guess c, d5")},
		{"legends-power", staged(game.Legends, open, "", glade, "d2")},
		{"legends-rules", script("classic, legends, rules")},
		{"legends-editor", script("learn, learn legends, stage, maybe tools, kit 3")},
		{"film-legends-magic", staged(game.Legends, open, "", glade, "c4, c5")},
		{"film-legends-dispel", staged(game.Legends, open, "", glade, "e4, e5")},
		{"film-legends-vision", staged(game.Legends, robby, "", glade, "see, g4, h6")},
	}
}
