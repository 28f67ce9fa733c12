package classic

import (
	"hash/maphash"
	"iter"

	"dinotable/game"
	"dinotable/internal/march"
)

// The rules that classic Stratego shares with its offshoots.
const (
	RuleStraight   = march.RuleStraight
	RuleLake       = march.RuleLake
	RuleNoJumping  = march.RuleNoJumping
	RuleTwoSquares = march.RuleTwoSquares
)

// The rules that only classic Stratego refuses by.
const (
	RuleScoutStrike game.Rule = "scout_strike"
	RuleMoreSquares game.Rule = "more_squares"
	RuleRescue      game.Rule = "rescue"
)

// checkMove tries what any onlooker could see before what depends on the rank,
// so that as few refusals as possible betray a piece.
func (s *state) checkMove(move game.Move) error {
	if s.rescuing {
		return RuleRescue.Variant("first").Refuse("Rescue a piece first, or pass.")
	}
	piece := s.board.At(move.From)
	if !piece.BelongsTo(s.status.Turn) {
		return game.RuleOwnPiece.Refuse("Choose one of your own pieces.")
	}
	if err := march.CheckWay(move, s.content); err != nil {
		return err
	}
	far := move.From.Distance(move.To) > 1
	switch {
	case !piece.Rank.Soldier():
		return game.RuleImmobile.Variant("bomb_or_flag").RefuseInSecret("Bombs and the Flag never move.")
	case far && piece.Rank != Scout:
		return game.RuleOneStep.Variant("soldier").RefuseInSecret("Only a Scout can go more than one square.")
	case s.strikesFromAfar(move):
		return game.Grounds{Rule: RuleScoutStrike}.RefuseInSecret("In this game a Scout can only attack a piece right next to it.")
	}
	refuse := game.Grounds.Refuse
	if far { // only a Scout gets this far with a run
		refuse = game.Grounds.RefuseInSecret
	}
	switch s.repeats(move) {
	case RuleTwoSquares:
		return march.RefuseShuttle(s.rules.TwoSquares, far)
	case RuleMoreSquares:
		return refuse(game.Grounds{Rule: RuleMoreSquares}, "No endless chasing. The pieces have stood like that before.")
	}
	return nil
}

func (s *state) content(at game.Square) march.Content {
	switch piece := s.board.At(at); {
	case Lake(at):
		return march.Water
	case piece.Empty():
		return march.Nothing
	case piece.Side == s.status.Turn:
		return march.Friend
	}
	return march.Enemy
}

func (s *state) strikesFromAfar(move game.Move) bool {
	return !s.rules.ScoutStrike && move.From.Distance(move.To) > 1 && !s.board.At(move.To).Empty()
}

// repeats names the repetition rule that bars a move, if one does.
func (s *state) repeats(move game.Move) game.Rule {
	switch player := s.status.Turn; {
	case s.history.shuttles[player].Bars(move, s.rules.TwoSquares):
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

// history holds what the two repetition rules need to know of the past.
type history struct {
	kept     [2]*keptPosition
	shuttles [2]march.Shuttle
	position fingerprint
}

// fingerprint identifies a position among those since the last fight. Pieces
// count by where they started, not by rank: else a bar would tell the chaser
// that two hidden pieces are alike.
type fingerprint uint64

var fingerprintSeed = maphash.MakeSeed()

func (f fingerprint) after(piece Piece, move game.Move) fingerprint {
	for _, at := range [2]game.Square{move.From, move.To} {
		f ^= fingerprint(maphash.Comparable(fingerprintSeed, [2]game.Square{piece.Origin, at}))
	}
	return f
}

// keptPosition is a list that successive states share.
type keptPosition struct {
	position fingerprint
	earlier  *keptPosition
}

func (k *keptPosition) has(position fingerprint) bool {
	for ; k != nil; k = k.earlier {
		if k.position == position {
			return true
		}
	}
	return false
}

// chasesInCircles applies the more-squares rule.
func (h *history) chasesInCircles(board *Board, player game.Seat, move game.Move) bool {
	if h.kept[player] == nil || !board.At(move.To).Empty() || move == h.shuttles[player].Latest.Reversed() || !threatens(board, player, move.To) {
		return false
	}
	return h.kept[player].has(h.position.after(board.At(move.From), move))
}

func threatens(board *Board, player game.Seat, at game.Square) bool {
	for next := range Grid().Neighbours(at) {
		if board.At(next).BelongsTo(player.Opponent()) {
			return true
		}
	}
	return false
}

// record notes a move that the board already shows.
func (h *history) record(board *Board, player game.Seat, move game.Move, fight bool) {
	h.shuttles[player] = h.shuttles[player].After(move)
	piece := board.At(move.To)
	h.position = h.position.after(piece, move)

	other := player.Opponent()
	if fight {
		h.kept = [2]*keptPosition{}
	} else if fled := move.From.Distance(h.shuttles[other].Latest.To) == 1; !fled {
		h.kept[other] = nil
	}
	if !piece.BelongsTo(player) || !threatens(board, player, move.To) {
		h.kept[player] = nil
	} else if !h.kept[player].has(h.position) { // else a chase to and fro would grow the list without end
		h.kept[player] = &keptPosition{position: h.position, earlier: h.kept[player]}
	}
}
