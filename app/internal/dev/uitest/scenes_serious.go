package uitest

import "dinotable/game"

func seriousScenes() []Scene {
	const (
		againstRobby = `seats = [{ avatar = "cat" }, { level = "easy" }]` + "\n"
		guessed      = `guesses = [["a7 Sc", "b7 Ma", "c8 Sp", "e7 Ge", "f7 Mi", "i10 Bo", "j10 Fl", "j9 Bo"], []]` + "\n"
		timed        = "rules = { clock = 20, strict = true }\n"
		skirmish     = "a1=rFl b1=rBo e4=rMa e7=bSp h9=bSc j9=bBo j10=bFl"
	)
	dealtAs := func(header, steps string) func(*Driver) {
		return func(d *Driver) {
			d.OpenText("game = \"classic\"\nseed = '1'\n" + header)
			script(steps)(d)
		}
	}
	return []Scene{
		{"serious-guesses", dealtAs(againstRobby+guessed+timed, "wait 75s")},
		{"serious-picker", dealtAs(againstRobby+guessed, "b7")},
		{"serious-key-card", dealtAs(`privacy = "key_card"`+"\n"+guessed+timed+"time_left = [28, 754]", "peek, show me, guess")},
		{"serious-draw-offer", dealtAs(againstRobby, "give up")},
		{"serious-draw-declined", dealtAs(againstRobby, "give up, offer draw, wait 0s")},
		{"serious-out-of-time", staged(game.Classic, againstRobby+timed+"time_left = [2, 1200]", "", skirmish, "wait 8s")},
		{"serious-house-rules", func(d *Driver) {
			for d.Click("classic", "preset Tournament", "house rules"); !d.Has("clock 20"); {
				d.Click("next page")
			}
			d.Click("clock 20")
		}},
	}
}
