package lesson

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/triumph"
)

// The rules that decide battles. Lessons explain them as they do refusals.
const (
	Battle             game.Rule = "battle" // the stronger piece wins
	Tie                game.Rule = "tie"
	RockSmash          game.Rule = "rock_smash"
	RockHolds          game.Rule = "rock_holds"
	Swarm              game.Rule = "swarm" // a Pterodactyl beats the T. rex
	Defuse             game.Rule = "defuse"
	BombBursts         game.Rule = "bomb"
	SpyStrikes         game.Rule = "spy"
	FlagTaken          game.Rule = "flag"
	AggressorAdvantage game.Rule = "aggressor_advantage"
	SilentDefense      game.Rule = "silent_defense"
)

func isBattle(event game.Event) bool {
	switch event.(type) {
	case classic.Fought, triumph.Fought:
		return true
	}
	return false
}
