package field

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Ending is WhyOver in English.
func (c *Classic) Ending(status game.Status) string { return words.English.Say(c.WhyOver(status)) }
