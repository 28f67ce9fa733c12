package record

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/internal/roster"
)

func init() {
	roster.Setups.Add(func() game.Setup { return &quest.Setup{Rules: quest.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &triumph.Setup{Rules: triumph.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &magajaja.Setup{Rules: magajaja.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &classic.Setup{Rules: classic.DefaultRules()} })
}

// NewSetup returns a game's default rules, with everything left to be dealt.
// It returns nil for a game that is not known.
func NewSetup(kind game.Kind) game.Setup {
	setup, _ := roster.Setups.New(kind)
	return setup
}
