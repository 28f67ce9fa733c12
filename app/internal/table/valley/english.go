package valley

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Ending is WhyOver in English.
func (q *Quest) Ending(status game.Status) string { return words.English.Say(q.WhyOver(status)) }

// Ending is WhyOver in English.
func (t *Triumph) Ending(status game.Status) string { return words.English.Say(t.WhyOver(status)) }
