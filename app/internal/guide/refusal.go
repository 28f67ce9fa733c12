package guide

import (
	"dinotable/game"
	"dinotable/widgets"
)

// RuleFaceDown stands in for any rule whose name would betray a hidden piece or card.
const RuleFaceDown game.Rule = "face_down"

// Faults pictures what a mover can do wrong, by rule and variant. It is never told
// what a piece is, so it shows a face only where the refusal's sentence names it.
type Faults map[game.Grounds]Strip

// Of pictures one refusal.
func (f Faults) Of(grounds game.Grounds) Strip {
	if strip, found := f[grounds.Rule.Variant(grounds.Variant)]; found {
		return strip
	}
	return Strip{Never} // nothing on the table is at fault, as when the game is over
}

// StepFaults are those of any game in which pieces move.
func StepFaults(own, other widgets.Piece) Faults {
	return Faults{
		{Rule: game.RuleOwnPiece}:    {Barred(other), Allowed(own)},
		{Rule: game.RuleOwnOccupied}: {own, Then, Barred(own)},
		{Rule: RuleFaceDown}:         {own, Barred(Puzzle)},
	}
}
