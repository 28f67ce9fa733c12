package bot

// Reason says why an action is advised. The window puts it into words. The
// players spell these out, as they cannot import this package.
type Reason string

// ReasonPickEgg advises, in Quest or Triumph, opening an egg.
const ReasonPickEgg Reason = "pick_egg"

// The reasons for a hint in Quest.
const (
	ReasonRoll       Reason = "roll"        // there is nothing to do but roll
	ReasonSeenMatch  Reason = "seen_match"  // the piece has been seen, and matches the die
	ReasonUnseen     Reason = "unseen"      // the piece has not been seen, so it may match
	ReasonNoMatch    Reason = "no_match"    // nothing in reach can match
	ReasonRearranged Reason = "rearranged"  // the returned pieces may stay as they are
	ReasonSwapToHide Reason = "swap_hidden" // a swap spoils what the opponent remembers
)

// The reasons for a hint in Triumph.
const (
	ReasonBeatsSeen Reason = "beats_seen" // the attack wins against a piece that has been seen
	ReasonGuardEggs Reason = "guard_eggs" // the move meets a dinosaur that nears the asker's eggs
	ReasonWorthRisk Reason = "worth_risk" // the attack is not sure to win, but pays
	ReasonStepAway  Reason = "step_away"  // the dinosaur leaves a stronger one that has been seen
	ReasonToTheEggs Reason = "to_eggs"    // the dinosaur goes forward
	ReasonRegroup   Reason = "regroup"    // the dinosaur goes sideways or back, to a better square
)

// The reasons for a hint in Magajaja.
const (
	ReasonSureGlow   Reason = "sure_glow"   // the glows so far show that the egg will match
	ReasonLikelyGlow Reason = "likely_glow" // the egg may match
	ReasonPrepare    Reason = "prepare"     // the move scores nothing, but leaves the eggs better placed
	ReasonSaveCards  Reason = "save_cards"  // no route is worth its cards
	ReasonDrawCards  Reason = "draw_cards"  // the turn ends with a draw
	ReasonLanding    Reason = "landing"     // from there the egg serves the asker best
)

// The reasons for a hint in classic Stratego.
const (
	ReasonClassicBeats    Reason = "classic_beats"     // the target is known to be weaker
	ReasonClassicTrades   Reason = "classic_trades"    // the target is known to be as strong
	ReasonClassicOddsGood Reason = "classic_odds_good" // the hidden target has moved, so is no Bomb, and is probably weaker
	ReasonClassicProbes   Reason = "classic_probes"    // the attack finds out what the target is
	ReasonClassicDefuses  Reason = "classic_defuses"   // a Miner attacks a piece that has never moved: it may be a Bomb
	ReasonClassicFlag     Reason = "classic_flag"      // the target has never moved, and may well be the Flag
	ReasonClassicWary     Reason = "classic_wary"      // the piece turns from a neighbour that has never moved: it may be a Bomb
	ReasonClassicEscapes  Reason = "classic_escapes"   // the piece leaves a neighbour that may beat it
	ReasonClassicGuards   Reason = "classic_guards"    // the piece moves to meet an enemy in its own half
	ReasonClassicHunts    Reason = "classic_hunts"     // the piece closes in on one that it is known to beat
	ReasonClassicDevelops Reason = "classic_develops"  // the piece goes to a more useful square
	ReasonClassicRescues  Reason = "classic_rescues"   // a captured piece comes back
	ReasonClassicPasses   Reason = "classic_passes"    // there is nobody to rescue
)
