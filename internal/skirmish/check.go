package skirmish

import (
	"slices"

	"dinotable/game"
	"dinotable/internal/march"
)

// The rules that only the offshoots refuse by.
const (
	RulePartner game.Rule = "partner"
	RuleCastle  game.Rule = "castle"
	RuleCannon  game.Rule = "cannon"
	RulePower   game.Rule = "power"
)

// CheckOwn refuses a square on which the player on turn has no piece.
func (t *Table) CheckOwn(at game.Square) error {
	if !t.Board.At(at).BelongsTo(t.Now.Turn) {
		return game.RuleOwnPiece.Refuse("Choose one of your own pieces.")
	}
	return nil
}

// Refusals is how a game turns down what a piece cannot do, in words that name its own pieces.
type Refusals struct {
	Immobile func() error // nil where every piece moves
	TooFar   func() error
}

// CheckMove tries what any onlooker could see before what depends on the piece,
// so that as few refusals as possible betray one.
func (t *Table) CheckMove(move game.Move, refuse Refusals) error {
	if err := t.CheckOwn(move.From); err != nil {
		return err
	}
	if err := t.checkPlainly(move); err != nil {
		return err
	}
	switch piece := t.Board.At(move.From); {
	case !piece.Rank.Mobile():
		return refuse.Immobile()
	case t.reaches(move, piece.Power):
	case piece.Power == Fire:
		return game.Grounds{Rule: RuleCannon}.RefuseInSecret("A Cannon takes one step, or fires at an enemy exactly three squares away.")
	default:
		return refuse.TooFar()
	}
	if t.shuttles[t.Now.Turn].Bars(move, t.TwoSquares) {
		return march.RefuseShuttle(t.TwoSquares, !t.Adjoins(move))
	}
	return nil
}

func (t *Table) reaches(move game.Move, power Power) bool {
	var room [2 * march.Widest]game.Square
	return slices.Contains(t.Reach(room[:0], move.From, power), move.To)
}

// checkPlainly refuses what no piece of the game could do.
func (t *Table) checkPlainly(move game.Move) error {
	for _, power := range [...]Power{Charge, Quick, Slash, Fly} {
		if t.Has(power) && t.reaches(move, power) {
			return nil
		}
	}
	if piece := t.Board.At(move.To); piece.BelongsTo(t.Partner(t.Now.Turn)) {
		return RulePartner.Refuse("That's your partner's piece. You're on the same team!")
	}
	if err := march.CheckEnd(t.content(move.To)); err != nil {
		return err
	}
	for at := move.From; ; at = march.Towards(at, move.To) {
		if ground := t.Ground(at); ground == Ring || ground == Tower {
			return RuleCastle.Refuse("You go in and out of the castle one step at a time.")
		} else if at == move.To || ground == Outside {
			break
		}
	}
	if !march.Straight(move) && t.Has(Quick) {
		return march.RuleStraight.Variant("far").Refuse("No piece can get there in one turn.")
	}
	return march.CheckWay(move, t.content)
}

func (t *Table) content(at game.Square) march.Content {
	switch piece := t.Board.At(at); {
	case t.Ground(at) == Water:
		return march.Water
	case piece.Empty():
		return march.Nothing
	case piece.Side == t.Now.Turn:
		return march.Friend
	}
	return march.Enemy
}
