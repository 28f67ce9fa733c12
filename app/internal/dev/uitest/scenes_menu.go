package uitest

// unfolding is a script with a step in the middle that only an upright frame needs, to open what it keeps folded away.
func unfolding(before, button, after string) func(*Driver) {
	return func(d *Driver) {
		if script(before)(d); d.Stage.Frame().Upright() {
			script(button)(d)
		}
		script(after)(d)
	}
}

func menuScenes() []Scene {
	return []Scene{
		{"home", script("")},
		{"home-one-waiting", script("quest, play, home, wait 1s")},
		{"home-continue", script("quest, play, home, magajaja, play, home, classic, play, ready, home, wait 6s, wait 3s")},
		{"new-quest", script("quest, preset Little ones")},
		{"new-magajaja", script("magajaja, add player, add player, seat 3 computer, seat 3 hatchling, seat 4 computer, seat 4 hard")},
		{"new-magajaja-three", script("magajaja, seat 2 person, add player, preset Expert")},
		{"new-magajaja-secret", script("magajaja, add player, add player, preset Expert")},
		{"new-classic", script(twoPeople)},
		{"child-lock", script("settings, Child lock On, back, settings")},
		{"saved-games", script("quest, play, turns 30, home, magajaja, play, turns 5, home, triumph, play, ready, turns 9, home, classic, play, ready, turns 9, home, saved games, wait 1s")},
		{"house-rules-quest", script("quest, house rules, pieces own, Rock more, done")},
		{"house-rules-triumph", script("triumph, house rules")},
		{"house-rules-magajaja", script("magajaja, house rules, goal more")},
		{"house-rules-classic", script("classic, house rules")},
		{"house-rules-classic-2", script("classic, house rules, next page")},
		{"house-rules-army", script("classic, house rules, army own")},
		{"house-rules-named", script("classic, house rules, presets, wait 1s")},
		{"setups", script("setups")},
		{"setups-named", script("setups, edit Stratego, load, wait 1s")},
		{"second-window", script("magajaja, seat 2 person, add player, add player, play, settings, second window")},
		{"learn", script("learn, learn classic")},
		{"learn-quest", script("learn")},
		{"lesson", script("learn, learn classic, Spy attacks Marshal")},
		{"lesson-presented", script("learn, learn classic, Spy attacks Marshal, present, until attacker")},
		{"review", script("classic, play, ready, play all, review, slider, view, pen, e5, e8, b2, b2")},
		{"review-presented", script("triumph, play, ready, play all, review, slider, present")},
		{"review-moves", unfolding("triumph, play, ready, turns 9, home, saved games, wait 1s, review, last", "moves", "")},
		{"watch", script("learn, learn magajaja, watch, wait 1s, wait 40s, run, settle, present")},
		{"editor-quest", script("learn, stage")},
		{"editor-quest-rolls", unfolding("learn, stage", "tools", "roll 6")},
		{"editor-triumph", script("learn, learn triumph, stage")},
		{"editor-magajaja", script("learn, learn magajaja, stage")},
		{"editor-classic", script("learn, learn classic, stage")},
		{"editor-magajaja-tools", unfolding("learn, learn magajaja, stage", "tools", "")},
		{"editor-magajaja-players", unfolding("learn, learn magajaja, stage", "tools", "players, players 4, eoraptor")},
		{"editor-classic-tools", unfolding("learn, learn classic, stage", "tools", "")},
		{"sheets", script("learn, learn classic, sheets")},
		{"rules-quest", script("quest, rules")},
		{"rules-triumph", script("triumph, rules")},
		{"rules-magajaja", script("magajaja, rules")},
		{"rules-classic", script("classic, rules")},
		{"rules-classic-2", script("classic, preset Duel, rules, next page")},
		{"leaving-house-rules", script("magajaja, house rules, goal more, back")},
		{"leaving-a-review", script("learn, stage, study, die, back")},
	}
}
