package island

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Ending is WhyOver in English.
func (m *Magajaja) Ending(status game.Status) string { return words.English.Say(m.WhyOver(status)) }
