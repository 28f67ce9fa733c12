package classic

import (
	"cmp"
	"iter"

	"dinotable/game"
)

// The rules that only classic Stratego refuses by.
const (
	RuleStraight    game.Rule = "straight"
	RuleLake        game.Rule = "lake"
	RuleNoJumping   game.Rule = "no_jumping"
	RuleScoutStrike game.Rule = "scout_strike"
	RuleTwoSquares  game.Rule = "two_squares"
	RuleMoreSquares game.Rule = "more_squares"
	RuleRescue      game.Rule = "rescue"
)

// checkMove tries what any onlooker could see before what depends on the rank,
// so that as few refusals as possible betray a piece.
func (s *state) checkMove(move game.Move) error {
	if s.rescuing {
		return RuleRescue.Variant("first").Refuse("First rescue a piece, or pass.")
	}
	piece := s.board.At(move.From)
	if !piece.BelongsTo(s.status.Turn) {
		return game.RuleOwnPiece.Refuse("Choose one of your own pieces.")
	}
	if err := s.checkWay(move); err != nil {
		return err
	}
	far := move.From.Distance(move.To) > 1
	switch {
	case !piece.Rank.Soldier():
		return game.RuleImmobile.Variant("bomb_or_flag").RefuseInSecret("Bombs and the Flag never move.")
	case far && piece.Rank != Scout:
		return game.RuleOneStep.Variant("soldier").RefuseInSecret("Only a Scout goes more than one square.")
	case s.strikesFromAfar(move):
		return game.Grounds{Rule: RuleScoutStrike}.RefuseInSecret("In this game a Scout attacks only its neighbours.")
	}
	refuse := game.Grounds.Refuse
	if far { // only a Scout gets this far with a run
		refuse = game.Grounds.RefuseInSecret
	}
	switch s.repeats(move) {
	case RuleTwoSquares:
		return refuse(game.Grounds{Rule: RuleTwoSquares, Limit: s.rules.TwoSquares}, "A piece may cross the same border only %d turns in a row.", s.rules.TwoSquares)
	case RuleMoreSquares:
		return refuse(game.Grounds{Rule: RuleMoreSquares}, "No endless chasing: that would repeat a position.")
	}
	return nil
}

func (s *state) checkWay(move game.Move) error {
	if (move.From.Col == move.To.Col) == (move.From.Row == move.To.Row) {
		return RuleStraight.Refuse("Pieces move in a straight line: forward, back or sideways.")
	}
	for at := move.From; at != move.To; {
		at = towards(at, move.To)
		switch piece := s.board.At(at); {
		case Lake(at):
			return RuleLake.Refuse("Nobody enters or crosses a lake.")
		case at != move.To && !piece.Empty():
			return RuleNoJumping.Refuse("Nobody jumps over a piece.")
		case piece.BelongsTo(s.status.Turn):
			return game.RuleOwnOccupied.Refuse("One of your own pieces is in the way.")
		}
	}
	return nil
}

// towards takes one step of a straight move.
func towards(at, goal game.Square) game.Square {
	return at.Plus(game.Square{Col: int8(cmp.Compare(goal.Col, at.Col)), Row: int8(cmp.Compare(goal.Row, at.Row))})
}

func (s *state) strikesFromAfar(move game.Move) bool {
	return !s.rules.ScoutStrike && move.From.Distance(move.To) > 1 && !s.board.At(move.To).Empty()
}

// repeats names the repetition rule that bars a move, if one does.
func (s *state) repeats(move game.Move) game.Rule {
	switch player := s.status.Turn; {
	case s.history.shuttles(player, move, s.rules.TwoSquares):
		return RuleTwoSquares
	case s.rules.MoreSquares && s.history.chasesInCircles(&s.board, player, move):
		return RuleMoreSquares
	}
	return ""
}

func (s *state) legalMoves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for from := range s.board.soldiers(s.status.Turn) {
			for to := range s.board.Lines(from, s.board.At(from).Rank.Reach()) {
				move := game.Move{From: from, To: to}
				if !s.strikesFromAfar(move) && s.repeats(move) == "" && !yield(move) {
					return
				}
			}
		}
	}
}
