package bot

import (
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/bot/internal/juniorbot"
	"dinotable/game/bot/internal/magajajabot"
	"dinotable/game/bot/internal/questbot"
	"dinotable/game/bot/internal/triumphbot"
)

// ReasonPickEgg advises, in Quest or Triumph, opening an egg.
const ReasonPickEgg = Reason(juniorbot.ReasonPickEgg)

// The reasons for a hint in Quest.
const (
	ReasonRoll       = Reason(questbot.ReasonRoll)       // there is nothing to do but roll
	ReasonSeenMatch  = Reason(questbot.ReasonSeenMatch)  // the piece has been seen, and matches the die
	ReasonUnseen     = Reason(questbot.ReasonUnseen)     // the piece has not been seen, so it may match
	ReasonNoMatch    = Reason(questbot.ReasonNoMatch)    // nothing in reach can match
	ReasonRearranged = Reason(questbot.ReasonRearranged) // the returned pieces may stay as they are
	ReasonSwapToHide = Reason(questbot.ReasonSwapToHide) // a swap spoils what the opponent remembers
)

// The reasons for a hint in Triumph.
const (
	ReasonBeatsSeen = Reason(triumphbot.ReasonBeatsSeen) // the attack wins against a piece that has been seen
	ReasonGuardEggs = Reason(triumphbot.ReasonGuardEggs) // the move meets a dinosaur that nears the asker's eggs
	ReasonWorthRisk = Reason(triumphbot.ReasonWorthRisk) // the attack is not sure to win, but pays
	ReasonStepAway  = Reason(triumphbot.ReasonStepAway)  // the dinosaur leaves a stronger one that has been seen
	ReasonToTheEggs = Reason(triumphbot.ReasonToTheEggs) // the dinosaur goes forward
	ReasonRegroup   = Reason(triumphbot.ReasonRegroup)   // the dinosaur goes sideways or back, to a better square
)

// The reasons for a hint in Magajaja.
const (
	ReasonSureGlow   = Reason(magajajabot.ReasonSureGlow)   // the glows so far show that the egg will match
	ReasonLikelyGlow = Reason(magajajabot.ReasonLikelyGlow) // the egg may match
	ReasonPrepare    = Reason(magajajabot.ReasonPrepare)    // the move scores nothing, but leaves the eggs better placed
	ReasonSaveCards  = Reason(magajajabot.ReasonSaveCards)  // no route is worth its cards
	ReasonDrawCards  = Reason(magajajabot.ReasonDrawCards)  // the turn ends with a draw
	ReasonLanding    = Reason(magajajabot.ReasonLanding)    // from there the egg serves the asker best
)

// The reasons for a hint in classic Stratego.
const (
	ReasonClassicBeats    = Reason(classicbot.ReasonBeats)    // the target is known to be weaker
	ReasonClassicTrades   = Reason(classicbot.ReasonTrades)   // the target is known to be as strong
	ReasonClassicOddsGood = Reason(classicbot.ReasonOddsGood) // the hidden target has moved, so is no Bomb, and is probably weaker
	ReasonClassicProbes   = Reason(classicbot.ReasonProbes)   // the attack finds out what the target is
	ReasonClassicDefuses  = Reason(classicbot.ReasonDefuses)  // a Miner attacks a piece that has never moved: it may be a Bomb
	ReasonClassicFlag     = Reason(classicbot.ReasonFlag)     // the target has never moved, and may well be the Flag
	ReasonClassicWary     = Reason(classicbot.ReasonWary)     // the piece turns from a neighbour that has never moved: it may be a Bomb
	ReasonClassicEscapes  = Reason(classicbot.ReasonEscapes)  // the piece leaves a neighbour that may beat it
	ReasonClassicGuards   = Reason(classicbot.ReasonGuards)   // the piece moves to meet an enemy in its own half
	ReasonClassicHunts    = Reason(classicbot.ReasonHunts)    // the piece closes in on one that it is known to beat
	ReasonClassicDevelops = Reason(classicbot.ReasonDevelops) // the piece goes to a more useful square
	ReasonClassicRescues  = Reason(classicbot.ReasonRescues)  // a captured piece comes back
	ReasonClassicPasses   = Reason(classicbot.ReasonPasses)   // there is nobody to rescue
)
