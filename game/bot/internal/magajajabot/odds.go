package magajajabot

import "dinotable/game/magajaja"

// layout is where the eggs and the tokens lie, and what each egg promises on each token.
type layout struct {
	tokens [4]magajaja.Space
	eggs   [4]magajaja.Space
	odds   [4][4]int // of a match, by egg and homeland
}

func newLayout(view *magajaja.View) (l layout) {
	for i, land := range magajaja.Homelands() {
		l.tokens[i], l.eggs[i] = view.Tokens.Of(land), view.Eggs[i].Space
		for egg := range view.Eggs {
			l.odds[egg][i] = matchOdds(view, egg, land)
		}
	}
	return l
}

// matchOdds is the chance, in percent, that an egg fulfils a homeland's top task.
func matchOdds(view *magajaja.View, egg int, land magajaja.Homeland) int {
	task := view.Tasks.Of(land).Top
	if glow := view.Eggs[egg].Glows.Of(land); task.Wants(glow) {
		return certain
	} else if glow != "" {
		return 0
	}
	possible, wanted := 0, 0
	for _, colour := range magajaja.Colours() {
		// No colour is on two eggs at one token, nor hidden on an egg that has shown it elsewhere.
		taken := false
		for i, other := range magajaja.Homelands() {
			taken = taken || view.Eggs[i].Glows.Of(land) == colour || view.Eggs[egg].Glows.Of(other) == colour
		}
		if !taken {
			possible++
			if task.Wants(colour) {
				wanted++
			}
		}
	}
	return certain * wanted / max(possible, 1)
}
