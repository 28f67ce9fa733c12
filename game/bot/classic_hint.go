package bot

import (
	"context"

	"dinotable/game"
	"dinotable/game/classic"
)

// The reasons for a hint in classic Stratego.
const (
	ClassicBeats    Reason = "classic_beats"     // the target is known to be weaker
	ClassicTrades   Reason = "classic_trades"    // the target is known to be as strong
	ClassicOddsGood Reason = "classic_odds_good" // the hidden target has moved, so is no Bomb, and is probably weaker
	ClassicProbes   Reason = "classic_probes"    // the attack finds out what the target is
	ClassicDefuses  Reason = "classic_defuses"   // a Miner attacks a piece that has never moved: it may be a Bomb
	ClassicFlag     Reason = "classic_flag"      // the target has never moved, and may well be the Flag
	ClassicWary     Reason = "classic_wary"      // the piece turns from a neighbour that has never moved: it may be a Bomb
	ClassicEscapes  Reason = "classic_escapes"   // the piece leaves a neighbour that may beat it
	ClassicGuards   Reason = "classic_guards"    // the piece moves to meet an enemy in its own half
	ClassicHunts    Reason = "classic_hunts"     // the piece closes in on one that it is known to beat
	ClassicDevelops Reason = "classic_develops"  // the piece goes to a more useful square
	ClassicRescues  Reason = "classic_rescues"   // a captured piece comes back
	ClassicPasses   Reason = "classic_passes"    // there is nobody to rescue
)

// Odds gives the chance, from 0 to 1, that a hidden piece has each rank.
type Odds [classic.Unknown]float32

// Beliefs returns what the hard level makes of each piece that is hidden from
// a seat. It is empty in the other games.
func Beliefs(known game.Knowledge) map[game.Square]Odds {
	return nil
}

func adviseClassic(ctx context.Context, view classic.View, events []game.Event, chance *game.Chance, budget Budget) Advice {
	return Advice{Hard.chooseClassic(ctx, view, events, chance, budget), ClassicDevelops}
}
