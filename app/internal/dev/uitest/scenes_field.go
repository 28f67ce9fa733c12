package uitest

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

func fieldScenes() []Scene {
	const (
		open     = `privacy = "open"`
		skirmish = "a1=rFl b1=rBo a2=rSc f2=rSc e4=rMa d3=rSp i5=rMi j5=bMi f7=bMa e8=bSp h9=bSc j9=bBo j10=bFl"
	)
	return []Scene{
		{"classic-blue-behind-the-curtain", script(twoPeople + bothReady + "turns 1, it is me, show me, settle")},
		{"classic-setup", script("classic, play, e3")},
		{"classic", script("classic, play, ready, turns 40")},
		{"classic-hint", script("classic, seat 2 hard, play, ready, turns 12, hint, wait 1s")},
		{"classic-hint-face-down", script(byPeek + "hint, wait 1s")},
		{"classic-hint-peek", script(byPeek + "hint, peek, show me")},
		{"classic-dark", script("settings, Colours Dark, Mark moved and seen pieces On, back, classic, play, ready, turns 40")},
		{"classic-face-down", script(byPeek + "turns 20")},
		{"classic-key-card", script(twoPeople + "privacy key_card, " + bothReady + "peek, show me")},
		{"classic-refusal", script("classic, play, ready, c4, c5")},
		{"classic-stop", script(byPeek + "give up")},
		{"classic-blue-alone", func(d *Driver) {
			d.Click("settings", widgets.SpotName(words.English.Say("ui.setting.numbering")+" 10"), "back")
			dealt(`seats = [{ level = "easy" }, { avatar = "owl" }]`, "turns 25")(d)
		}},
		{"classic-duel", script("classic, preset Duel, play, ready, turns 8")},
		{"classic-scout-run", staged(game.Classic, open, "", skirmish, "a2, a8, settle")},
		{"classic-after-a-battle", staged(game.Classic, open, "", skirmish, "f2, f7, settle")},
		{"classic-after-a-tie", staged(game.Classic, open, "", skirmish, "i5, j5, settle")},
		{"classic-silent", dealt(`seats = [{ avatar = "cat" }, { level = "easy" }]`+"\nrules = { silent_defense = true }", "turns 30")},
		{"classic-rescue", staged(game.Classic, "[rules]\nrescue = true", "", "a1=rFl e9=rMa b3=rMi b4=bGe j9=bSe",
			"b3, b4, settle, j9, j8, settle, e9, e10, settle, rescue mi")},
	}
}

// dealt opens a classic game with two whole armies, and makes a move. The header holds any other keys of its file.
func dealt(header, steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText("game = \"classic\"\nseed = '1'\n" + header)
		d.Settle()
		for range 2 { // a file is saved, and can be played on by script, once a person has moved
			wanted, _ := d.Stage.Frame().Wanted()
			d.Click(wanted.Name)
		}
		script(steps)(d)
	}
}
