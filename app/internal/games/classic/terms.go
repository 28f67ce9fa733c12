package classic

import (
	"slices"
	"time"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
)

// freeSeconds of each turn cost nothing, so that nobody loses a long game by the time that pressing takes.
const freeSeconds = 3

func seriousTopics(w words.Language, rules classic.Rules) []guide.Topic {
	return slices.Concat(guide.OnlyIf(rules.Strict, guide.Topic{
		Title: w.Say("rule.strict.title"), Picture: guide.Strip{guide.Barred(guide.Picture("ui-undo")), guide.Barred(guide.Picture("ui-hint"))},
		Passages: guide.Plain(w.Say("guide.strict.text")),
	}), guide.OnlyIf(rules.Clock > 0, guide.Topic{
		Title: w.Say("guide.clock.title"), Picture: guide.Strip{guide.Picture("ui-clock")},
		Passages: guide.Plain(w.Say("guide.clock.minutes", words.Count(rules.Clock)), w.Say("guide.clock.free", words.Number("Seconds", freeSeconds))),
	}))
}

func (room) Strict(setup game.Setup) bool { return setupOf(setup).Rules.Strict }

func (room) TimeLimit(setup game.Setup) (each, free time.Duration, timeUp game.Action) {
	return time.Duration(setupOf(setup).Rules.Clock) * time.Minute, freeSeconds * time.Second, classic.TimeOut
}
