package ui

import (
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

// step is a game on the way from Quest to classic.
type step struct {
	kind   game.Kind
	preset record.Name
}

func (s step) title(w words.Language) string {
	if s.preset == printed {
		return w.Name(words.Game(s.kind))
	}
	return builtIn(s.kind, s.preset).Title(w)
}

func (s step) icon() assets.Picture {
	if s.preset == printed {
		return editions[s.kind].icon
	}
	return presetIcons[s.preset]
}

// stepAfter suggests what to try after winning with a setup.
func stepAfter(setup game.Setup) (step, bool) {
	switch setup.Kind() {
	case game.Quest:
		return step{game.Triumph, printed}, true
	case game.Triumph:
		return step{game.Classic, duel}, true
	default:
		small, isClassic := setup.(*classic.Setup)
		return step{game.Classic, printed}, isClassic && small.Rules.Army != classic.FullArmy()
	}
}

// offer opens the new-game screen for a suggested step.
func (a *App) offer(next step) {
	screen := newGameScreen(a, next.kind)
	screen.plan.use(builtIn(next.kind, next.preset))
	a.goHome()
	a.push(screen)
}
