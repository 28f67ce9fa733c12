package guide

import (
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/theme"
	"dinotable/widgets"
)

// The rules that only the window refuses by.
const (
	// RuleFaceDown stands in for any rule whose name would betray a hidden piece or card.
	RuleFaceDown game.Rule = "face_down"
	// RuleCardUsed refuses a card that the planned route already holds.
	RuleCardUsed game.Rule = "card_used"
)

// fault is one refusal among those of a game.
type fault struct {
	rule    game.Rule
	variant string
}

// Refusal pictures what the mover did wrong. It is never told what a piece is,
// so it shows a face only where the refusal's sentence names it.
func Refusal(kind game.Kind, grounds game.Grounds, mover game.Seat, numbering settings.Numbering) Strip {
	var pictures map[fault]Strip
	switch kind {
	case game.Quest:
		pictures = questFaults(mover)
	case game.Triumph:
		pictures = triumphFaults(mover)
	case game.Magajaja:
		pictures = magajajaFaults()
	case game.Classic:
		pictures = classicFaults(mover, numbering)
	}
	if strip, found := pictures[fault{grounds.Rule, grounds.Variant}]; found {
		return strip
	}
	return Strip{never} // nothing on the table is at fault, as when the game is over
}

var eggGone = Strip{barred(picture("volcano")), allowed(closedEgg)}

func questFaults(mover game.Seat) map[fault]Strip {
	own, other := look.Dinosaur(mover, junior.Unknown), look.Dinosaur(mover.Opponent(), junior.Unknown)
	die, shuffle := look.Die(junior.None), picture("ui-shuffle")
	return map[fault]Strip{
		{game.RuleTurnOrder, "roll"}:      {allowed(die), barred(other)},
		{game.RuleTurnOrder, "turn_over"}: {barred(die), allowed(other)},
		{game.RuleTurnOrder, "pick"}:      {barred(other), allowed(closedEgg)},
		{game.RuleTurnOrder, "dig"}:       {other, other, barred(closedEgg)},
		{game.RuleTurnOrder, "rearrange"}: {own, allowed(shuffle), own},
		{rule: quest.RuleOpponentPiece}:   {barred(own), allowed(other)},
		{rule: quest.RuleExposed}:         {then, allowed(other), barred(shaded(other))},
		{rule: quest.RuleMeteorite}:       {own, barred(shuffle), shaded(own)},
		{rule: junior.RuleEggGone}:        eggGone,
	}
}

func shaded(piece widgets.Piece) widgets.Piece {
	piece.Dim = true
	return piece
}

// stepFaults are those of any game in which pieces move.
func stepFaults(own, other widgets.Piece) map[fault]Strip {
	return map[fault]Strip{
		{rule: game.RuleOwnPiece}:    {barred(other), allowed(own)},
		{rule: game.RuleOwnOccupied}: {own, then, barred(own)},
		{rule: RuleFaceDown}:         {own, barred(puzzle)},
	}
}

func triumphFaults(mover game.Seat) map[fault]Strip {
	own, other := look.Dinosaur(mover, junior.Unknown), look.Dinosaur(mover.Opponent(), junior.Unknown)
	faults := stepFaults(own, other)
	faults[fault{game.RuleImmobile, "rock"}] = Strip{look.Dinosaur(mover, junior.Rock), barred(ahead)}
	faults[fault{game.RuleOneStep, "dinosaur"}] = Strip{own, allowed(emptySquare), barred(emptySquare), barred(slant)}
	faults[fault{rule: triumph.RuleBackAndForth}] = Strip{own, back, barred(ahead)}
	faults[fault{rule: triumph.RuleBackRow}] = Strip{own, emptySquare, barred(closedEgg)}
	faults[fault{rule: junior.RuleEggGone}] = eggGone
	return faults
}

func classicFaults(mover game.Seat, numbering settings.Numbering) map[fault]Strip {
	ours := func(rank classic.Rank) widgets.Piece { return look.Soldier(mover, rank, numbering) }
	own, other := ours(classic.Unknown), look.Soldier(mover.Opponent(), classic.Unknown, numbering)
	faults := stepFaults(own, other)
	faults[fault{game.RuleImmobile, "bomb_or_flag"}] = Strip{ours(classic.Bomb), ours(classic.Flag), barred(ahead)}
	faults[fault{game.RuleOneStep, "soldier"}] = Strip{own, allowed(emptySquare), barred(emptySquare)}
	faults[fault{game.RuleTurnOrder, "pass"}] = Strip{barred(picture("ui-pause")), own, allowed(ahead)}
	faults[fault{rule: classic.RuleStraight}] = Strip{own, allowed(ahead), barred(slant)}
	faults[fault{rule: classic.RuleLake}] = Strip{own, then, barred(picture("lake"))}
	faults[fault{rule: classic.RuleNoJumping}] = Strip{own, barred(hop), other}
	faults[fault{rule: classic.RuleScoutStrike}] = Strip{ours(classic.Scout), emptySquare, barred(other)}
	faults[fault{rule: classic.RuleTwoSquares}] = Strip{own, back, barred(ahead)}
	faults[fault{rule: classic.RuleMoreSquares}] = Strip{own, barred(again), other}
	faults[fault{classic.RuleRescue, "first"}] = Strip{more, allowed(own), barred(ahead)}
	faults[fault{classic.RuleRescue, "closed"}] = Strip{more, barred(own)}
	faults[fault{classic.RuleRescue, "square"}] = Strip{more, own, allowed(emptySquare)}
	faults[fault{classic.RuleRescue, "rank"}] = Strip{ours(classic.Scout), more, barred(own)}
	return faults
}

func magajajaFaults() map[fault]Strip {
	forest := look.Land(magajaja.Forest)
	fullHand := widgets.Badge{Text: strconv.Itoa(magajaja.HandLimit), Fill: theme.White, Ink: theme.Outline}
	faults := map[fault]Strip{
		{game.RuleTurnOrder, "move"}:     {darkEgg, barred(hop), icon{picture(forest)}},
		{game.RuleTurnOrder, "place"}:    {darkEgg, allowed(hop), barred(cardBack)},
		{game.RuleTurnOrder, "draw"}:     {barred(darkEgg), allowed(cardBack)},
		{rule: magajaja.RuleNoEgg}:       {barred(space), allowed(darkEgg)},
		{rule: magajaja.RuleNoPath}:      {space, barred(ahead), space},
		{rule: magajaja.RuleTokenStops}:  {darkEgg, widgets.Token{Land: forest}, barred(ahead)},
		{rule: magajaja.RuleEggInWay}:    {darkEgg, then, barred(darkEgg)},
		{rule: magajaja.RuleNotInHand}:   {cardBack, then, barred(space)},
		{rule: magajaja.RuleHandLimit}:   {cardBack, fullHand, barred(more.Look)},
		{magajaja.RuleHandLimit, "full"}: {barred(cardBack), allowed(darkEgg)},
		{rule: RuleCardUsed}:             {cardBack, barred(again)},
		{rule: RuleFaceDown}:             {darkEgg, barred(puzzle)},
	}
	for _, terrain := range []magajaja.Terrain{magajaja.Road, magajaja.Canyon, magajaja.Water} {
		faults[fault{magajaja.RuleWrongCard, string(terrain)}] = Strip{allowed(look.Card(terrain.Card())), allowed(look.Card(magajaja.Pterodactyl))}
	}
	for _, card := range magajaja.Cards() {
		faults[fault{magajaja.RuleNotInHand, string(card)}] = Strip{barred(look.Card(card))}
	}
	for _, land := range magajaja.Homelands() {
		faults[fault{magajaja.RuleIcon, string(land)}] = Strip{darkEgg, then, allowed(icon{picture(look.Land(land))})}
	}
	return faults
}
